// Bringing work back: a stored board to where a tab left it, and a closed page's journal into the store.
import { Driver } from "../element/driver.js";
import type { RemoteSession } from "../engine/worker.js";
import type { Command } from "../generated/pastlife-engine.js";
import { type Journal, withAbandonedJournal, writeJournal } from "./journal.js";
import { queued } from "./queue.js";
import type { ReturnPoint } from "./return-points.js";
import type { BoardStore } from "./store.js";

export async function returnTo(point: ReturnPoint, session: RemoteSession, store: BoardStore): Promise<void> {
  if (point.board !== null) return store.open(point.board, session, point.tab);
  await session.load(JSON.stringify({ experiment: point.experiment }));
  await session.restoreTab(point.tab);
}

/** Stores what a visit's journal has, unless its page is still open. Returns the point that its tab had come to. */
export function recover(visit: string, store: BoardStore): Promise<ReturnPoint | undefined> {
  return withAbandonedJournal(visit, (journal) => finish(journal, store));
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
