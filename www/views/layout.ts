// Which arrangement the workbench has. It depends on the element's own size, so an embedded one adapts as a page does.

/**
 * - `desk`: the legend and inspector, the board with all its controls, and the tabs, side by side.
 * - `tablet`: as `desk`, but the legend and inspector are a tab.
 * - `upright`: the board, one bar of buttons, and a sheet with everything else under them.
 * - `sideways`: as `upright`, but the bar and the sheet are beside the board.
 */
export type Layout = "desk" | "tablet" | "upright" | "sideways";

export function layoutFor(width: number, height: number): Layout {
  if (width < height * 1.1 || width < 480) return "upright";
  if (width < 940 || height < 520) return "sideways";
  return width < 1240 ? "tablet" : "desk";
}

/** Whether only Play, Step and the tools fit with the board, so that its other controls go in the sheet. */
export function isSmall(layout: Layout): boolean {
  return layout === "upright" || layout === "sideways";
}
