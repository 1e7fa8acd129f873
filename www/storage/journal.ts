// What a page had not yet stored when it was closed.
//
// Saving waits for the worker and for IndexedDB, and a page that is closing can wait for neither. So it writes what is
// on its way to localStorage, which is immediate, and the next page to open finishes the job.
import { Driver } from "../element/driver.js";
import type { Command, Keep } from "../generated/pastlife-engine.js";
import { type Place, returnTo } from "./place.js";
import { SaveQueue } from "./queue.js";
import type { BoardStore, WholeSave } from "./store.js";
import { keys, read, remove, write } from "./web-storage.js";

export interface Journal {
  place: Place;
  saves: WholeSave[];
  /** What the person did after that, which the engine had not yet answered. */
  commands: Command[];
}

const PREFIX = "pastlife-journal-";

/** An empty journal is removed. */
export function writeJournal(journal: Journal): void {
  const key = PREFIX + journal.place.visit;
  if (journal.saves.length + journal.commands.length === 0) remove("localStorage", key);
  else write("localStorage", key, journal);
}

export function readJournals(): Journal[] {
  return keys("localStorage", PREFIX).flatMap((key) => read<Journal>("localStorage", key) ?? []);
}

/**
 * Stores what a journal has, and returns the place that its tab had come to. This page may be closed too, so at every
 * moment the journal holds what is left to do.
 */
export async function recover(journal: Journal, store: BoardStore): Promise<Place> {
  for (const save of journal.saves) await store.write(save);
  let { place, commands } = journal;
  const writeWhatIsLeft = () => writeJournal({ place, saves: queue.unstored, commands });
  const queue = new SaveQueue(store, writeWhatIsLeft);
  if (commands.length > 0) {
    // Should the commands bring the engine down, they must not do so at every load.
    const keeps = await replay(journal, store).catch(() => []);
    for (const { saves, board, tab } of keeps) {
      for (const save of saves) queue.add(save);
      place = { ...place, board, tab };
    }
    commands = [];
  }
  writeWhatIsLeft();
  await queue.flush();
  return place;
}

/** Sends a journal's commands to a board that nobody sees. Returns what that asked to store. */
async function replay({ place, commands }: Journal, store: BoardStore): Promise<Keep[]> {
  const source = { experiment: place.experiment, text: undefined, guest: false };
  const driver = await Driver.open(source, { frame: () => {}, lost: () => {} });
  const keeps: Keep[] = [];
  driver.onKeep = (keep) => keeps.push(keep);
  try {
    await driver.change((session) => returnTo(place, session, store));
    const all: Command[] = [...commands, "release", "pause"];
    await Promise.allSettled(all.map((command) => driver.run(command)));
    return keeps;
  } finally {
    driver.close();
  }
}
