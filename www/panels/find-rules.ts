// Find rules: a search in background workers, and a gallery of its best finds.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import type { Driver } from "../element/driver.js";
import { mayAutoplay } from "../element/presence.js";
import type { Find, SearchReport } from "../generated/pastlife-tools.js";
import type { PanelView } from "../views/panel.js";
import { grouped, note, type Stage } from "../views/parts.js";
import { StudyJob } from "./job.js";

const PLACE = "search";

export class FindRulesPanel implements PanelView {
  readonly #study: StudyJob<SearchReport>;
  /** The ID of the experiment that the finds belong to. */
  #experiment: string | undefined;

  constructor(update: () => void) {
    this.#study = new StudyJob(PLACE, update);
  }

  close(): void {
    this.#study.stop();
  }

  render({ driver, store }: Stage): TemplateResult {
    if (this.#experiment !== driver.experiment.id) {
      this.#experiment = driver.experiment.id;
      this.#study.clear(store && `${PLACE}-${this.#experiment}`);
    }
    const { isRunning, progress, gallery } = this.#study;
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      if (this.#study.isRunning) this.close();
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
            <button class="primary">${isRunning ? "Stop" : "Find variations"}</button>
            ${isRunning ? html`<progress aria-label="Search" max=${progress?.total ?? 1} value=${progress?.done ?? 0}></progress>` : nothing}
          </div>
          ${note(driver, PLACE)}
          <p class="sentence tally">${this.#summary()}</p>
        </section>
      </form>
      <ul class="finds">${repeat(
        gallery?.best ?? [],
        ({ line }) => line,
        (find) => tile(driver, find),
      )}</ul>`;
  }

  #summary(): string {
    if (!this.#study.progress) return "";
    const { done, total, report } = this.#study.progress;
    const tally = `${grouped(done)} tried, and ${grouped(report.found)} stayed lively on a full-size board.`;
    if (this.#study.isRunning) return tally;
    if (report.found > 0)
      return `${tally} Each shows how it differs from these rules: ${report.rules}. Choose one to open it. Undo brings your board back.`;
    return done === total ? `${tally} Try another seed, or keep less unchanged.` : tally;
  }

  #search(driver: Driver, form: FormData): void {
    this.#study.run(driver, async () => ({
      search: {
        configuration: await driver.ask((session) => session.configuration()),
        seed: String(form.get("seed")),
        near: form.get("reach") === "near",
        locked: form.getAll("lock").map(String),
      },
    }));
  }
}

function tile(driver: Driver, { line, preview, changes, why }: Find): TemplateResult {
  const choose = () => driver.send({ browse: { text: line, plays: mayAutoplay() } }, PLACE);
  return html`<li>
    <button class="tile" @click=${choose}>
      <past-life inert aria-hidden="true" controls="none" autoplay .config=${preview}></past-life>
      <b>${changes}</b><span>${why}</span>
    </button>
  </li>`;
}
