// Compare: a twin of the board that differs in one way.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Driver } from "../element/driver.js";
import type { Comparison, TwinChoice } from "../generated/pastlife-engine.js";
import type { PanelView } from "../views/panel.js";
import { entered, grouped, note, type Stage, toggle } from "../views/parts.js";
import { CountsPlotSlot } from "./counts-plot.js";

const PLACE = "compare";

export class ComparePanel implements PanelView {
  #chosen: string | undefined;
  readonly #chart = new CountsPlotSlot({ showsOnlyDifference: true });

  constructor(private readonly update: () => void) {}

  close(): void {
    this.#chart.close();
  }

  render({ driver }: Stage, visible: boolean): TemplateResult {
    const { comparison } = driver.status;
    const choices = driver.panel.twins;
    const choice = choices.find(({ id }) => id === this.#chosen) ?? choices[0];
    if (!choice) return html``;
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      const value = new FormData(event.target as HTMLFormElement).get("value")?.toString();
      driver.send(comparison ? "stopComparing" : { compare: { variation: choice.id, value } }, PLACE);
    };
    // One button begins and ends a comparison, so that it keeps the focus.
    return html`<form @submit=${submit}>
      <section>
        ${comparison ? account(driver, comparison) : this.#setup(choices, choice)}
        <button class=${comparison ? "" : "primary"}>${comparison ? "Stop comparing" : "Make a twin"}</button>
        ${note(driver, PLACE)}
        ${comparison ? this.#chart.of(driver, visible).element : nothing}
      </section>
    </form>`;
  }

  #setup(choices: TwinChoice[], choice: TwinChoice): TemplateResult {
    const choose = (event: Event) => {
      this.#chosen = entered(event);
      this.update();
    };
    const options = choices.map(
      ({ id, name }) => html`<option value=${id} .selected=${live(id === choice.id)}>${name}</option>`,
    );
    const value = html`<label class="field">The twin's value<input type="text" name="value" autocomplete="off" .value=${choice.value ?? ""}></label>`;
    return html`
      <label class="field">A copy of this board, with<select @change=${choose}>${options}</select></label>
      ${typeof choice.value === "string" ? keyed(choice.id, value) : nothing}
      <p class="sentence">${choice.hint} The two then take every Step together.</p>`;
  }
}

function account(driver: Driver, { variation, since, differing, whyAlike }: Comparison): TemplateResult {
  const goThere = () => driver.send({ seek: { step: since } });
  const count =
    typeof differing === "number"
      ? html`<b>${grouped(differing)} ${differing === 1 ? "cell differs" : "cells differ"}</b>: alive in one board and not in the other.`
      : html`The twin does not exist yet. <button type="button" class="inline" @click=${goThere}>Go to its first Step</button>`;
  const isMarked = driver.status.view === "difference";
  return html`
      <header><h2>Twin: ${variation}</h2><span>from Step ${grouped(since)}</span></header>
      <p class="sentence">${count} ${whyAlike}</p>
      ${toggle(driver, "One board, with the differences marked", isMarked, (on) => ({ setView: { view: on ? "difference" : "color" } }))}`;
}
