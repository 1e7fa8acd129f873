// Copy, Cut and Paste. They use the system's clipboard, and still work within the page where that is refused.
import type { Driver } from "../../element/driver.js";
import type { Command } from "../../generated/pastlife-engine.js";
import { writeClipboard } from "../../panels/clipboard.js";
import { open } from "../../panels/files.js";
import type { Stage } from "../parts.js";

const COPIED = "Copied as a clip.";
const COPIED_HERE = "The browser did not allow copying, so only the Paste button on this page has it.";
const NOTHING_TO_PASTE =
  "There is nothing to paste, or the browser did not allow it. Copy a clip or a Life pattern, and press Ctrl+V.";
const WHOLE_BOARD = "The clipboard holds a whole board, which cannot join this one. To open it, use Import.";

/** What was last copied on this page, and whether the system's clipboard took it. */
let lastCopied: { text: string; isShared: boolean } | undefined;

/** Call it straight from an event's handler, as Safari requires. */
export function copySelection({ driver }: Stage): Promise<void> {
  return putOnClipboard(
    driver,
    driver.ask((session) => session.copy()),
  );
}

/** It does not wait for the clipboard, since by then something else may be selected. */
export function cutSelection({ driver }: Stage): Promise<void> {
  const command: Command = { select: "clearInside" };
  const clip = driver.submit(
    async (session) => {
      const text = await session.copy();
      await session.command(command);
      return text;
    },
    { command, holdsOthers: true },
  );
  return putOnClipboard(driver, clip);
}

async function putOnClipboard(driver: Driver, clip: Promise<string>): Promise<void> {
  const [made, written] = await Promise.allSettled([clip, writeClipboard(clip)]);
  if (made.status === "rejected") return driver.report(made.reason);
  lastCopied = { text: made.value, isShared: written.status === "fulfilled" };
  driver.notify({ text: lastCopied.isShared ? COPIED : COPIED_HERE, failed: false });
}

/** It never opens another board. If a link has been copied since the last clip, it pastes that clip. */
export async function pasteClipboard({ driver }: Stage): Promise<void> {
  const shared = lastCopied?.isShared === false ? "" : await readClipboard().catch(() => "");
  const isWholeBoard = shared && (await driver.ask((session) => session.isWholeBoard(shared)).catch(() => false));
  const text = (!isWholeBoard && shared) || lastCopied?.text;
  if (text) await open(driver, text, { joins: true });
  else driver.report(new Error(isWholeBoard ? WHOLE_BOARD : NOTHING_TO_PASTE));
}

/** Takes the paste event that a key is about to cause. Browsers differ on which element gets it. */
export function takeNextPaste({ driver }: Stage): void {
  const pressed = new AbortController();
  const take = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text") || lastCopied?.text;
    event.preventDefault();
    pressed.abort();
    if (text) open(driver, text, { joins: true });
  };
  addEventListener("paste", take, { capture: true, signal: pressed.signal });
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => pressed.abort(), { capture: true, signal: pressed.signal });
  }
}

/** It rejects where there is no clipboard to read, as on a page that is not secure. */
async function readClipboard(): Promise<string> {
  return navigator.clipboard.readText();
}
