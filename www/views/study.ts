// The Study tab, which shows one of its sections at a time.
import { html, type TemplateResult } from "lit";
import { type NamedPanel, onDemand, PanelSet, type PanelView } from "./panel.js";
import type { Stage } from "./parts.js";

interface StudySection extends NamedPanel {
  /** The IDs of the experiments that have this section, if not all do. */
  experiments?: string[];
}

const SECTIONS: [StudySection, ...StudySection[]] = [
  { name: "Chart", create: onDemand(async () => (await import("../panels/chart.js")).ChartPanel) },
  { name: "Compare", create: onDemand(async () => (await import("../panels/compare.js")).ComparePanel) },
  { name: "Sweep", create: onDemand(async () => (await import("../panels/sweep.js")).SweepPanel) },
  { name: "Find rules", create: onDemand(async () => (await import("../panels/find-rules.js")).FindRulesPanel) },
  {
    name: "Find objects",
    experiments: ["015"],
    create: onDemand(async () => (await import("../panels/census.js")).CensusPanel),
  },
];

export class Study implements PanelView {
  #chosen = SECTIONS[0];
  readonly #panels: PanelSet;

  constructor(private readonly update: () => void) {
    this.#panels = new PanelSet(update);
  }

  close(): void {
    this.#panels.close();
  }

  render(stage: Stage, visible: boolean): TemplateResult {
    const offered = SECTIONS.filter(({ experiments }) => experiments?.includes(stage.driver.experiment.id) ?? true);
    const current = offered.includes(this.#chosen) ? this.#chosen : SECTIONS[0];
    const buttons = offered.map(
      (section) =>
        html`<button aria-pressed=${section === current} @click=${() => this.#choose(section)}>${section.name}</button>`,
    );
    const panels = this.#panels
      .including(current)
      .map(
        ([section, panel]) =>
          html`<div ?hidden=${section !== current}>${panel.render(stage, visible && section === current)}</div>`,
      );
    return html`<div class="chips" role="group" aria-label="Study">${buttons}</div>${panels}`;
  }

  #choose(section: StudySection): void {
    this.#chosen = section;
    this.update();
  }
}
