// Find rules: a search in background workers, and a gallery of its best finds.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import type { Driver } from "../element/driver.js";
import { mayAutoplay } from "../element/presence.js";
import { runStudy, type StudyProgress } from "../engine/study.js";
import type { Find, SearchReport } from "../generated/pastlife-tools.js";
import type { PanelView } from "../views/panel.js";
import { grouped, note, type Stage } from "../views/parts.js";

/** The milliseconds between changes to the gallery, so that it can be watched while it fills. */
const GALLERY_INTERVAL = 1500;

export class ExplorePanel implements PanelView {
  #job: AbortController | undefined;
  /** The latest search that got under way. One that is refused leaves it as it is. */
  #progress: StudyProgress<SearchReport> | undefined;
  #gallery: Find[] = [];
  /** The ID of the experiment that the finds belong to. */
  #experiment: string | undefined;

  constructor(private readonly update: () => void) {}

  close(): void {
    this.#job?.abort();
    this.#job = undefined;
    this.#gallery = this.#progress?.report.best ?? [];
    this.update();
  }

  render({ driver }: Stage): TemplateResult {
    if (this.#experiment !== driver.experiment.id) {
      this.#experiment = driver.experiment.id;
      this.#progress = undefined;
      this.close();
    }
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      if (this.#job) this.close();
      else this.#search(driver, new FormData(event.target as HTMLFormElement));
    };
    const locks = driver.panel.rules.map(({ title, lock }) =>
      lock ? html`<label class="check"><input type="checkbox" name="lock" value=${lock}>${title}</label>` : nothing,
    );
    return html`
      <form @submit=${submit}>
        <section>
          <p class="sentence">This tries thousands of other rules on small boards, and shows the liveliest of each kind.</p>
          <div class="controls">
            <label class="field">Look<select name="reach"><option value="near">Nearby</option><option>Anywhere</option></select></label>
            <label class="field">Search seed<input type="text" name="seed" inputmode="numeric" value="1" autocomplete="off"></label>
            <fieldset class="locks across"><legend>Keep unchanged</legend>${keyed(this.#experiment, locks)}</fieldset>
            <button class="primary">${this.#job ? "Stop" : "Find variations"}</button>
            ${this.#job ? html`<progress aria-label="Search" max=${this.#progress?.total ?? 1} value=${this.#progress?.done ?? 0}></progress>` : nothing}
          </div>
          ${note(driver, "explore")}
          <p class="sentence tally">${this.#summary()}</p>
        </section>
      </form>
      <ul class="finds">${repeat(
        this.#gallery,
        ({ line }) => line,
        (find) => tile(driver, find),
      )}</ul>`;
  }

  #summary(): string {
    if (!this.#progress) return "";
    const { done, total, report } = this.#progress;
    const tally = `${grouped(done)} tried, and ${grouped(report.found)} stayed lively on a full-size board.`;
    if (this.#job) return tally;
    if (report.found > 0) return `${tally} Choose one to open it. Undo brings your board back.`;
    return done === total ? `${tally} Try another seed, or keep less unchanged.` : tally;
  }

  async #search(driver: Driver, form: FormData): Promise<void> {
    const job = new AbortController();
    this.#job = job;
    driver.notify(undefined);
    let shownAt = Number.NEGATIVE_INFINITY;
    const onProgress = (progress: StudyProgress<SearchReport>) => {
      if (job.signal.aborted) return;
      this.#progress = progress;
      if (performance.now() - shownAt > GALLERY_INTERVAL) {
        this.#gallery = progress.report.best;
        shownAt = performance.now();
      }
      this.update();
    };
    try {
      const search = {
        configuration: await driver.ask((board) => board.configuration()),
        seed: String(form.get("seed")),
        near: form.get("reach") === "near",
        locked: form.getAll("lock").map(String),
      };
      await runStudy({ search }, job.signal, onProgress);
    } catch (error) {
      if (!job.signal.aborted) driver.report(error as Error, "explore");
    } finally {
      if (this.#job === job) this.close();
    }
  }
}

function tile(driver: Driver, { line, preview, changes, why }: Find): TemplateResult {
  const choose = () => driver.send({ visit: { text: line, plays: mayAutoplay() } }, "explore");
  return html`<li>
    <button class="tile" @click=${choose}>
      <past-life inert aria-hidden="true" controls="none" autoplay .config=${preview}></past-life>
      <b>${changes}</b><span>${why}</span>
    </button>
  </li>`;
}
