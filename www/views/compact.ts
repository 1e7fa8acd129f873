// The two smaller forms of the element: the board alone, and the board with its transport and legend.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import type { FullPageLink } from "../element/full-page-link.js";
import { saveBoardOnShow } from "../panels/files.js";
import { board, status } from "./board.js";
import { legend } from "./legend.js";
import { type Part, pageUrl, type Stage } from "./parts.js";
import { transport } from "./transport.js";

const KEYS = "P plays and pauses, S steps, and B steps back.";

export function compact(stage: Stage, hasTransport: boolean, link: FullPageLink): TemplateResult {
  const { driver, site } = stage;
  if (!hasTransport) return board(stage, KEYS, false);
  const { id, title } = driver.experiment;
  return html`
    ${status(driver)}${board(stage, KEYS)}${transport(driver)}${legend(driver)}
    <p class="credit">
      <span>${id} ${title}</span>
      ${site ? wayToFullPage(driver, site, link) : nothing}
    </p>`;
}

function wayToFullPage(driver: Driver, site: string, link: FullPageLink): Part {
  link.follow(driver);
  if (link.fragment === undefined) return nothing;
  if (link.fragment === null) {
    const save = () => saveBoardOnShow(driver).catch((error: Error) => driver.report(error));
    return html`<button title="This board is too large for a link." @click=${save}>Save to open in Pastlife</button>`;
  }
  const refresh = () => link.refresh(driver);
  return html`<a href=${pageUrl(site, `experiments/${driver.experiment.id}/${link.fragment}`)} target="_blank" rel="noopener"
    @pointerenter=${refresh} @pointerdown=${refresh} @focus=${refresh}>Open in Pastlife</a>`;
}
