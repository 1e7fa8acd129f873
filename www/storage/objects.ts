// The objects that a person has kept in their library, in IndexedDB.
import type { DBSchema } from "idb";
import type { FiledObject } from "../generated/pastlife-tools.js";
import { askToPersist, Database } from "./database.js";

/** Browsers hold these for good, so what one release stores, every later one must open. */
export interface KeptObject extends FiledObject {
  experiment: string;
}

interface Schema extends DBSchema {
  objects: { key: string; value: KeptObject };
}

class ObjectStore extends Database<Schema> {
  constructor() {
    super("pastlife-objects", (empty) => empty.createObjectStore("objects", { keyPath: "clip" }));
  }

  /** Newest first. */
  async all(): Promise<KeptObject[]> {
    const objects = await this.reading((transaction) => transaction.objectStore("objects").getAll());
    return objects.sort((a, b) => b.time - a.time);
  }

  /** An object that is kept already changes only in its name, and only if this one was named later. */
  keep(object: KeptObject): Promise<"added" | "renamed" | "known"> {
    askToPersist();
    return this.writing(async (transaction) => {
      const objects = transaction.objectStore("objects");
      const kept = await objects.get(object.clip);
      if (kept && (object.namedAt ?? 0) <= (kept.namedAt ?? 0)) return "known";
      await objects.put({ ...object, time: kept?.time ?? object.time });
      return kept ? "renamed" : "added";
    });
  }

  rename(clip: string, name: string): Promise<void> {
    return this.writing(async (transaction) => {
      const kept = await transaction.objectStore("objects").get(clip);
      if (kept) await transaction.objectStore("objects").put({ ...kept, name, namedAt: Date.now() });
    });
  }

  forget(clip: string): Promise<void> {
    return this.writing((transaction) => transaction.objectStore("objects").delete(clip));
  }
}

let shared: ObjectStore | undefined;

/** It is made at the first call, so that an embed, which keeps nothing, opens no channel. */
export function objectStore(): ObjectStore {
  shared ??= new ObjectStore();
  return shared;
}

/** The kept objects, for a panel. From the first look until `close`, it calls `update` whenever they have changed. */
export class WatchedObjects {
  #all: KeptObject[] = [];
  #stop: (() => void) | undefined;

  constructor(private readonly update: () => void) {}

  get all(): KeptObject[] {
    this.#stop ??= objectStore().watch(async () => {
      // Where the browser refuses storage, the rest of a panel is still of use.
      this.#all = await objectStore()
        .all()
        .catch(() => this.#all);
      this.update();
    });
    return this.#all;
  }

  close(): void {
    this.#stop?.();
    this.#stop = undefined;
  }
}
