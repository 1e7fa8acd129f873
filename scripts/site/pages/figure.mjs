// A live figure, as a page includes it. Its board is defined in www/learn/figures.ts.
import { html } from "hono/html";

export const FIGURE_SCRIPT = "www/learn.ts";

/**
 * @param {string} name
 * @param {import("../catalog.mjs").Experiment} experiment
 */
export function figure(name, experiment) {
  const legend = experiment.views[0]?.legend.map(({ key, name, meaning, color }) => ({ key, name, meaning, color }));
  return html`<life-figure name="${name}" legend="${JSON.stringify(legend)}"></life-figure>`;
}
