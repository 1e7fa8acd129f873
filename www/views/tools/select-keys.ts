// Select's own keys, which follow Golly's where a browser allows. The arrows and Enter are the board's.
import { isTyping, keyName, letterKeys } from "../../element/keys.js";
import type { SelectCommand } from "../../generated/pastlife-engine.js";
import type { Stage } from "../parts.js";
import { copySelection, cutSelection, takeNextPaste } from "./select-clipboard.js";

const CHARACTERS: Record<string, SelectCommand> = {
  ">": "turn",
  "<": "turnBack",
  x: "flipLeftRight",
  y: "flipTopBottom",
  a: "advance",
  "%": "fill",
};

/** What a key does while Select is chosen, if anything. */
export function actionForKey(event: KeyboardEvent, stage: Stage): (() => void) | undefined {
  const [target] = event.composedPath();
  if (event.altKey || isTyping(event) || target instanceof HTMLSelectElement) return undefined;
  const [key, isOnBoard] = [keyName(event), target === stage.canvas];
  const { selection } = stage.driver.status;
  const [hasSelection, isHolding] = [selection || !stage.driver.settled, selection?.floating || selection?.spare];
  const sending = (command: SelectCommand | undefined) => command && (() => stage.driver.send({ select: command }));

  if (event.ctrlKey || event.metaKey) {
    if (event.shiftKey) return undefined;
    if (key === "a") return sending("all");
    // The key is left to the browser, whose paste event needs no permission. Pastlife's own pages always listen for it.
    if (key === "v" && stage.guest) takeNextPaste(stage);
    const meansText = !isOnBoard && Boolean(getSelection()?.toString());
    if (!hasSelection || meansText) return undefined;
    if (key === "c") return () => copySelection(stage);
    if (key === "x") return () => cutSelection(stage);
    return sending(key === " " ? "advance" : undefined);
  }
  if (!hasSelection) return undefined;
  if (key === "enter" && event.shiftKey && isOnBoard && isHolding) return sending("stamp");
  if (key === "escape") return sending("dismiss");
  if (key === "delete" || key === "backspace") return sending(event.shiftKey ? "clearOutside" : "clearInside");
  return isOnBoard || letterKeys.enabled ? sending(CHARACTERS[key]) : undefined;
}
