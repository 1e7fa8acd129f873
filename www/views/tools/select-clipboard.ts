// Copy, Cut and Paste. They use the system's clipboard, and still work within the page where that is refused.
import { writeClipboard } from "../../panels/clipboard.js";
import { open } from "../../panels/files.js";
import type { Stage } from "../parts.js";

const COPIED = "Copied as a clip.";
const COPIED_HERE = "The browser did not allow copying, so only the Paste button on this page has it.";
const NOTHING_TO_PASTE =
  "There is nothing to paste, or the browser did not allow it. Copy a clip or a Life pattern, and press Ctrl+V.";

/** What was last copied on this page, and whether the system's clipboard took it. */
let lastCopied: { text: string; isShared: boolean } | undefined;

/** Resolves to whether there was a clip. Call it straight from an event's handler, as Safari requires. */
export async function copySelection({ driver }: Stage): Promise<boolean> {
  const clip = driver.ask((board) => board.copy());
  const [made, written] = await Promise.allSettled([clip, writeClipboard(clip)]);
  if (made.status === "rejected") {
    driver.report(made.reason);
    return false;
  }
  lastCopied = { text: made.value, isShared: written.status === "fulfilled" };
  driver.notify({ text: lastCopied.isShared ? COPIED : COPIED_HERE, failed: false });
  return true;
}

export async function cutSelection(stage: Stage): Promise<void> {
  if (await copySelection(stage)) stage.driver.send({ select: "clearInside" });
}

export async function pasteClipboard({ driver }: Stage): Promise<void> {
  const shared = lastCopied?.isShared === false ? "" : await readClipboard().catch(() => "");
  const text = shared || lastCopied?.text;
  if (text) await open(driver, text, { joins: true });
  else driver.report(new Error(NOTHING_TO_PASTE));
}

/** It rejects where there is no clipboard to read, as on a page that is not secure. */
async function readClipboard(): Promise<string> {
  return navigator.clipboard.readText();
}
