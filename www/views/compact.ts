// The two smaller forms of the element: the board alone, and the board with its transport and legend.
import { html, nothing, type TemplateResult } from "lit";
import { board, status, transport } from "./board.js";
import { legend } from "./legend.js";
import { pageUrl, type Stage } from "./parts.js";

const KEYS = "P plays and pauses, S steps, and B steps back.";

export function compact(stage: Stage, hasTransport: boolean, fragment: string): TemplateResult {
  const { driver, site } = stage;
  if (!hasTransport) return board(stage, KEYS, false);
  const { id, title } = driver.experiment;
  const link = site && fragment && pageUrl(site, `experiments/${id}/${fragment}`);
  return html`
    ${status(driver)}${board(stage, KEYS)}${transport(driver)}${legend(driver)}
    <p class="credit">
      <span>${id} ${title}</span>
      ${link ? html`<a href=${link} target="_blank" rel="noopener">Open in Pastlife</a>` : nothing}
    </p>`;
}
