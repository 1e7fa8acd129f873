// The two smaller forms of the element, and what stands in for the board when there is none.
import { html, nothing, type TemplateResult } from "lit";
import { ReloadNeeded, reloadPage } from "../engine/download.js";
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

/** What shows until the board does: the page's poster if it gave one, or why the board failed. */
export function placeholder(failure: Error | undefined, retry: () => void): TemplateResult {
  if (!failure) return html`<div class="placeholder"><slot name="poster"><p class="loading">Loading…</p></slot></div>`;
  const wayOn =
    failure instanceof ReloadNeeded ? reloadButton() : html`<button class="primary" @click=${retry}>Try again</button>`;
  return html`<div class="placeholder"><p role="alert">${failure.message}</p>${wayOn}</div>`;
}

export function reloadButton(): TemplateResult {
  return html`<button class="primary" @click=${reloadPage}>Reload the page</button>`;
}
