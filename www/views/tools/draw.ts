// The tool that paints cells, with its paints, its brush and the ways to keep a drawing.
import { html, noChange, type TemplateResult } from "lit";
import type { Driver } from "../../element/driver.js";
import { entered, grouped, shown } from "../parts.js";
import type { Tool } from "./tool.js";

/** The boards whose Brush box has the focus. Frames leave that box alone. */
const typingBrush = new WeakSet<Driver>();

export const draw: Tool = {
  id: "draw",
  name: "Draw",
  icon: "draw",
  options: ({ driver }) => html`
    ${paints(driver)}${brush(driver)}
    <button @click=${() => driver.send({ pressButton: { control: "clear" } })}>Clear</button>
    ${waysToKeep(driver)}`,
};

function paints(driver: Driver): TemplateResult {
  const buttons = driver.experiment.tools.map(
    ({ key, name }) =>
      html`<button aria-pressed=${key === driver.status.paint} @click=${() => driver.send({ setTool: { tool: key } })}>${name}</button>`,
  );
  return html`<div class="segmented" role="group" aria-label="Paint">${buttons}</div>`;
}

function brush(driver: Driver): TemplateResult {
  const [size, largest] = driver.status.brush;
  const resize = (event: Event) => entered(event) && driver.send({ setBrush: { size: Number(entered(event)) } });
  const leave = (event: Event) => {
    typingBrush.delete(driver);
    if (driver.settled) (event.target as HTMLInputElement).value = String(size);
  };
  return html`<label class="brush">Brush
    <input type="number" min="1" max=${largest} .value=${typingBrush.has(driver) ? noChange : shown(driver, String(size))}
      @focus=${() => typingBrush.add(driver)} @input=${resize} @blur=${leave}>
  </label>`;
}

/** Reset builds the start again, without the drawing. These two keep it. */
function waysToKeep(driver: Driver): TemplateResult {
  const { first } = driver.status;
  const useAsStart = () => {
    driver.send("useAsStart");
    driver.notify({ text: "These cells are now Step 0, and Reset comes back to them.", failed: false });
  };
  return html`<div class="keep">
    <button class="inline" title="Unlike Reset, this keeps your drawing" @click=${() => driver.send("backToStart")}>Back to Step ${grouped(first)}</button>
    <button class="inline" title="Reset will then come back to these cells" @click=${useAsStart}>Use this board as the start</button>
  </div>`;
}
