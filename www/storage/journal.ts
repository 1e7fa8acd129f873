// What a page had not yet stored when it was closed.
//
// Saving waits for the worker and for IndexedDB, and a page that is closing can wait for neither. So it writes what is
// on its way to localStorage, which is immediate, and the next page to open finishes the job.
import { Driver } from "../element/driver.js";
import type { Command } from "../generated/pastlife-engine.js";
import { type Place, returnTo } from "./place.js";
import type { SaveQueue } from "./queue.js";
import type { BoardStore, WholeSave } from "./store.js";
import { keys, read, remove, write } from "./web-storage.js";

export interface Journal {
  place: Place;
  saves: WholeSave[];
  /** What the person did after that, which the engine had not yet answered. */
  commands: Command[];
}

const PREFIX = "pastlife-journal-";

export function writeJournal(journal: Journal): void {
  if (journal.saves.length + journal.commands.length === 0) forgetJournal(journal.place.visit);
  else write("localStorage", PREFIX + journal.place.visit, journal);
}

export function forgetJournal(visit: string): void {
  remove("localStorage", PREFIX + visit);
}

export function readJournals(): Journal[] {
  const own = keys("localStorage").filter((key) => key.startsWith(PREFIX));
  return own.flatMap((key) => read<Journal>("localStorage", key) ?? []);
}

/** Stores what a journal has. Returns the place that its tab had come to. */
export async function recover(journal: Journal, store: BoardStore, queue: SaveQueue): Promise<Place> {
  for (const save of journal.saves) await store.write(save);
  // Should its commands bring the engine down, they must not do so at every load.
  forgetJournal(journal.place.visit);
  if (journal.commands.length === 0) return journal.place;

  let { place } = journal;
  const source = { experiment: place.experiment, text: undefined, guest: false };
  const driver: Driver = await Driver.open(source, { frame: () => {}, lost: () => {} });
  driver.onKeep = ({ saves, board, tab }) => {
    for (const save of saves) queue.add(save);
    place = { ...place, board, tab };
  };
  try {
    await driver.change((board) => returnTo(journal.place, board, store));
    const commands: Command[] = [...journal.commands, "release", "pause"];
    await Promise.allSettled(commands.map((command) => driver.run(command)));
    await queue.flush();
    return place;
  } finally {
    driver.close();
  }
}
