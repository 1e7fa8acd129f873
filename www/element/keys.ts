// What the keys do.
import type { Command } from "../generated/pastlife-engine.js";

const ANYWHERE: Record<string, Command> = { p: "togglePlay", s: { step: 1 }, b: "stepBack" };
const ON_BOARD: Record<string, Command> = {
  enter: "enter",
  "+": { zoom: 1.5 },
  "=": { zoom: 1.5 },
  "-": { zoom: 1 / 1.5 },
  0: "fit",
};
const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

/** Whether an event is for something that takes text. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  const typed = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(typed));
}

/** The command for a key, if it has one. `edits` allows those that select and paint. */
export function commandFor(event: KeyboardEvent, edits: boolean): Command | undefined {
  const key = event.key?.toLowerCase();
  if (event.defaultPrevented || event.altKey || isTyping(event)) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (!edits) return undefined;
    if (key === "z") return event.shiftKey ? "redo" : "undo";
    return key === "y" ? "redo" : undefined;
  }
  if (key === "p" && event.repeat) return undefined;
  if (!edits || !(event.composedPath()[0] instanceof HTMLCanvasElement)) return ANYWHERE[key];
  const [arrow, reach] = [ARROWS[key], event.shiftKey ? 10 : 1];
  return arrow ? { move: [arrow[0] * reach, arrow[1] * reach] } : (ON_BOARD[key] ?? ANYWHERE[key]);
}
