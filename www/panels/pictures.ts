// Saving a PNG or an animated GIF. A worker of its own makes each from a copy, so the board stays where it is.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { type Tools, withTools } from "../engine/hosts.js";
import type { Status } from "../generated/pastlife-engine.js";
import type { GifOptions } from "../generated/pastlife-tools.js";
import type { PanelView } from "../views/panel.js";
import { note, type Part, type Stage } from "../views/parts.js";
import { capture, save } from "./files.js";
import { Job } from "./job.js";

type Format = "png" | "gif";

const PLACE = "picture";
/** About how many pixels a picture's longer side has, unless the person types a scale. */
const USUAL_SIDE = 640;

export class Pictures implements PanelView {
  #isOfWholeField = false;
  #typedScale: string | undefined;
  #steps = "100";
  #loops = false;
  /** One of each format can be under way at once. */
  readonly #jobs: Record<Format, Job>;
  /** The share of the GIF that is done, if that is known. */
  #recorded: number | undefined;

  constructor(private readonly update: () => void) {
    this.#jobs = { png: new Job(PLACE, update), gif: new Job(PLACE, update) };
  }

  close(): void {
    for (const job of Object.values(this.#jobs)) job.stop();
  }

  render({ driver }: Stage): TemplateResult {
    const { status } = driver;
    const edit = (change: (input: HTMLInputElement) => void) => (event: Event) => {
      change(event.target as HTMLInputElement);
      if (driver.notice?.place === PLACE) driver.notify(undefined);
      this.update();
    };
    const area = html`<label class="field across">Area
      <select @change=${edit(({ value }) => this.#chooseArea(value === "field"))}>
        <option value="view" .selected=${!this.#isOfWholeField}>What is in view, ${status.region.width} × ${status.region.height}</option>
        <option value="field" .selected=${this.#isOfWholeField}>The whole field, ${status.width} × ${status.height}</option>
      </select></label>`;
    return html`<section>
      <h2>Pictures</h2>
      <div class="controls">
        ${status.zoomed ? area : nothing}
        <label class="field">Pixels for a cell<input type="number" min="1" .value=${this.#scale(status)}
          @input=${edit(({ value }) => (this.#typedScale = value))}></label>
        <label class="field">Steps in the GIF<input type="number" min="1" .value=${this.#steps} ?disabled=${this.#loops}
          @input=${edit(({ value }) => (this.#steps = value))}></label>
        <label class="check across"><input type="checkbox" .checked=${this.#loops}
          @change=${edit(({ checked }) => (this.#loops = checked))}>One period: loop without a seam</label>
        ${this.#saveButton(driver, "png")}${this.#saveButton(driver, "gif")}
        ${this.#progress("png")}${this.#progress("gif")}
      </div>
      ${note(driver, PLACE)}
      <p class="sentence">A GIF starts at this Step, and plays at the board's speed.</p>
    </section>`;
  }

  #saveButton(driver: Driver, format: Format): TemplateResult {
    const isBusy = this.#jobs[format].isRunning;
    return html`<button aria-disabled=${isBusy} @click=${() => isBusy || this.#save(driver, format)}>Save ${format.toUpperCase()}</button>`;
  }

  #progress(format: Format): Part {
    const job = this.#jobs[format];
    if (!job.isRunning) return nothing;
    const name = format.toUpperCase();
    return html`<progress aria-label=${name} value=${format === "gif" ? (this.#recorded ?? nothing) : nothing}></progress>
      <button @click=${() => job.stop()}>Cancel ${name}</button>`;
  }

  /** A scale that suited one area would make the other tiny or huge. */
  #chooseArea(isWholeField: boolean): void {
    this.#isOfWholeField = isWholeField;
    this.#typedScale = undefined;
  }

  #region(status: Status): Status["region"] | undefined {
    return status.zoomed && !this.#isOfWholeField ? status.region : undefined;
  }

  #scale(status: Status): string {
    const { width, height } = this.#region(status) ?? status;
    return this.#typedScale ?? String(Math.max(1, Math.floor(USUAL_SIDE / Math.max(width, height))));
  }

  #options(status: Status): GifOptions {
    const region = this.#region(status);
    return {
      scale: Number(this.#scale(status)),
      view: status.view,
      region,
      speed: status.chosenRate ?? "fastest",
      follow: status.viewFollows && region !== undefined,
      loop: this.#loops,
    };
  }

  #save(driver: Driver, format: Format): void {
    const [options, steps] = [this.#options(driver.status), Number(this.#steps)];
    if (format === "gif") this.#recorded = undefined;
    this.#jobs[format].start(driver, async (signal) => {
      // A snapshot has no twin, no clocks and no tails, so a picture of those is made by a replay.
      const { subject, text } = await capture(driver, (session) =>
        driver.status.comparison || driver.status.scale ? session.document() : session.snapshotWithEditsAhead(),
      );
      const make = (tools: Tools) =>
        format === "png" ? tools.png(text, options) : this.#record(tools, text, steps, options);
      save(driver, subject, format, await withTools(make, signal));
    });
  }

  async #record(tools: Tools, text: string, steps: number, options: GifOptions): Promise<Uint8Array<ArrayBuffer>> {
    const recording = await tools.record(text, options.loop ? await tools.stepsOfALoop(text, options) : steps, options);
    for (this.#recorded = 0; this.#recorded < 1; this.#recorded = await recording.advance()) this.update();
    return recording.finish();
  }
}
