// Copying text, which may still be on its way from the engine.
import type { Driver } from "../element/driver.js";

const REFUSED = "The browser did not allow copying. Select the text and copy it, or download it.";

/**
 * Copies text, and says at `place` what came of it. Call this straight from a click's handler, with no `await` before
 * it: Safari lets a page write to the clipboard only then.
 */
export async function copy(driver: Driver, place: string, what: string, text: string | Promise<string>): Promise<void> {
  const [made, written] = await Promise.allSettled([text, writeClipboard(Promise.resolve(text))]);
  if (made.status === "rejected") driver.report(made.reason, place);
  else if (written.status === "rejected") driver.report(new Error(REFUSED), place);
  else driver.notify({ text: `Copied ${what}.`, failed: false, place });
}

export async function writeClipboard(text: Promise<string>): Promise<void> {
  // Firefox has ClipboardItem only from version 127, and lets a page wait before it writes.
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((text) => new Blob([text], { type: "text/plain" }));
  // `copy` reports a text that could not be made, and the clipboard may never ask for this one.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
