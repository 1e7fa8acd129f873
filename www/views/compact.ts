// The two smaller forms of the element, and what stands in for the board when there is none.
import { html, nothing, type TemplateResult } from "lit";
import { board, status, transport } from "./board.js";
import { legend } from "./legend.js";
import { pageUrl, type Stage } from "./parts.js";

const KEYS = "P plays and pauses, S steps, and B steps back.";

export function compact(stage: Stage, framed: boolean, fragment: string): TemplateResult {
  const { driver, site } = stage;
  if (!framed) return board(stage, KEYS, false);
  const { id, title } = driver.experiment;
  const link = site && fragment && pageUrl(site, `experiments/${id}/${fragment}`);
  return html`
    ${status(driver)}${board(stage, KEYS)}${transport(driver)}${legend(driver)}
    <p class="credit">
      <span>${id} ${title}</span>
      ${link ? html`<a href=${link} target="_blank" rel="noopener">Open in Pastlife</a>` : nothing}
    </p>`;
}

export function placeholder(failure: Error | undefined, retry: () => void): TemplateResult {
  const content = failure
    ? html`<p role="alert">${failure.message}</p><button class="primary" @click=${retry}>Try again</button>`
    : html`<p class="loading">Loading…</p>`;
  return html`<div class="placeholder">${content}</div>`;
}
