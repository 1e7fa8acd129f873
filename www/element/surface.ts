// The canvas: its size in device pixels, and pointers and the wheel on it.
import type { Command } from "../generated/pastlife-engine.js";

/** What pointers may do on the board at the moment. */
export interface SurfaceMode {
  /** Whether a press does anything. */
  interactive: boolean;
  /** Whether a drag belongs to the tool. Otherwise it pans. */
  paints: boolean;
  /** Whether a click must not be taken for a short drag, even from a mouse. */
  selects: boolean;
  zoomed: boolean;
  /** Whether the board is embedded in another page, which then keeps the wheel for scrolling. */
  guest: boolean;
}

/** A place on the canvas, in device pixels. */
interface Pixel {
  x: number;
  y: number;
}

/** The CSS pixels that a pointer may slip before a tap becomes a drag. */
const TAP_TOLERANCE = 5;
/** How far a finger goes before its stroke begins, unless it lifts first. The first finger of a pinch drifts less. */
const PINCH_TOLERANCE = 20;

export class Surface {
  readonly canvas = document.createElement("canvas");
  #size = { width: 0, height: 0 };
  readonly #pointers = new Map<number, Pixel>();
  /** What the pointers that are down are doing. A finger is undecided at first, since a second may join it. */
  #gesture: "undecided" | "paint" | "pan" | undefined;
  /** Where an undecided pointer has been since it was pressed. */
  #path: Pixel[] = [];
  readonly #observer = new ResizeObserver(([entry]) => this.#measure(entry));

  constructor(
    private readonly send: (command: Command) => void,
    private readonly mode: () => SurfaceMode,
  ) {
    const { canvas } = this;
    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", (event) => this.#up(event));
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** Reports the size now, and whenever it changes. */
  start(): void {
    this.stop();
    // Safari lacks the box that also notices a change of pixel ratio.
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#observer.observe(this.canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
  }

  stop(): void {
    this.#observer.disconnect();
  }

  show(bitmap: ImageBitmap): void {
    const { canvas } = this;
    if (canvas.width !== bitmap.width || canvas.height !== bitmap.height) {
      [canvas.width, canvas.height] = [bitmap.width, bitmap.height];
    }
    const context = canvas.getContext("2d");
    if (context) context.globalCompositeOperation = "copy";
    context?.drawImage(bitmap, 0, 0);
    bitmap.close();
  }

  #measure(entry: ResizeObserverEntry | undefined): void {
    if (!entry) return;
    const exact = entry.devicePixelContentBoxSize?.[0];
    // The browser's size in device pixels is wrong under an emulated pixel ratio, so it is used only where it is close.
    const ratio = devicePixelRatio * (this.canvas.currentCSSZoom ?? 1);
    const side = (css: number, device = 0) => (Math.abs(device - css * ratio) < 1.5 ? device : Math.round(css * ratio));
    this.#size = {
      width: side(entry.contentRect.width, exact?.inlineSize),
      height: side(entry.contentRect.height, exact?.blockSize),
    };
    this.send({ resize: { ...this.#size, ratio } });
  }

  #pixel({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return { x: ((clientX - left) * this.#size.width) / width, y: ((clientY - top) * this.#size.height) / height };
  }

  #down(event: PointerEvent): void {
    const { interactive, paints, selects } = this.mode();
    if (!interactive || event.button > 1) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#pixel(event));
    if (this.#pointers.size > 1 || event.button === 1 || event.shiftKey) {
      this.#gesture = "pan";
    } else if (paints && !selects && event.pointerType !== "touch") {
      this.#gesture = "paint";
      this.send({ press: this.#pixel(event) });
    } else {
      [this.#gesture, this.#path] = ["undecided", []];
    }
  }

  #move(event: PointerEvent): void {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#pixel(event)];
    if (!from) return;
    if (this.#gesture === "undecided") {
      const { paints } = this.mode();
      const tolerance = paints && event.pointerType === "touch" ? PINCH_TOLERANCE : TAP_TOLERANCE;
      if (distance(from, to) < tolerance * devicePixelRatio) return void this.#path.push(to);
      this.#gesture = paints ? "paint" : "pan";
      if (paints) this.#pressAndDrag(from, this.#path);
    }
    this.#pointers.set(event.pointerId, to);
    if (this.#gesture === "paint") {
      // The corners of a fast stroke are in the events that the browser merged into this one.
      for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) this.send({ drag: this.#pixel(each) });
      return;
    }
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const share = other ? 0.5 : 1;
    this.send({ pan: { dx: (to.x - from.x) * share, dy: (to.y - from.y) * share } });
    if (other && distance(from, other) > 0) {
      const factor = distance(to, other) / distance(from, other);
      this.send({ zoomAt: { factor, x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 } });
    }
  }

  #up(event: PointerEvent): void {
    const at = this.#pointers.get(event.pointerId);
    if (!at) return;
    this.#pointers.delete(event.pointerId);
    if (this.#gesture === "undecided" && event.type === "pointerup") {
      const isTap = this.#path.every((pixel) => distance(at, pixel) < TAP_TOLERANCE * devicePixelRatio);
      this.#pressAndDrag(at, isTap ? [] : this.#path);
    }
    this.send("release");
  }

  #pressAndDrag(start: Pixel, path: Pixel[]): void {
    this.send({ press: start });
    for (const pixel of path) this.send({ drag: pixel });
  }

  #wheel(event: WheelEvent): void {
    const { guest, zoomed } = this.mode();
    // With nothing left to zoom out of, the page scrolls.
    if (guest || event.deltaY === 0 || (event.deltaY > 0 && !zoomed && !event.ctrlKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as small turns of the wheel, with Control held.
    const doublings = Math.max(-1, Math.min(1, -pixels / (event.ctrlKey ? 80 : 300)));
    this.send({ zoomAt: { factor: 2 ** doublings, ...this.#pixel(event) } });
  }
}

function distance(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
