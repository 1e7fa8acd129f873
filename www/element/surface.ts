// The canvas: its size in device pixels, and pointers and the wheel on it.
import type { Command } from "../generated/pastlife-engine.js";

export interface Manners {
  /** Whether a press does anything. */
  interactive: boolean;
  paints: boolean;
  zoomed: boolean;
  /** A guest leaves the wheel to the page around it. */
  guest: boolean;
}

type Pixel = [number, number];

/** The CSS pixels that a pointer may slip before a tap becomes a drag. */
const SLOP = 5;

export class Surface {
  readonly canvas = document.createElement("canvas");
  #size: Pixel = [0, 0];
  readonly #pointers = new Map<number, Pixel>();
  /** What the pointers that are down are doing. A finger is undecided at first, since a second may join it. */
  #gesture: "undecided" | "paint" | "pan" | undefined;
  readonly #observer = new ResizeObserver(([entry]) => this.#measure(entry));

  constructor(
    private readonly send: (command: Command) => void,
    private readonly manners: () => Manners,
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
    // The exact size ignores an emulated ratio, so it only settles the rounding.
    const ratio = devicePixelRatio * (this.canvas.currentCSSZoom ?? 1);
    const side = (css: number, device = 0) => (Math.abs(device - css * ratio) < 1.5 ? device : Math.round(css * ratio));
    this.#size = [side(entry.contentRect.width, exact?.inlineSize), side(entry.contentRect.height, exact?.blockSize)];
    this.send({ resize: { width: this.#size[0], height: this.#size[1], ratio } });
  }

  #pixel({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [((clientX - left) * this.#size[0]) / width, ((clientY - top) * this.#size[1]) / height];
  }

  #down(event: PointerEvent): void {
    const { interactive, paints } = this.manners();
    if (!interactive || event.button > 1) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#pixel(event));
    if (this.#pointers.size > 1 || event.button === 1 || event.shiftKey) {
      this.#gesture = "pan";
    } else if (paints && event.pointerType !== "touch") {
      this.#gesture = "paint";
      this.send({ press: named(this.#pixel(event)) });
    } else {
      this.#gesture = "undecided";
    }
  }

  #move(event: PointerEvent): void {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#pixel(event)];
    if (!from) return;
    if (this.#gesture === "undecided") {
      if (distance(from, to) < SLOP * devicePixelRatio) return;
      this.#gesture = this.manners().paints ? "paint" : "pan";
      if (this.#gesture === "paint") this.send({ press: named(from) });
    }
    this.#pointers.set(event.pointerId, to);
    if (this.#gesture === "paint") {
      // A quick turn is in the events that the browser merged into this one.
      for (const each of [...(event.getCoalescedEvents?.() ?? []), event])
        this.send({ drag: named(this.#pixel(each)) });
      return;
    }
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const share = other ? 0.5 : 1;
    this.send({ pan: { dx: (to[0] - from[0]) * share, dy: (to[1] - from[1]) * share } });
    if (other && distance(from, other) > 0) {
      const factor = distance(to, other) / distance(from, other);
      this.send({ zoomAt: { factor, x: (to[0] + other[0]) / 2, y: (to[1] + other[1]) / 2 } });
    }
  }

  #up(event: PointerEvent): void {
    const at = this.#pointers.get(event.pointerId);
    if (!at) return;
    this.#pointers.delete(event.pointerId);
    if (this.#gesture === "undecided" && event.type === "pointerup") this.send({ press: named(at) });
    this.send("release");
  }

  #wheel(event: WheelEvent): void {
    const { guest, zoomed } = this.manners();
    // With nothing left to zoom out of, the page scrolls.
    if (guest || event.deltaY === 0 || (event.deltaY > 0 && !zoomed && !event.ctrlKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as small turns of the wheel, with Control held.
    const doublings = Math.max(-1, Math.min(1, -pixels / (event.ctrlKey ? 80 : 300)));
    this.send({ zoomAt: { factor: 2 ** doublings, ...named(this.#pixel(event)) } });
  }
}

function named([x, y]: Pixel): { x: number; y: number } {
  return { x, y };
}

function distance(a: Pixel, b: Pixel): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
