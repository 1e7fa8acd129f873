// Chart: the run's counts over time, how it ends, and going to a Step.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { outcomeSentence } from "../views/outcome.js";
import type { PanelView } from "../views/panel.js";
import { grouped, note, type Stage, swatch, toggle } from "../views/parts.js";
import { CountsPlotSlot, DIFFERENCE } from "./counts-plot.js";
import { save } from "./files.js";

export class ChartPanel implements PanelView {
  readonly #chart = new CountsPlotSlot();

  constructor(private readonly update: () => void) {}

  close(): void {
    this.#chart.close();
  }

  render(stage: Stage, visible: boolean): TemplateResult {
    const { driver } = stage;
    const chart = this.#chart.of(driver, visible);
    const series = [...driver.experiment.series, ...(driver.status.comparison ? [DIFFERENCE] : [])].map(
      ({ name, color }, index) => {
        const flip = () => {
          chart.toggle(index);
          this.update();
        };
        return html`<button aria-pressed=${chart.shows(index)} @click=${flip}>${swatch(color)}${name}</button>`;
      },
    );
    const csv = async () => save(driver, "counts", "csv", await driver.ask((session) => session.csv()));
    return html`
      <section>
        <header><h2>Cells of each kind, Step by Step</h2><button class="inline" @click=${() => csv().catch(() => {})}>Export CSV</button></header>
        ${chart.element}
        <div class="series" role="group" aria-label="Series">${series}</div>
        <p class="sentence">Choose a point on the chart to go to that Step. A long or fast run shows only some of its Steps.</p>
      </section>
      ${outcome(stage)}${goTo(driver)}`;
  }
}

function goTo(driver: Driver): TemplateResult {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    driver.send({ seek: { step: String(new FormData(event.target as HTMLFormElement).get("step")) } }, "seek");
  };
  return html`<section>
    <h2>Timeline</h2>
    <form class="controls" @submit=${submit}>
      <label class="field">Step number<input type="text" name="step" inputmode="numeric" autocomplete="off"></label>
      <button>Go to Step</button>
    </form>
    ${note(driver, "seek")}
    <p class="sentence">
      This takes the whole board, with every cell's memory and your edits, to any Step from ${grouped(driver.status.first)} on.
      An edit in the past starts a new future.
    </p>
  </section>`;
}

function outcome(stage: Stage): TemplateResult {
  const { driver } = stage;
  const { outcome, pausesAtOutcome } = driver.status;
  const visit =
    outcome &&
    html`<button class="inline" @click=${() => driver.send({ seek: { step: outcome.since } })}>Pause there</button>`;
  return html`<section>
    <h2>Outcome</h2>
    <p class="sentence">${outcome ? `${outcomeSentence(stage)}.` : "It has not died out or settled so far."} ${visit ?? nothing}</p>
    ${toggle(driver, "Pause when it dies out or settles", pausesAtOutcome, (on) => ({ setPauseAtOutcome: { on } }))}
  </section>`;
}
