// Moves the boards of the first storage format into My boards.
import { openDB } from "idb";
import type { BoardStore } from "./store.js";

interface FirstFormatRecord {
  experiment: string;
  step: number;
  time: number;
  /** Anything that Import reads. */
  document: Blob;
}

export async function moveFirstFormatBoards(store: BoardStore): Promise<void> {
  const database = await openDB("pastlife", undefined, { upgrade: (empty) => void empty.createObjectStore("boards") });
  try {
    for (const key of await database.getAllKeys("boards")) {
      const record: FirstFormatRecord | undefined = await database.get("boards", key);
      if (!record) continue;
      const { experiment, step, time, document } = record;
      const row = { revision: `${key}-${time}`, experiment, title: "An earlier board", name: null, step, time };
      await store.add({ ...row, picture: "" }, await document.text());
      await database.delete("boards", key);
    }
  } finally {
    database.close();
  }
}
