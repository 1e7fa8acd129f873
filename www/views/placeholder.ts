// What the element shows while it has no board.
import { html, type TemplateResult } from "lit";
import { ReloadNeeded, reloadPage } from "../engine/download.js";
import type { Part } from "./parts.js";

/** The poster, if the page gave one, with any buttons that work before the board has come. */
export function waiting(buttons: Part): TemplateResult {
  return html`<div class="placeholder"><slot name="poster"><p class="loading">Loading…</p></slot>${buttons}</div>`;
}

/** Why the board failed, and a way on. */
export function failed(failure: Error, retry: () => void): TemplateResult {
  const wayOn =
    failure instanceof ReloadNeeded ? reloadButton() : html`<button class="primary" @click=${retry}>Try again</button>`;
  return html`<div class="placeholder"><p role="alert">${failure.message}</p>${wayOn}</div>`;
}

export function reloadButton(): TemplateResult {
  return html`<button class="primary" @click=${reloadPage}>Reload the page</button>`;
}
