// What the keys do.
import type { Command } from "../generated/pastlife-engine.js";

const LETTERS: Record<string, Command> = { p: "togglePlay", s: { step: { count: 1 } }, b: "stepBack" };
const ON_EDITABLE_BOARD: Record<string, Command> = {
  enter: "paintAtCursor",
  "+": { zoom: { factor: 1.5 } },
  "=": { zoom: { factor: 1.5 } },
  "-": { zoom: { factor: 1 / 1.5 } },
  0: "fit",
};
const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const STORAGE_KEY = "pastlife-letter-keys";

/**
 * Whether P, S and B are shortcuts. Speech input can press them by accident, so they can be turned off.
 * The choice is kept in the browser, or until a reload where storage is refused.
 */
class LetterKeys {
  #enabled: boolean | undefined;

  get enabled(): boolean {
    try {
      return this.#enabled ?? localStorage.getItem(STORAGE_KEY) !== "off";
    } catch {
      return true;
    }
  }

  set enabled(enabled: boolean) {
    this.#enabled = enabled;
    try {
      localStorage.setItem(STORAGE_KEY, enabled ? "on" : "off");
    } catch {
      // The choice still holds for this visit.
    }
  }
}

export const letterKeys = new LetterKeys();

/** Whether an event is for something that takes text. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  const textBoxes = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(textBoxes));
}

/** The key in lower case. On a layout with another alphabet, a letter counts as the Latin one in its place. */
export function keyName({ key = "", code }: KeyboardEvent): string {
  const isOtherAlphabet = /^[\p{Letter}\p{Mark}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherAlphabet ? code.replace("Key", "") : key).toLowerCase();
}

/** The command for a key, if it has one. `editable` allows those that select, paint, zoom and undo. */
export function commandFor(event: KeyboardEvent, editable: boolean): Command | undefined {
  if (event.defaultPrevented || event.altKey || isTyping(event)) return undefined;
  const key = keyName(event);
  if (event.ctrlKey || event.metaKey) return editable ? undoOrRedo(key, event.shiftKey) : undefined;
  const [target] = event.composedPath();
  // A dropdown uses letters to find an option.
  if (target instanceof HTMLSelectElement) return undefined;
  const onBoard = target instanceof HTMLCanvasElement ? boardCommand(key, event.shiftKey, editable) : undefined;
  const command = onBoard ?? (letterKeys.enabled ? LETTERS[key] : undefined);
  if (command !== "togglePlay" || !event.repeat) return command;
  // Holding the key down neither flickers between play and pause, nor scrolls the page.
  event.preventDefault();
  return undefined;
}

function undoOrRedo(key: string, shift: boolean): Command | undefined {
  if (key === "z") return shift ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

function boardCommand(key: string, shift: boolean, editable: boolean): Command | undefined {
  if (key === " ") return "togglePlay";
  if (!editable) return undefined;
  const [arrow, cells] = [ARROWS[key], shift ? 10 : 1];
  return arrow ? { moveCursor: { dx: arrow[0] * cells, dy: arrow[1] * cells } } : ON_EDITABLE_BOARD[key];
}
