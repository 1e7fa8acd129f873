// Every class of the chosen view, with its meaning and a live count.
import { html, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import type { ViewId } from "../generated/pastlife-engine.js";
import { entered, grouped, shown, swatch } from "./parts.js";

export function legend({ experiment, status }: Driver): TemplateResult {
  const rows = experiment.views
    .find(({ id }) => id === status.view)
    ?.legend.map(
      ({ name, meaning, color }, place) => html`<li>
      ${swatch(color)}<span class="name">${name}</span>
      <span class="count">${grouped(status.classCounts[place] ?? 0)}</span>
      <span class="meaning">${meaning}</span>
    </li>`,
    );
  return html`<ul class="legend" aria-label="Legend">${rows}</ul>`;
}

export function viewChoice(driver: Driver): TemplateResult {
  const views = driver.experiment.views.filter(({ id }) => id !== "difference" || driver.status.comparison);
  const options = views.map(
    ({ id, name }) => html`<option value=${id} .selected=${shown(driver, id === driver.status.view)}>${name}</option>`,
  );
  return html`<select aria-label="View" @change=${(event: Event) => driver.send({ setView: { view: entered(event) as ViewId } })}>${options}</select>`;
}
