// Select's own keys, which follow Golly's where a browser allows. The arrows and Enter are the board's.
import { isTyping, keyName, letterKeys } from "../../element/keys.js";
import type { SelectCommand } from "../../generated/pastlife-engine.js";
import type { Stage } from "../parts.js";
import { copySelection, cutSelection, pasteClipboard } from "./select-clipboard.js";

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
  const hasSelection = Boolean(stage.driver.status.selection) || !stage.driver.settled;
  const sending = (command: SelectCommand | undefined) => command && (() => stage.driver.send({ select: command }));

  if (event.ctrlKey || event.metaKey) {
    if (event.shiftKey) return undefined;
    if (key === "a") return sending("all");
    // A page has its own handler for the paste event, which needs no permission.
    if (key === "v") return stage.guest ? () => pasteClipboard(stage) : undefined;
    const meansText = !isOnBoard && Boolean(getSelection()?.toString());
    if (!hasSelection || meansText) return undefined;
    if (key === "c") return () => copySelection(stage);
    if (key === "x") return () => cutSelection(stage);
    return sending(key === " " ? "advance" : undefined);
  }
  if (!hasSelection) return undefined;
  if (key === "escape") return sending("dismiss");
  if (key === "delete" || key === "backspace") return sending(event.shiftKey ? "clearOutside" : "clearInside");
  return isOnBoard || letterKeys.enabled ? sending(CHARACTERS[key]) : undefined;
}
