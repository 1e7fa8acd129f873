// A sweep's points as buttons: a list for one setting, and a heat map for two.
import { html, nothing, type TemplateResult } from "lit";
import type { Axis, Estimate } from "../generated/pastlife-tools.js";

/** One count of a sweep. */
export interface Points {
  axes: Axis[];
  /** Those that are finished. The last axis changes fastest. */
  estimates: Estimate[];
  color: string;
  open(point: number): void;
}

/** The opacity of the highest point's color in a heat map, which leaves its number readable. */
const HOTTEST = 0.4;

const brief = new Intl.NumberFormat("en-US", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 }).format;
const rough = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 1 }).format;

function spelled({ mean, error }: Estimate): string {
  return typeof error === "number" ? `${brief(mean)} ± ${rough(error)}` : brief(mean);
}

export function pointTable(points: Points): TemplateResult {
  const [first, second] = points.axes;
  return first && second ? heatMap(points, first, second) : list(points);
}

function list({ axes: [axis], estimates, open }: Points): TemplateResult {
  const buttons = estimates.map(
    (estimate, point) =>
      html`<button @click=${() => open(point)}><b>${axis?.values[point]}:</b> ${spelled(estimate)}</button>`,
  );
  return html`<div class="points" role="group" aria-label=${axis?.variable.name ?? nothing}>${buttons}</div>`;
}

function heatMap({ estimates, color, open }: Points, rows: Axis, columns: Axis): TemplateResult {
  const means = estimates.map(({ mean }) => mean);
  const [least, most] = [Math.min(...means), Math.max(...means)];
  const cell = (point: number) => {
    const estimate = estimates[point];
    if (!estimate) return html`<td></td>`;
    const heat = (HOTTEST * (estimate.mean - least)) / (most - least || 1);
    return html`<td><button title=${spelled(estimate)} .style=${`--color:${color};--heat:${heat}`}
      @click=${() => open(point)}>${brief(estimate.mean)}</button></td>`;
  };
  const row = (value: string, index: number) =>
    html`<tr><th scope="row">${value}</th>${columns.values.map((_, column) => cell(index * columns.values.length + column))}</tr>`;
  return html`<div class="heat"><table>
    <caption>${rows.variable.name} (down) and ${columns.variable.name} (across)</caption>
    <tr><td></td>${columns.values.map((value) => html`<th scope="col">${value}</th>`)}</tr>
    ${rows.values.map(row)}
  </table></div>`;
}
