// What the element shows while it has no board.
import { html, type TemplateResult } from "lit";
import { ReloadNeeded, reloadPage } from "../engine/download.js";

/** The poster, if the page gave one, or why the board failed. */
export function placeholder(failure: Error | undefined, retry: () => void): TemplateResult {
  if (!failure) return html`<div class="placeholder"><slot name="poster"><p class="loading">Loading…</p></slot></div>`;
  const wayOn =
    failure instanceof ReloadNeeded ? reloadButton() : html`<button class="primary" @click=${retry}>Try again</button>`;
  return html`<div class="placeholder"><p role="alert">${failure.message}</p>${wayOn}</div>`;
}

export function reloadButton(): TemplateResult {
  return html`<button class="primary" @click=${reloadPage}>Reload the page</button>`;
}
