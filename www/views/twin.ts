// What a board shows of its twin.
import { html, nothing } from "lit";
import type { Status } from "../generated/pastlife-engine.js";
import type { Part } from "./parts.js";

/** Whether the board needs room for two. That holds before the twin's first Step too, so that seeking moves nothing. */
export function isPaired({ comparison, view }: Status): boolean {
  return Boolean(comparison) && view !== "difference";
}

/** The names of the panes, which lie over them. */
export function paneNames({ comparison }: Status): Part {
  if (typeof comparison?.differing !== "number") return nothing;
  const original = comparison.split === "whole" ? nothing : html`<p><span>Original</span></p>`;
  return html`<div class="panes ${comparison.split}">${original}<p><span>Twin: ${comparison.variation}</span></p></div>`;
}
