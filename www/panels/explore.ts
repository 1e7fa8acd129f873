// Find variations: a search in background workers, and a gallery of its best finds.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Driver } from "../element/driver.js";
import { mayAutoplay } from "../element/presence.js";
import { runStudy } from "../engine/study.js";
import type { Find, SearchReport } from "../generated/pastlife-tools.js";
import type { PanelView } from "../views/panel.js";
import { grouped, note, type Stage } from "../views/parts.js";

const CANDIDATES = 10_000;
/** The milliseconds between changes to the gallery, so that it can be watched while it fills. */
const INTERVAL = 1500;

export class ExplorePanel implements PanelView {
  #job: AbortController | undefined;
  #tried: number | undefined;
  #found = 0;
  #gallery: Find[] = [];

  constructor(private readonly update: () => void) {}

  close(): void {
    this.#job?.abort();
    this.#job = undefined;
    this.update();
  }

  render({ driver }: Stage): TemplateResult {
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
          <div class="controls">
            <label class="field">Look<select name="reach"><option value="near">Nearby</option><option>Anywhere</option></select></label>
            <label class="field">Search seed<input type="text" name="seed" inputmode="numeric" value="1" autocomplete="off"></label>
            <fieldset class="locks across"><legend>Keep unchanged</legend>${locks}</fieldset>
            <button class="primary">${this.#job ? "Stop" : "Find variations"}</button>
            ${this.#job ? html`<progress aria-label="Search" max=${CANDIDATES} value=${this.#tried ?? 0}></progress>` : nothing}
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
    if (this.#tried === undefined)
      return `It tries ${grouped(CANDIDATES)} rule sets on small fields, and shows the best of each kind.`;
    const advice = this.#job
      ? ""
      : this.#found
        ? " Choose one to open it. Undo brings your board back."
        : " Try another seed, or keep less unchanged.";
    return `${grouped(this.#tried)} tried, ${grouped(this.#found)} confirmed at full size.${advice}`;
  }

  async #search(driver: Driver, form: FormData): Promise<void> {
    const job = new AbortController();
    [this.#job, this.#tried, this.#found, this.#gallery] = [job, 0, 0, []];
    driver.notify(undefined);
    let [best, shownAt] = [this.#gallery, performance.now() - INTERVAL / 2];
    job.signal.addEventListener("abort", () => (this.#gallery = best));
    try {
      const configuration = await driver.ask((board) => board.configuration());
      const [seed, near, locked] = [
        String(form.get("seed")),
        form.get("reach") === "near",
        form.getAll("lock").map(String),
      ];
      await runStudy<SearchReport>(
        { search: { configuration, seed, near, locked } },
        job.signal,
        ({ done, report }) => {
          [this.#tried, this.#found, best] = [done, report.found, report.best];
          if (performance.now() - shownAt > INTERVAL) [this.#gallery, shownAt] = [best, performance.now()];
          this.update();
        },
      );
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
