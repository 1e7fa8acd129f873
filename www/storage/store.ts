// My boards in IndexedDB. What to store, and when, is decided by the engine.
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Content, Row, Save } from "../generated/pastlife-engine.js";

/** Browsers hold these for good, so what one release stores, every later one must open. */
export interface BoardRow extends Row {
  experiment: string;
  /** What to call it if it has no name. */
  title: string;
  step: number;
  /** A `data:` URL, or "" if it has none. */
  picture: string;
}

/** They are strings, since WebKit's private windows refuse a Blob. */
export interface BoardTexts {
  opening: string;
  replay?: string | undefined;
  shortcut?: string | undefined;
}

export type StoredBoard = { row: BoardRow } & BoardTexts;

/** A save with its picture as a URL, and the time at which it was made. */
export interface WholeSave extends Omit<Save, "picture"> {
  picture: string;
  time: number;
}

interface Schema extends DBSchema {
  rows: { key: string; value: BoardRow };
  texts: { key: [id: string, part: keyof BoardTexts]; value: string };
}

const NAME = "pastlife-boards";
const PARTS = ["opening", "replay", "shortcut"] as const;

/** It fires `change` when the list has changed, in this tab or in another. */
export class BoardStore extends EventTarget {
  #database: Promise<IDBPDatabase<Schema>> | undefined;
  /** The opening that was written last, which need not be written again. */
  #lastOpening: { id: string; text: string } | undefined;
  readonly #otherTabs = new BroadcastChannel(NAME);

  constructor() {
    super();
    this.#otherTabs.addEventListener("message", () => this.dispatchEvent(new Event("change")));
  }

  async rows(): Promise<BoardRow[]> {
    return (await this.#open()).getAll("rows");
  }

  async row(id: string): Promise<BoardRow | undefined> {
    return (await this.#open()).get("rows", id);
  }

  async read(id: string): Promise<StoredBoard | undefined> {
    const transaction = (await this.#open()).transaction(["rows", "texts"]);
    const texts = Promise.all(PARTS.map((part) => transaction.objectStore("texts").get([id, part])));
    const [row, [opening, replay, shortcut]] = await Promise.all([transaction.objectStore("rows").get(id), texts]);
    return row && opening !== undefined ? { row, opening, replay, shortcut } : undefined;
  }

  async write({ version, step, shortcut, picture, content, time }: WholeSave): Promise<void> {
    const { id, revision } = version;
    await this.#change(async (rows, texts) => {
      const stored = await rows.get(id);
      // A journal may repeat a save that went in after all. The board may have been deleted or replaced since.
      if (content && stored?.revision === revision) return;
      if (content) {
        const { experiment, title, isListed, replaces } = content;
        const replaced = replaces ? await rows.get(replaces.id) : undefined;
        if (replaced && replaced.revision === replaces?.revision)
          await rows.put({ ...replaced, isListed: false, time });
        const name = stored?.name ?? replaced?.name ?? content.name;
        await rows.put({ id, revision, experiment, title, name, isListed, step, picture, time });
        if (content.opening !== null && !(stored && this.hasOpening(id, content))) {
          await texts.put(content.opening, [id, "opening"]);
        }
        await texts.put(content.replay, [id, "replay"]);
      } else if (stored?.revision === revision) {
        await rows.put({ ...stored, step, picture: picture || stored.picture });
      } else {
        return;
      }
      await (shortcut === null ? texts.delete([id, "shortcut"]) : texts.put(shortcut, [id, "shortcut"]));
    });
    if (content?.opening) this.#lastOpening = { id, text: content.opening };
  }

  /** Whether the opening of this content is known to be in the store. */
  hasOpening(id: string, { opening }: Content): boolean {
    return this.#lastOpening?.id === id && this.#lastOpening.text === opening;
  }

  /** Lists a board from elsewhere, unless that revision of it is listed already. Returns whether it was new. */
  async add(board: Omit<BoardRow, "id" | "isListed">, opening: string): Promise<boolean> {
    let isNew = false;
    await this.#change(async (rows, texts) => {
      isNew = !(await rows.getAll()).some(({ revision, isListed }) => isListed && revision === board.revision);
      if (!isNew) return;
      const id = `added-${board.revision}`;
      await rows.put({ ...board, id, isListed: true });
      await texts.put(opening, [id, "opening"]);
    });
    return isNew;
  }

  update(id: string, changes: Partial<BoardRow>): Promise<void> {
    return this.#change(async (rows) => {
      const row = await rows.get(id);
      if (row) await rows.put({ ...row, ...changes });
    });
  }

  /** Removes boards for good. One that has come back to the list meanwhile stays. */
  discard(ids: string[]): Promise<void> {
    return this.#change(async (rows, texts) => {
      for (const id of ids) {
        if ((await rows.get(id))?.isListed) continue;
        await Promise.all([rows.delete(id), ...PARTS.map((part) => texts.delete([id, part]))]);
      }
    });
  }

  /** Does all of `work` or none of it, and tells every tab. */
  async #change(work: (rows: Store<"rows">, texts: Store<"texts">) => Promise<void>): Promise<void> {
    const transaction = (await this.#open()).transaction(["rows", "texts"], "readwrite");
    const working = work(transaction.objectStore("rows"), transaction.objectStore("texts")).catch((error: unknown) => {
      // A call that throws, unlike a request that fails, would let the transaction's other requests through.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    await Promise.all([working, transaction.done]);
    this.dispatchEvent(new Event("change"));
    this.#otherTabs.postMessage("change");
  }

  /** After a failure, or if the browser has closed the database, the next call opens it again. */
  #open(): Promise<IDBPDatabase<Schema>> {
    const forget = () => {
      this.#database = undefined;
    };
    this.#database ??= openDB<Schema>(NAME, 1, {
      upgrade(database) {
        database.createObjectStore("rows", { keyPath: "id" });
        database.createObjectStore("texts");
      },
      terminated: forget,
    });
    this.#database.catch(forget);
    return this.#database;
  }
}

type Store<Name extends "rows" | "texts"> = IDBPObjectStore<Schema, ("rows" | "texts")[], Name, "readwrite">;
