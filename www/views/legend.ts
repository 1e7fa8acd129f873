// Every class of the chosen view, with its meaning and a live count.
import { html, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { entered, grouped, shown, swatch } from "./parts.js";

export function legend({ experiment, status }: Driver): TemplateResult {
  const rows = experiment.views[status.view]?.legend.map(
    ({ name, meaning, color }, place) => html`<li>
      ${swatch(color)}<span class="name">${name}</span>
      <span class="count">${grouped(status.census[place] ?? 0)}</span>
      <span class="meaning">${meaning}</span>
    </li>`,
  );
  return html`<ul class="legend" aria-label="Legend">${rows}</ul>`;
}

export function viewChoice(driver: Driver): TemplateResult {
  const options = driver.experiment.views.map(
    ({ name }, place) =>
      html`<option value=${place} .selected=${shown(driver, place === driver.status.view)}>${name}</option>`,
  );
  return html`<select aria-label="View" @change=${(event: Event) => driver.send({ view: Number(entered(event)) })}>${options}</select>`;
}
