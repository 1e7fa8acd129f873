// The experiment's named configurations.
import { html, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { thumbnails } from "../generated/thumbnails.js";

export function compositions(driver: Driver): TemplateResult {
  const cards = driver.experiment.compositions.map(({ id, name, watch }) => {
    const thumbnail = thumbnails[`${driver.experiment.id}-${id}`];
    return html`<li>
      <button class="tile" aria-pressed=${id === driver.panel.composition} @click=${() => driver.send({ compose: id })}>
        <img src=${thumbnail?.href ?? ""} alt="" width="80" height="80" loading="lazy">
        <span><b>${name}</b>${watch}</span>
      </button>
    </li>`;
  });
  return html`<ul class="tiles">${cards}</ul>`;
}
