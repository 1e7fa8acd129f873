// A sweep of one setting as a curve with error bars, drawn by uPlot.
import uPlot from "uplot";
import type { Axis } from "../generated/pastlife-tools.js";
import { axisStyle, fitToWidth } from "./plot.js";
import type { Points } from "./sweep-table.js";

const HEIGHT = 190;
/** The CSS pixels on each side of an error bar's ends. */
const WHISKER = 4;

export class Curve {
  readonly #element = Object.assign(document.createElement("div"), { className: "curve" });
  #plot: uPlot | undefined;
  #observer: ResizeObserver | undefined;
  #points: Points | undefined;
  /** Stands for all that the plot was made for, and for the estimates that it shows. */
  #madeFor = "";
  #drawnFor = "";

  close(): void {
    this.#observer?.disconnect();
    this.#plot?.destroy();
    [this.#madeFor, this.#drawnFor] = ["", ""];
  }

  render(points: Points): HTMLElement {
    const [axis] = points.axes;
    if (!axis) return this.#element;
    this.#points = points;
    const [madeFor, drawnFor] = [JSON.stringify([axis, points.color]), JSON.stringify(points.estimates)];
    if (madeFor !== this.#madeFor) this.#makePlot(axis, points.color);
    if (drawnFor !== this.#drawnFor) {
      const means = axis.values.map((_, point) => points.estimates[point]?.mean ?? null);
      this.#plot?.setData([risingNumbers(axis) ?? [...axis.values.keys()], means]);
    }
    [this.#madeFor, this.#drawnFor] = [madeFor, drawnFor];
    return this.#element;
  }

  #makePlot(axis: Axis, color: string): void {
    this.close();
    const style = axisStyle(this.#element);
    const names: uPlot.Axis = { splits: () => [...axis.values.keys()], values: () => axis.values };
    const highest = () => Math.max(0, ...(this.#points?.estimates ?? []).map(({ mean, error }) => mean + (error ?? 0)));
    const options: uPlot.Options = {
      width: 300,
      height: HEIGHT,
      padding: [8, 14, 0, 0],
      legend: { show: false },
      cursor: { x: false, y: false, drag: { x: false } },
      scales: {
        x: { time: false, range: (_, min, max) => [min - (max - min || 1) / 20, max + (max - min || 1) / 20] },
        y: { range: () => [0, 1.05 * highest() || 1] },
      },
      axes: [
        { ...style, ...(risingNumbers(axis) ? {} : names), size: 24, label: axis.variable.name, labelSize: 16 },
        { ...style, size: 46, values: (_, ticks) => ticks.map((tick) => `${uPlot.fmtNum(tick)}%`) },
      ],
      series: [{}, { stroke: color, width: 1.5, points: { show: true, size: 6, fill: color } }],
      hooks: { draw: [(plot) => this.#drawErrorBars(plot, color)] },
    };
    const plot = new uPlot(options, [[]], this.#element);
    plot.over.addEventListener("click", ({ offsetX }) => {
      const point = plot.posToIdx(offsetX);
      if (this.#points?.estimates[point]) this.#points.open(point);
    });
    // The buttons under it give the same numbers, and open the same runs.
    this.#element.setAttribute("aria-hidden", "true");
    [this.#plot, this.#observer] = [plot, fitToWidth(plot, this.#element)];
  }

  #drawErrorBars(plot: uPlot, color: string): void {
    const { ctx } = plot;
    const [weight, reach] = [devicePixelRatio, WHISKER * devicePixelRatio];
    ctx.fillStyle = color;
    for (const [point, { mean, error }] of (this.#points?.estimates ?? []).entries()) {
      if (!error) continue;
      const x = plot.valToPos(plot.data[0][point] ?? 0, "x", true);
      const [top, bottom] = [plot.valToPos(mean + error, "y", true), plot.valToPos(mean - error, "y", true)];
      ctx.fillRect(x - weight / 2, top, weight, bottom - top);
      for (const y of [top, bottom]) ctx.fillRect(x - reach, y - weight / 2, 2 * reach, weight);
    }
  }
}

/** The values, if they can be laid along a number line in their order. Others are spaced evenly. */
function risingNumbers({ variable, values }: Axis): number[] | undefined {
  const numbers = values.map(Number);
  const rises = numbers.every((number, index) => number > (numbers[index - 1] ?? Number.NEGATIVE_INFINITY));
  return variable.isNumber && rises ? numbers : undefined;
}
