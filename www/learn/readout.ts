// What a figure says about its ringed cell. Every fact in it comes from the engine's inspection.

import { html, nothing, type TemplateResult } from "lit";
import type { Inspection, RewindInspection } from "../generated/pastlife-engine.js";
import { counted } from "../views/parts.js";
import type { Figure } from "./figures.js";

export interface LegendEntry {
  key: string;
  name: string;
  meaning: string;
  color: string;
}

export function readout(cell: Inspection, detail: Figure["detail"], legend: LegendEntry[]): TemplateResult {
  const neighbors = counted(cell.neighbors, "living neighbor");
  if (detail === "neighbors") return html`<p>The ringed cell has <b>${neighbors}</b>.</p>`;
  if (detail === "everything" || "entity" in cell) {
    const entry = legend.find(({ key }) => key === cell.legend);
    return html`
      <p><i class="swatch" .style=${`background:${entry?.color}`}></i><b>${entry?.name}.</b> ${entry?.meaning}.</p>
      ${history(cell)}
      <p><b>Next:</b> ${cell.reason}</p>`;
  }
  return html`
    <p>The ringed cell is <b>${cell.alive ? "alive" : "dead"}</b> and has <b>${neighbors}</b>, so ${fateInLife(cell)}.</p>
    ${detail === "history" ? history(cell) : nothing}`;
}

function fateInLife({ alive, lifeResult }: RewindInspection): string {
  if (alive) return lifeResult ? "it will survive" : "it will die";
  return lifeResult ? "it will be born" : "it will stay dead";
}

function history(cell: Inspection): TemplateResult {
  const digits = "entity" in cell ? (cell.entity?.history ?? "") : cell.history;
  const marks = [...digits].map((digit) => html`<i class=${digit === "1" ? "alive" : ""}>${digit}</i>`);
  return html`<p class="history"><span>History, oldest first</span><span class="marks">${digits ? marks : "Empty so far"}</span></p>`;
}
