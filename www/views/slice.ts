// A slice through time at the selected cell. The engine draws it whenever the board comes to rest.
import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Driver } from "../element/driver.js";
import { save } from "../panels/files.js";
import { note, type Part, swatch } from "./parts.js";

const PLACE = "slice";
/** The milliseconds for which the board must rest first, so that a key that is held down is not slowed. */
const REST = 120;

export class Slice {
  #canvas: HTMLCanvasElement | undefined;
  /** All that the last picture to be asked for depends on. */
  #subject = "";
  #timer = 0;
  /** What came of that. With `tooSlow`, the engine waits to be told that it may take its time. */
  #result: "withClocks" | "withoutClocks" | "tooSlow" | undefined;
  readonly #observer: ResizeObserver;

  constructor(private readonly update: () => void) {
    this.#observer = new ResizeObserver(update);
  }

  render(driver: Driver): Part {
    const { experiment, status, card } = driver;
    if (!status.hasChosenCell || driver.tool !== "inspect") return nothing;
    const isMoving = status.playing || Boolean(status.journey);
    this.#drawIfOutOfDate(driver, isMoving);
    const hasPicture = this.#result !== undefined && this.#result !== "tooSlow";
    const label = `Row ${card.position[1]} at each of the last Steps, up to Step ${card.step}`;
    return html`<section class="slice">
      <header><h2>Slice through time</h2><button @click=${() => this.#save(driver)}>Save slice</button></header>
      <div class="picture ${isMoving ? "stale" : ""}">
        <canvas ${ref(this.#attach)} role="img" aria-label=${label} height="0"></canvas>
        ${isMoving && hasPicture ? html`<p>Pause to see it.</p>` : nothing}
      </div>
      ${this.#result === "tooSlow" ? html`<button @click=${() => this.#draw(driver, true)}>Draw the slice</button>` : nothing}
      ${note(driver, PLACE)}
      ${hasPicture && status.view !== "color" ? colors(driver) : nothing}
      <p class="caption">The selected cell's row, with time running down. ${experiment.sliceCaption} ${this.#aboutClocks(driver)}</p>
    </section>`;
  }

  #aboutClocks({ experiment }: Driver): Part {
    if (this.#result === "withClocks")
      return html`The bold line is this cell's clock, and the gray ones are its neighbors'.`;
    const lacksThem = this.#result === "withoutClocks" && experiment.views.some(({ id }) => id === "local-time");
    return lacksThem ? html`In a run this long, choose Local time to see the clocks too.` : nothing;
  }

  readonly #attach = (canvas: Element | undefined): void => {
    [this.#canvas, this.#subject] = [canvas as HTMLCanvasElement | undefined, ""];
    this.#observer.disconnect();
    if (canvas) this.#observer.observe(canvas);
  };

  #drawIfOutOfDate(driver: Driver, isMoving: boolean): void {
    const { revision, step, view } = driver.status;
    // Measuring the canvas for each frame of play would be slow.
    const subject = isMoving
      ? ""
      : [revision, step, view, driver.card.position, this.#canvas?.clientWidth, devicePixelRatio].join();
    if (subject === this.#subject) return;
    this.#subject = subject;
    clearTimeout(this.#timer);
    if (!isMoving) this.#timer = window.setTimeout(() => this.#draw(driver, false), REST);
  }

  async #draw(driver: Driver, isWaiting: boolean): Promise<void> {
    const [canvas, width] = [this.#canvas, this.#canvas?.clientWidth];
    if (!canvas || !width) return;
    try {
      const { picture, hasClocks } = await driver.ask((session) => session.slice(width, devicePixelRatio, isWaiting));
      paint(canvas, picture);
      this.#result = hasClocks ? "withClocks" : "withoutClocks";
    } catch (error) {
      [canvas.height, this.#result] = [0, "tooSlow"];
      if (isWaiting) driver.report(error as Error, PLACE);
    }
    this.update();
  }

  async #save(driver: Driver): Promise<void> {
    try {
      const [step, { picture }] = await driver.ask((session) =>
        Promise.all([session.generation(), session.slice(undefined, 1, true)]),
      );
      const canvas = new OffscreenCanvas(0, 0);
      paint(canvas, picture);
      save(driver, `slice-to-step-${step}`, "png", await canvas.convertToBlob());
    } catch (error) {
      driver.report(error as Error, PLACE);
    }
  }
}

/** A slice is in the colors of the first view, so under any other it needs a legend of its own. */
function colors({ experiment }: Driver): Part {
  const entries = experiment.views[0]?.legend.slice(1).map(({ name, color }) => html`<li>${swatch(color)}${name}</li>`);
  return html`<ul class="colors" aria-label="Colors of the slice">${entries}</ul>`;
}

function paint(canvas: HTMLCanvasElement | OffscreenCanvas, picture: ImageData): void {
  [canvas.width, canvas.height] = [picture.width, picture.height];
  (canvas.getContext("2d") as CanvasImageData | null)?.putImageData(picture, 0, 0);
}
