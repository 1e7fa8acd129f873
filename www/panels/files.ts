// Files and the clipboard, in and out.
import type { Driver } from "../element/driver.js";

/** Opens text on a board, and says what came of it. Returns whether it opened. */
export async function open(driver: Driver, source: string | Blob, place?: string): Promise<boolean> {
  const name = source instanceof File ? `${source.name}: ` : "";
  try {
    if (typeof source !== "string") await driver.ask((board) => board.admit(source.size));
    const text = typeof source === "string" ? source : await source.text();
    // A run is replayed after it has opened, and that has a progress bar of its own.
    const note = await new Promise<string>((resolve, reject) => {
      driver.change((board) => board.load(text).then(resolve)).catch(reject);
    });
    driver.notify({ text: name + note, failed: false, place });
    return true;
  } catch (error) {
    driver.report(new Error(name + (error as Error).message), place);
    return false;
  }
}

/** Saves a file that is named for the experiment and `subject`. */
export function save(driver: Driver, subject: string, extension: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents]));
  link.download = `pastlife-${driver.experiment.id}-${subject}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** Returns whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
