// Saving a PNG or an animated GIF. A worker of its own makes it from a copy, so the board stays where it is.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { type Tools, tools } from "../engine/hosts.js";
import { entered, note } from "../views/parts.js";
import { capture, save } from "./files.js";

type Maker = (worker: Tools, text: string, scale: number) => Promise<Uint8Array<ArrayBuffer>>;

export class Pictures {
  /** Until the person types one, the scale follows the field. */
  #scale: string | undefined;
  #steps = "100";
  #job: AbortController | undefined;
  #progress: number | undefined;

  constructor(private readonly update: () => void) {}

  cancel(): void {
    this.#job?.abort();
    this.#job = undefined;
    this.update();
  }

  render(driver: Driver): TemplateResult {
    const { width, height, view } = driver.status;
    const scale = this.#scale ?? String(Math.max(1, Math.floor(640 / Math.max(width, height))));
    const png: Maker = (worker, text, scale) => worker.watch(worker.host.png(text, { scale, view }));
    const gif: Maker = async (worker, text, scale) => {
      const steps = Number(this.#steps);
      const film = await worker.watch(worker.host.record(text, steps, { scale, view }));
      for (let done = 0; done < 1; done = await worker.watch(film.advance())) {
        this.#progress = done;
        this.update();
      }
      return worker.watch(film.finish());
    };
    const make = (extension: string, maker: Maker) => () =>
      this.#make(driver, extension, maker, Number(this.#scale ?? scale));
    return html`<section>
      <h2>Pictures</h2>
      <div class="controls">
        <label class="field">Pixels for a cell<input type="number" min="1" .value=${scale} @input=${(event: Event) => (this.#scale = entered(event))}></label>
        <label class="field">Steps in the GIF<input type="number" min="1" .value=${this.#steps} @input=${(event: Event) => (this.#steps = entered(event))}></label>
        <button @click=${make("png", png)}>Save PNG</button>
        <button @click=${make("gif", gif)}>Save GIF</button>
        ${
          this.#job
            ? html`<progress aria-label="Picture" value=${this.#progress ?? nothing}></progress><button @click=${() => this.cancel()}>Cancel picture</button>`
            : nothing
        }
      </div>
      ${note(driver, "picture")}
    </section>`;
  }

  async #make(driver: Driver, extension: string, maker: Maker, scale: number): Promise<void> {
    this.cancel();
    const job = new AbortController();
    [this.#job, this.#progress] = [job, undefined];
    driver.notify(undefined);
    try {
      const [worker, { subject, text }] = await Promise.all([
        tools(job.signal),
        capture(driver, (board) => board.future()),
      ]);
      save(driver, subject, extension, await maker(worker, text, scale));
    } catch (error) {
      if (!job.signal.aborted) driver.report(error as Error, "picture");
    } finally {
      if (this.#job === job) this.cancel();
    }
  }
}
