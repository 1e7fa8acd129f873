// What a page had not yet stored when it was closed.
//
// Saving waits for the worker and for IndexedDB, and a page that is closing can wait for neither. So it writes what is
// on its way to localStorage, which is immediate, and the next page to open finishes the job. A page that is only hidden
// writes one too, since it may never run again. It holds its journal's lock while it lives, to keep other pages off.
import { uniqueId } from "../engine/unique-id.js";
import type { Command, QueuedSave } from "../generated/pastlife-engine.js";
import type { ReturnPoint } from "./return-points.js";
import { keys, read, remove, write } from "./web-storage.js";

/** What one release stores, every later one must read. */
export interface Journal {
  place: ReturnPoint;
  saves: QueuedSave<string>[];
  /** What the person did after that, which the engine had not yet answered. */
  commands: Command[];
}

const PREFIX = "pastlife-journal-";
/** The milliseconds to wait for a journal's lock. On a reload, the old page may still be going. */
const PATIENCE = 2000;

/** Returns the name of this load of the page, whose journal no other page will touch while it lives. */
export function beginVisit(): string {
  const visit = uniqueId();
  navigator.locks?.request(PREFIX + visit, () => new Promise(() => {})).catch(() => {});
  return visit;
}

/** An empty journal is removed. Returns whether there is one now. */
export function writeJournal(journal: Journal): boolean {
  const [key, isEmpty] = [PREFIX + journal.place.visit, journal.saves.length + journal.commands.length === 0];
  if (isEmpty) remove("localStorage", key);
  else write("localStorage", key, journal);
  return !isEmpty;
}

export function visitsWithJournals(): string[] {
  return keys("localStorage", PREFIX).map((key) => key.slice(PREFIX.length));
}

/** The saves in every journal, whether or not its page is still open. */
export function journaledSaves(): QueuedSave<string>[] {
  return visitsWithJournals().flatMap((visit) => readJournal(visit)?.saves ?? []);
}

function readJournal(visit: string): Journal | undefined {
  return read("localStorage", PREFIX + visit);
}

/** Gives a visit's journal to `use`, unless it has none or its page is still open. No other page has it meanwhile. */
export async function withAbandonedJournal<T>(
  visit: string,
  use: (journal: Journal) => Promise<T>,
): Promise<T | undefined> {
  if (!visitsWithJournals().includes(visit)) return undefined;
  const work = () => {
    const journal = readJournal(visit);
    return journal && use(journal);
  };
  // A page that is served over plain HTTP has no locks. At worst, a board is then listed twice.
  if (!navigator.locks) return work();
  const signal = AbortSignal.timeout(PATIENCE);
  return navigator.locks.request(PREFIX + visit, { signal }, work).catch((error: unknown) => {
    if (error instanceof DOMException && signal.aborted) return undefined;
    throw error;
  });
}
