// What a page had not yet stored when it was closed.
//
// Saving waits for the worker and for IndexedDB, and a page that is closing can wait for neither. So it writes what is
// on its way to localStorage, which is immediate, and the next page to open finishes the job. A page that is only hidden
// writes one too, since it may never run again. It holds its journal's lock while it lives, to keep other pages off.
import { Driver } from "../element/driver.js";
import type { Command, QueuedSave } from "../generated/pastlife-engine.js";
import { queued } from "./queue.js";
import { type ReturnPoint, returnTo } from "./return-points.js";
import type { BoardStore } from "./store.js";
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
  const visit = `${Date.now().toString(36)}${Math.random().toString(36).slice(1)}`;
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

/** Stores what a visit's journal has, unless its page is still open. Returns the point that its tab had come to. */
export async function recover(visit: string, store: BoardStore): Promise<ReturnPoint | undefined> {
  if (!visitsWithJournals().includes(visit)) return undefined;
  const work = () => {
    const journal = read<Journal>("localStorage", PREFIX + visit);
    return journal && finish(journal, store);
  };
  // A page that is served over plain HTTP has no locks. At worst, a board is then listed twice.
  if (!navigator.locks) return work();
  const signal = AbortSignal.timeout(PATIENCE);
  return navigator.locks.request(PREFIX + visit, { signal }, work).catch((error: unknown) => {
    if (error instanceof DOMException && signal.aborted) return undefined;
    throw error;
  });
}

/** This page may be closed too, so at every moment the journal holds what is left to do. */
async function finish(journal: Journal, store: BoardStore): Promise<ReturnPoint> {
  for (const save of journal.saves) await store.write(save);
  const done = { ...journal, saves: [], commands: [] };
  // Should the commands bring the engine down, they must not do so at every load.
  const rest = journal.commands.length > 0 ? await replay(journal, store).catch(() => done) : done;
  return writeJournal(rest) ? finish(rest, store) : rest.place;
}

/** Sends a journal's commands to a board that nobody sees. Returns a journal of what that asked to store. */
async function replay({ place: from, commands }: Journal, store: BoardStore): Promise<Journal> {
  const source = { experiment: from.experiment, text: undefined, guest: false };
  const driver = await Driver.open(source, { frame: () => {}, lost: () => {} });
  const rest: Journal = { place: from, saves: [], commands: [] };
  driver.keeping.onKeep = ({ saves, board, tab }) => {
    rest.saves.push(...saves.map(queued));
    rest.place = { ...from, board, tab };
  };
  try {
    await driver.change((session) => returnTo(from, session, store));
    const all: Command[] = [...commands, "release", "pause"];
    await Promise.allSettled(all.map((command) => driver.run(command)));
    return rest;
  } finally {
    driver.close();
  }
}
