// What every uPlot chart has in common.
import type uPlot from "uplot";
import plotStyles from "uplot/dist/uPlot.min.css" with { type: "text" };
import { addStyles } from "../views/styles.js";

/** The color of an element's text. */
export function textColor(element: Element): string {
  return getComputedStyle(element).color || "gray";
}

/** A quiet axis, for a plot in `element`. */
export function axisStyle(element: Element): uPlot.Axis {
  return { stroke: () => textColor(element), grid: { stroke: "#8883", width: 1 }, ticks: { show: false }, gap: 4 };
}

/** Keeps a plot as wide as the element that holds it, until the observer is disconnected. */
export function fitToWidth(plot: uPlot, element: Element): ResizeObserver {
  const observer = new ResizeObserver(() => {
    const root = element.getRootNode();
    if (root instanceof ShadowRoot) addStyles(root, plotStyles);
    if (element.clientWidth) plot.setSize({ width: element.clientWidth, height: plot.height });
  });
  observer.observe(element);
  return observer;
}
