// The chosen view: its classes with their meanings and live counts, its scale, and the ways to choose another.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import type { Scale, ScaleFigures, View, ViewId } from "../generated/pastlife-engine.js";
import { entered, grouped, type Part, shown, swatch } from "./parts.js";

export function chosenView({ experiment, status }: Driver): View | undefined {
  return experiment.views.find(({ id }) => id === status.view);
}

export function legend(driver: Driver): TemplateResult {
  const [view, { classCounts, scale }] = [chosenView(driver), driver.status];
  const rows = view?.legend.map(
    ({ name, meaning, color }, index) => html`<li>
      ${swatch(color)}<span class="name">${name}</span>
      <span class="count">${grouped(classCounts[index] ?? 0)}</span>
      <span class="meaning">${meaning}</span>
    </li>`,
  );
  return html`${view?.scale && scale ? scaleBar(view.scale, scale) : nothing}<ul class="legend" aria-label="Legend">${rows}</ul>`;
}

function gradient({ colors }: Scale): string {
  return `background-image:linear-gradient(to right,${colors})`;
}

function scaleBar(scale: Scale, { marks, greatest }: ScaleFigures): TemplateResult {
  return html`<div class="scale">
    <p><span class="name">${scale.name}</span>${greatest ? html`<span class="count">${greatest} at most</span>` : nothing}</p>
    <i role="img" aria-label="From dark to light" .style=${gradient(scale)}></i>
    <p class="figures">${marks.map((mark) => html`<span>${mark}</span>`)}</p>
    <p class="meaning">${scale.meaning}</p>
  </div>`;
}

export function viewChoice(driver: Driver): TemplateResult {
  const views = driver.experiment.views.filter(({ id }) => id !== "difference" || driver.status.comparison);
  const options = views.map(
    ({ id, name }) => html`<option value=${id} .selected=${shown(driver, id === driver.status.view)}>${name}</option>`,
  );
  return html`<select aria-label="View" @change=${(event: Event) => driver.send({ setView: { view: entered(event) as ViewId } })}>${options}</select>`;
}

/** The button that goes to and fro between the experiment's view of time and its first view. */
export function timeViewButton(driver: Driver): Part {
  const view = driver.experiment.views.find(({ scale }) => scale);
  if (!view?.scale) return nothing;
  const isOn = driver.status.view === view.id;
  const press = () => driver.send({ setView: { view: isOn ? "color" : view.id } });
  return html`<button class="time-view" aria-pressed=${isOn} title=${view.reading} @click=${press}>
    <span><i .style=${gradient(view.scale)}></i>${view.name}</span>
  </button>`;
}
