// The tools under the board, and the buttons for undo and zoom beside them.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { icon, iconButton, type Stage } from "./parts.js";
import { draw } from "./tools/draw.js";
import { inspect } from "./tools/inspect.js";
import { select } from "./tools/select.js";
import type { Tool } from "./tools/tool.js";

const TOOLS: Tool[] = [inspect, draw, select];

export function chosenTool(driver: Driver): Tool {
  return TOOLS.find(({ id }) => id === driver.status.tool) ?? inspect;
}

/** `onChoose` runs at every press, even of the tool that is already chosen. */
export function toolChoice(driver: Driver, onChoose: () => void): TemplateResult {
  const buttons = TOOLS.map((tool) => {
    const choose = () => {
      driver.send({ setTool: { tool: tool.id } });
      onChoose();
    };
    return html`<button aria-pressed=${tool === chosenTool(driver)} @click=${choose}>${icon(tool.icon)}${tool.name}</button>`;
  });
  return html`<div class="segmented tools" role="group" aria-label="Tool">${buttons}</div>`;
}

export function toolOptions(stage: Stage): TemplateResult {
  return html`<div class="options">${chosenTool(stage.driver).options(stage)}</div>`;
}

export function undoAndZoom(driver: Driver, toggleFullScreen: () => void): TemplateResult {
  const { zoomed, canUndo, canRedo } = driver.status;
  return html`<div class="cluster">
    ${iconButton("undo", "Undo", () => driver.send("undo"), canUndo)}
    ${iconButton("redo", "Redo", () => driver.send("redo"), canRedo)}
    ${iconButton("out", "Zoom out", () => driver.send({ zoom: { factor: 0.5 } }), zoomed)}
    ${iconButton("in", "Zoom in", () => driver.send({ zoom: { factor: 2 } }))}
    <button class="square" title="Show the whole field" aria-disabled=${!zoomed} @click=${() => driver.send("fit")}>Fit</button>
    ${document.fullscreenEnabled ? iconButton("expand", "Full screen", toggleFullScreen) : nothing}
  </div>`;
}
