// The four tabs, and what each holds.
import { html, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { compositions } from "./compositions.js";
import { sections } from "./controls.js";
import { type NamedPanel, ofConfiguration, onDemand, stacked } from "./panel.js";
import { Study } from "./study.js";

const start = stacked(
  ofConfiguration(compositions),
  ofConfiguration((driver) => sections(driver, driver.panel.start)),
  onDemand(async () => (await import("../panels/library.js")).LibraryPanel),
  onDemand(async () => (await import("../panels/boards.js")).BoardsPanel),
);

export const TABS: [NamedPanel, ...NamedPanel[]] = [
  { name: "Rules", create: ofConfiguration(rules) },
  { name: "Start", create: start },
  { name: "Study", create: (update) => new Study(update) },
  { name: "Share & reproduce", create: onDemand(async () => (await import("../panels/share.js")).SharePanel) },
];

function rules(driver: Driver): TemplateResult {
  const { rules, sentences } = driver.panel;
  return html`${sections(driver, rules)}
    <section>
      <h2>Current composition</h2>
      <ol class="sentences">${sentences.map((sentence) => html`<li>${sentence}</li>`)}</ol>
    </section>`;
}
