// Find objects: a census of random soups in background workers, and a gallery of what they leave.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Driver } from "../element/driver.js";
import type { CensusReport, Exhibit } from "../generated/pastlife-tools.js";
import { WatchedObjects } from "../storage/objects.js";
import type { PanelView } from "../views/panel.js";
import { counted, grouped, note, type Part, pageUrl, type Stage } from "../views/parts.js";
import { StudyJob } from "./job.js";
import { addObjectStyles, keep, picture, stampFind } from "./object-parts.js";

const PLACE = "census";
const INTRODUCTION =
  "A soup is a small square of random cells. This runs soups under the current rules until you stop it, and counts what they leave.";
const SIDES = [6, 8, 12, 16];
/** Catagolue's names. Those of one kind differ in where a soup's middle falls. */
const SYMMETRIES = {
  C1: "None",
  "D2_+1": "Mirror, through cells",
  "D2_+2": "Mirror, between cells",
  D2_x: "Diagonal mirror",
  C2_1: "Half turn, about a cell",
  C2_2: "Half turn, about an edge",
  C2_4: "Half turn, about a corner",
  C4_1: "Quarter turn, about a cell",
  C4_4: "Quarter turn, about a corner",
  "D4_+1": "Two mirrors, on a cell",
  "D4_+2": "Two mirrors, on an edge",
  "D4_+4": "Two mirrors, on a corner",
  D4_x1: "Two diagonals, on a cell",
  D4_x4: "Two diagonals, on a corner",
  D8_1: "Four mirrors, on a cell",
  D8_4: "Four mirrors, on a corner",
};

export class CensusPanel implements PanelView {
  readonly #study: StudyJob<CensusReport>;
  readonly #kept = new WatchedObjects(() => this.update());

  constructor(private readonly update: () => void) {
    this.#study = new StudyJob(PLACE, update);
  }

  close(): void {
    this.#kept.close();
    this.#study.stop();
  }

  render(stage: Stage): TemplateResult {
    const { driver, site } = stage;
    addObjectStyles(stage);
    // Its button goes out of reach when the board becomes one of another experiment.
    if (driver.experiment.id !== "015") this.close();
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      if (this.#study.isRunning) this.close();
      else this.#run(driver, new FormData(event.target as HTMLFormElement));
    };
    const tiles = () =>
      repeat(
        this.#study.gallery?.shown ?? [],
        ({ card }) => card.clip,
        (exhibit) => this.#tile(stage, exhibit),
      );
    return html`<form @submit=${submit}>
        <section>
          <div class="controls">
            <label class="field">Soup size<select name="side">${SIDES.map((side) => html`<option value=${side}>${side} × ${side}</option>`)}</select></label>
            <label class="field">Soup seed<input type="text" name="seed" inputmode="numeric" value="1" autocomplete="off"></label>
            <label class="field across">Symmetry<select name="symmetry">${Object.entries(SYMMETRIES).map(([name, words]) => html`<option value=${name}>${words}</option>`)}</select></label>
            <button class="primary">${this.#study.isRunning ? "Stop" : "Run soups"}</button>
            ${site ? html`<a class="guide" href=${pageUrl(site, "objects/")} target="_blank">Field guide</a>` : nothing}
          </div>
          ${note(driver, PLACE)}
          <p class="sentence soups">${this.#summary()}</p>
        </section>
      </form>
      <ul class="exhibits" aria-label="Objects found">${guard([this.#study.gallery, stage.store && this.#kept.all], tiles)}</ul>`;
  }

  #summary(): string {
    if (!this.#study.gallery) return INTRODUCTION;
    const { soups, givenUp, kinds, hasMoreKinds, rules, shown } = this.#study.gallery;
    const found = `${hasMoreKinds ? "more than " : ""}${counted(kinds, "kind")} of object`;
    const caveat = hasMoreKinds ? " Only the commonest are still counted." : "";
    const choice = shown.length < kinds ? ` ${grouped(shown.length)} of the kinds are shown.` : "";
    const unsettled = givenUp > 0 ? ` ${counted(givenUp, "soup")} did not settle within the limits.` : "";
    return `${grouped(soups)} soups gave ${found}.${caveat}${unsettled}${choice} Rules: ${rules}. Choose an object to place it.`;
  }

  #tile(stage: Stage, { card, count, escaped, isNew }: Exhibit): TemplateResult {
    const { driver, store } = stage;
    const isKept = Boolean(store) && this.#kept.all.some(({ clip }) => clip === card.clip);
    const keepIt = () => keep(driver, card.clip, card.caption);
    const keepButton: Part = html`<button class="inline" aria-disabled=${isKept}
      @click=${() => isKept || keepIt().catch((error: Error) => driver.report(error, PLACE))}>${isKept ? "Kept" : "Keep"}</button>`;
    return html`<li class=${card.identification.needsMemory ? "needs-memory" : ""}>
      <button class="tile" title="${card.identification.sentence} Choose it to place it." @click=${() => stampFind(stage, card.clip)}>
        ${picture(card.picture)}<b>${card.name ?? card.caption}</b>
        ${card.name && card.identification.kind !== "still-life" ? html`<span>${card.caption}</span>` : nothing}
        ${count > 0 ? html`<span>${grouped(count)} found</span>` : nothing}
        ${escaped > 0 ? html`<span title="They got clear of soups that did not settle.">${grouped(escaped)} escaped</span>` : nothing}
        ${card.identification.needsMemory ? html`<mark>Needs memory</mark>` : nothing}
        ${isNew && card.identification.kind !== "still-life" ? html`<em>Not in the library</em>` : nothing}
      </button>
      ${store && isNew ? keepButton : nothing}
    </li>`;
  }

  #run(driver: Driver, form: FormData): void {
    this.#study.run(driver, async () => {
      const configuration = await driver.ask((session) => session.configuration());
      const [side, symmetry, seed] = [Number(form.get("side")), String(form.get("symmetry")), String(form.get("seed"))];
      return { census: { configuration, side, symmetry, seed } };
    });
  }
}
