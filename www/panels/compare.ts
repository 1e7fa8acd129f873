// Compare: a twin of the board that differs in one way.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Driver } from "../element/driver.js";
import type { Comparison } from "../generated/pastlife-engine.js";
import type { PanelView } from "../views/panel.js";
import { entered, grouped, note, type Stage, toggle } from "../views/parts.js";
import { CountsPlotSlot } from "./counts-plot.js";

const PLACE = "compare";
const NO_REWINDING = "rules.reverse=none";

/** One way in which a twin can differ. */
interface Choice {
  /** A variation as the engine reads it, or its beginning. */
  id: string;
  name: string;
  hint: string;
  /** For a rule: the value that the board has, which the person changes. */
  value?: string;
}

function choicesFor({ panel, card }: Driver): [Choice, ...Choice[]] {
  const rules = panel.values.map(({ path, name, text }) => ({
    id: `${path}=`,
    name: `Another ${name === "Life rule" ? name : `value of ${name}`}`,
    hint: `This board has ${text}.`,
    value: text,
  }));
  const others: [Choice, ...Choice[]] = [
    { id: "memory", name: "Its memory wiped", hint: "The twin looks the same, but its cells have no past." },
    {
      id: "cell ",
      name: "One cell flipped",
      hint: `It flips the cell at (${card.position.join(", ")}). Inspect another cell to flip that one.`,
    },
    ...rules,
  ];
  const rewinds = panel.values.some(({ path }) => NO_REWINDING.startsWith(`${path}=`));
  const plain = {
    id: NO_REWINDING,
    name: "No rewinding",
    hint: "No cell of the twin turns back, as in ordinary Life.",
  };
  return rewinds ? [plain, ...others] : others;
}

export class ComparePanel implements PanelView {
  #chosen: string | undefined;
  readonly #chart = new CountsPlotSlot({ showsOnlyDifference: true });

  constructor(private readonly update: () => void) {}

  close(): void {
    this.#chart.close();
  }

  render({ driver }: Stage, visible: boolean): TemplateResult {
    const { comparison } = driver.status;
    const choices = choicesFor(driver);
    const choice = choices.find(({ id }) => id === this.#chosen) ?? choices[0];
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      const typed = new FormData(event.target as HTMLFormElement).get("value") ?? "";
      const variation = choice.id + (choice.id === "cell " ? driver.card.position.join() : typed);
      driver.send({ compare: { variation: comparison ? "none" : variation } }, PLACE);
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

  #setup(choices: Choice[], choice: Choice): TemplateResult {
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
      ${choice.value === undefined ? nothing : keyed(choice.id, value)}
      <p class="sentence">${choice.hint} The two then take every Step together.</p>`;
  }
}

function account(driver: Driver, { variation, since, differing }: Comparison): TemplateResult {
  const goThere = () => driver.send({ seek: { step: since } });
  const count =
    typeof differing === "number"
      ? html`<b>${grouped(differing)} ${differing === 1 ? "cell differs" : "cells differ"}</b>: alive in one board and not in the other.`
      : html`The twin does not exist yet. <button type="button" class="inline" @click=${goThere}>Go to its first Step</button>`;
  const isMarked = driver.status.view === "difference";
  return html`
      <header><h2>Twin: ${variation}</h2><span>from Step ${grouped(since)}</span></header>
      <p class="sentence">${count}</p>
      ${toggle(driver, "One board, with the differences marked", isMarked, (on) => ({ setView: { view: on ? "difference" : "color" } }))}`;
}
