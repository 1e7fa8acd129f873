// The objects that a person has kept in their library, in IndexedDB.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Browsers hold these for good, so what one release stores, every later one must open. */
export interface KeptObject {
  clip: string;
  experiment: string;
  name: string;
  time: number;
}

interface Schema extends DBSchema {
  objects: { key: string; value: KeptObject };
}

const NAME = "pastlife-objects";

/** Every listener gets a message when the objects have changed, in this tab or in another. */
export function watchKeptObjects(listener: () => void, signal: AbortSignal): void {
  const channel = new BroadcastChannel(NAME);
  channel.addEventListener("message", listener);
  signal.addEventListener("abort", () => channel.close());
}

export function allKeptObjects(): Promise<KeptObject[]> {
  return withDatabase((database) => database.getAll("objects"));
}

/** Those of one experiment, newest first. */
export async function keptObjects(experiment: string): Promise<KeptObject[]> {
  const all = await allKeptObjects();
  return all.filter((object) => object.experiment === experiment).sort((a, b) => b.time - a.time);
}

/** Adds an object, or replaces the one with the same clip. */
export function keepObject(object: KeptObject): Promise<void> {
  return change((database) => database.put("objects", object));
}

export function forgetObject({ clip }: KeptObject): Promise<void> {
  return change((database) => database.delete("objects", clip));
}

async function change(work: (database: IDBPDatabase<Schema>) => Promise<unknown>): Promise<void> {
  await withDatabase(work);
  const channel = new BroadcastChannel(NAME);
  channel.postMessage("change");
  channel.close();
}

async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const upgrade = (database: IDBPDatabase<Schema>) => database.createObjectStore("objects", { keyPath: "clip" });
  const database = await openDB<Schema>(NAME, 1, { upgrade });
  return work(database).finally(() => database.close());
}
