// The row of tools under the board.
import { html, noChange, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { entered, iconButton, shown } from "./parts.js";

export function tools(driver: Driver, root: ShadowRoot | null): TemplateResult {
  const { tool, brush, zoomed, canUndo, canRedo } = driver.status;
  const choices = [{ key: "inspect", name: "Inspect cell" }, ...driver.experiment.tools];
  const typing = root?.activeElement?.matches(".brush input");
  const fill = () =>
    root?.fullscreenElement ? document.exitFullscreen() : root?.querySelector(".stage")?.requestFullscreen();
  return html`<div class="tools">
    <div class="segmented" role="group" aria-label="Tool">
      ${choices.map(({ key, name }) => html`<button aria-pressed=${key === tool} @click=${() => driver.send({ tool: key })}>${name}</button>`)}
    </div>
    <label class="brush">Brush
      <input type="number" min="1" max=${brush[1]} .value=${typing ? noChange : shown(driver, String(brush[0]))}
        @blur=${({ target }: Event) => driver.settled && Object.assign(target ?? {}, { value: brush[0] })}
        @input=${(event: Event) => entered(event) && driver.send({ brush: Number(entered(event)) })}>
    </label>
    <div class="cluster">
      ${iconButton("undo", "Undo", () => driver.send("undo"), canUndo)}
      ${iconButton("redo", "Redo", () => driver.send("redo"), canRedo)}
      ${iconButton("out", "Zoom out", () => driver.send({ zoom: 0.5 }), zoomed)}
      ${iconButton("in", "Zoom in", () => driver.send({ zoom: 2 }))}
      <button class="square" aria-disabled=${!zoomed} @click=${() => driver.send("fit")}>Fit</button>
      ${document.fullscreenEnabled ? iconButton("expand", "Full screen", fill) : nothing}
    </div>
  </div>`;
}
