// A board's files, in and out.
import type { Driver } from "../element/driver.js";
import { textOf } from "../engine/text.js";
import type { RemoteSession } from "../engine/worker.js";
import { download } from "./download.js";

interface OpenOptions {
  /** Where the notice goes. */
  place?: string;
  /** Only a failure is worth a notice. */
  quietly?: boolean;
  /** Whether a clip or a pattern joins the board while Select is chosen, instead of taking its place. */
  joins?: boolean;
}

/** Opens text on a board, and says what came of it. Returns whether it opened. */
export async function open(driver: Driver, source: string | Blob, options: OpenOptions = {}): Promise<boolean> {
  const { place, quietly, joins } = options;
  const name = source instanceof File ? `${source.name}: ` : "";
  try {
    const load = async (session: RemoteSession) => {
      if (typeof source !== "string") await session.checkSize(source.size);
      const text = typeof source === "string" ? source : await textOf(source);
      return joins ? session.paste(text) : session.load(text);
    };
    // A key that is pressed while a file is being read is meant for the new board.
    const note = await driver.submit(load, { holdsOthers: true });
    driver.notify(quietly || !note ? undefined : { text: name + note, failed: false, place });
    return true;
  } catch (error) {
    driver.report(new Error(name + (error as Error).message), place);
    return false;
  }
}

/** Reads the board to pass it on. What floats is placed first, since it is part of what the person sees. */
export async function readBoard<T>(driver: Driver, read: (session: RemoteSession) => Promise<T>): Promise<T> {
  if (driver.status.selection?.floating) await driver.run({ select: "place" });
  return driver.ask(read);
}

/** The same, with a subject that names the Step that it was at, which during play is past the one on show. */
export async function capture(
  driver: Driver,
  read: (session: RemoteSession) => Promise<string>,
): Promise<{ subject: string; text: string }> {
  const [step, text] = await readBoard(driver, (session) => Promise.all([session.generation(), read(session)]));
  return { subject: `step-${step}`, text };
}

/** Saves a file that is named for the experiment and `subject`. Returns its name. */
export function save(driver: Driver, subject: string, extension: string, contents: BlobPart): string {
  const name = `pastlife-${driver.experiment.id}-${subject}.${extension}`;
  download(name, contents);
  return name;
}

/** Saves all that a link would hold, for a board that is too large for one. Resolves to the file's name. */
export async function saveBoardOnShow(driver: Driver): Promise<string> {
  const { subject, text } = await capture(driver, (session) => session.document());
  return save(driver, `run-to-${subject}`, "json", text);
}
