// The tool that selects a cell for the inspector.
import { html } from "lit";
import { note } from "../parts.js";
import type { Tool } from "./tool.js";

const HINT = html`<p class="hint">Choose any cell to see what it will do next, and why.</p>`;

export const inspect: Tool = {
  id: "inspect",
  name: "Inspect cell",
  icon: "inspect",
  options: ({ driver }) => html`
    ${driver.notice?.place === "find" ? note(driver, "find") : HINT}
    <button @click=${() => driver.send("findNotableCell", "find")}>${driver.experiment.findLabel}</button>`,
};
