// Files and the clipboard, in and out.
import type { Remote } from "comlink";
import type { Driver } from "../element/driver.js";
import type { Board } from "../engine/worker.js";

interface Manner {
  /** Where the notice goes. */
  place?: string;
  /** Only a failure is worth a notice. */
  quietly?: boolean;
}

/** Opens text on a board, and says what came of it. Returns whether it opened. */
export async function open(driver: Driver, source: string | Blob, { place, quietly }: Manner = {}): Promise<boolean> {
  const name = source instanceof File ? `${source.name}: ` : "";
  try {
    if (typeof source !== "string") await driver.ask((board) => board.admit(source.size));
    const text = typeof source === "string" ? source : await source.text();
    const note = await driver.submit((board) => board.load(text));
    driver.notify(quietly ? undefined : { text: name + note, failed: false, place });
    return true;
  } catch (error) {
    driver.report(new Error(name + (error as Error).message), place);
    return false;
  }
}

/** Reads the board, with a subject that names the Step that it was at, which during play is past the one on show. */
export async function capture(
  driver: Driver,
  read: (board: Remote<Board>) => Promise<string>,
): Promise<{ subject: string; text: string }> {
  const [step, text] = await driver.ask((board) => Promise.all([board.generation(), read(board)]));
  return { subject: `step-${step}`, text };
}

/** Saves a file that is named for the experiment and `subject`. */
export function save(driver: Driver, subject: string, extension: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents]));
  link.download = `pastlife-${driver.experiment.id}-${subject}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** Copies text, and says at `place` what came of it. */
export async function copy(driver: Driver, place: string, what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    driver.notify({ text: `Copied ${what}.`, failed: false, place });
  } catch {
    driver.report(new Error("The browser did not allow copying. Select the text and copy it, or download it."), place);
  }
}
