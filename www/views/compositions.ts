// The experiment's named configurations.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import type { Composition } from "../generated/pastlife-engine.js";
import { thumbnails } from "../generated/thumbnails.js";

/** The composition that the board was opened from, unless its rules or its start have changed since. */
export function openComposition({ experiment, panel }: Driver): Composition | undefined {
  return experiment.compositions.find(({ id }) => id === panel.composition);
}

export function compositions(driver: Driver): TemplateResult {
  const open = openComposition(driver);
  const tiles = driver.experiment.compositions.map(({ id, name, caption }) => {
    const thumbnail = thumbnails[`${driver.experiment.id}-${id}`];
    return html`<li>
      <button class="tile" title=${caption} aria-pressed=${id === open?.id} @click=${() => driver.send({ openComposition: { id } })}>
        <img src=${thumbnail?.href ?? ""} alt="" width="80" height="80" loading="lazy">${name}
      </button>
    </li>`;
  });
  return html`<section>
    <header><h2>Compositions</h2><span>Ready-made rules and starts</span></header>
    <ul class="tiles">${tiles}</ul>
    ${open ? html`<p class="sentence"><b>${open.name}.</b> ${open.caption}</p>` : nothing}
  </section>`;
}
