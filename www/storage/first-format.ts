// Moves the boards of the first storage format into My boards.
import { type IDBPDatabase, openDB } from "idb";
import type { BoardStore } from "./store.js";

interface FirstFormatRecord {
  experiment: string;
  step: number;
  time: number;
  /** Anything that Import reads. */
  document: Blob;
}

/** It rejects where there is no such database, which opening would otherwise create. */
function openExisting(name: string): Promise<IDBPDatabase> {
  return openDB(name, undefined, {
    upgrade(_database, _from, _to, creation) {
      creation.done.catch(() => {});
      creation.abort();
    },
  });
}

export async function moveFirstFormatBoards(store: BoardStore): Promise<void> {
  const database = await openExisting("pastlife");
  const move = async (key: IDBValidKey) => {
    const { experiment, step, time, document }: FirstFormatRecord = await database.get("boards", key);
    const label = { name: "An earlier board", revision: `${key}-${time}`, time, picture: "" };
    await store.add({ label, experiment, step, opening: await document.text() });
    await database.delete("boards", key);
  };
  try {
    await Promise.allSettled((await database.getAllKeys("boards")).map(move));
  } finally {
    database.close();
  }
}
