// The run's counts over time, drawn by uPlot.
import uPlot from "uplot";
import type { Driver } from "../element/driver.js";
import type { Description, Status } from "../generated/pastlife-engine.js";
import { axisStyle, fitToWidth, textColor } from "./plot.js";

const HEIGHT = 220;
/** The milliseconds between updates during play. */
const REFRESH_INTERVAL = 150;
const shortNumber = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 4 });

/** The series that comes after the experiment's own. It has values only where the board has a twin. */
export const DIFFERENCE = { name: "Cells that differ", color: "#ffb347" };

/** A panel's chart, which is made again when the board or its experiment changes. */
export class CountsPlotSlot {
  #chart: CountsPlot | undefined;

  constructor(private readonly options: CountsPlotOptions = {}) {}

  /** The chart of a board, which is kept up to date while it is visible. */
  of(driver: Driver, visible: boolean): CountsPlot {
    if (!this.#chart?.isOf(driver)) {
      this.#chart?.close();
      this.#chart = new CountsPlot(driver, this.options);
    }
    if (visible) this.#chart.refresh();
    return this.#chart;
  }

  close(): void {
    this.#chart?.close();
    this.#chart = undefined;
  }
}

interface CountsPlotOptions {
  showsOnlyDifference?: boolean;
}

class CountsPlot {
  readonly element = Object.assign(document.createElement("div"), { className: "chart" });
  readonly #experiment: Description;
  readonly #plot: uPlot;
  readonly #observer: ResizeObserver;
  #drawn: Status | undefined;
  #drawnAt = 0;

  constructor(
    private readonly driver: Driver,
    { showsOnlyDifference }: CountsPlotOptions,
  ) {
    this.#experiment = driver.experiment;
    const axis: uPlot.Axis = {
      ...axisStyle(this.element),
      values: (_, ticks) => ticks.map(shortNumber.format),
    };
    const line = (stroke: string) => ({ stroke, width: 1.5, points: { show: false } });
    const options: uPlot.Options = {
      width: 300,
      height: HEIGHT,
      padding: [8, 14, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      scales: {
        x: { time: false, range: (_, min, max) => [min, Math.max(max, min + 10)] },
        y: { range: (_, __, max) => [0, max || 1] },
      },
      axes: [
        { ...axis, size: 24 },
        { ...axis, size: 42 },
      ],
      series: [
        {},
        ...driver.experiment.series.map(({ color }) => ({ ...line(color), show: !showsOnlyDifference })),
        line(DIFFERENCE.color),
      ],
      hooks: { draw: [(plot) => this.#markCurrentStep(plot, textColor(this.element))] },
    };
    const plot = new uPlot(options, [[]], this.element);
    plot.over.addEventListener("click", ({ offsetX }) =>
      driver.send({ seek: { step: Math.round(plot.posToVal(offsetX, "x")) } }),
    );
    this.element.setAttribute("role", "img");
    this.element.setAttribute("aria-label", "The counts over time. Export CSV, under Chart, gives the same numbers.");
    this.#plot = plot;
    this.#observer = fitToWidth(plot, this.element);
  }

  isOf(driver: Driver): boolean {
    return driver === this.driver && driver.experiment === this.#experiment;
  }

  close(): void {
    this.#observer.disconnect();
    this.#plot.destroy();
  }

  shows(series: number): boolean {
    return this.#plot.series[series + 1]?.show ?? false;
  }

  toggle(series: number): void {
    this.#plot.setSeries(series + 1, { show: !this.shows(series) });
  }

  async refresh(): Promise<void> {
    const { status } = this.driver;
    const moving = status.playing || status.journey;
    if (status === this.#drawn || (moving && performance.now() - this.#drawnAt < REFRESH_INTERVAL)) return;
    [this.#drawn, this.#drawnAt] = [status, performance.now()];
    const data = await this.driver.ask((session) => session.chart()).catch(() => undefined);
    if (data?.length === this.#plot.series.length) this.#plot.setData(data);
  }

  #markCurrentStep({ ctx, bbox }: uPlot, color: string): void {
    ctx.fillStyle = color;
    const x = this.#plot?.valToPos(this.driver.status.step, "x", true) ?? Number.NaN;
    ctx.fillRect(Math.min(x, bbox.left + bbox.width), bbox.top, devicePixelRatio, bbox.height);
  }
}
