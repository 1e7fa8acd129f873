// My boards in IndexedDB. This reads and writes, and the engine decides what.
import type { DBSchema } from "idb";
import type { RemoteSession } from "../engine/worker.js";
import type { Addition, FiledBoard, QueuedSave, Row, TabState } from "../generated/pastlife-engine.js";
import { askToPersist, Database } from "./database.js";
import { journaledSaves } from "./journal.js";
import { SaveQueue } from "./queue.js";
import { storeRules } from "./rules.js";

/** They are strings, since WebKit's private windows refuse a Blob. */
export interface BoardTexts {
  opening: string;
  replay?: string | undefined;
  shortcut?: string | undefined;
}

export type StoredBoard = { row: Row } & BoardTexts;

/** Its texts can be large, so they are read only when they are needed. */
export interface ListedBoard {
  name: string;
  read(): Promise<StoredBoard>;
}

/** Browsers hold these for good, so what one release stores, every later one must open. */
interface Schema extends DBSchema {
  rows: { key: string; value: Row };
  texts: { key: [id: string, part: keyof BoardTexts]; value: string };
}

const PARTS = ["opening", "replay", "shortcut"] as const;
const GONE = "That board is no longer in this browser.";

/** The keys of all of a board's texts. A list sorts after every string. */
const textsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

export class BoardStore extends Database<Schema> {
  /** This page's saves, on their way in. */
  readonly queue = new SaveQueue((save) => this.write(save));

  constructor() {
    super("pastlife-boards", (empty) => {
      empty.createObjectStore("rows", { keyPath: "id" });
      empty.createObjectStore("texts");
    });
  }

  rows(): Promise<Row[]> {
    return this.reading((transaction) => transaction.objectStore("rows").getAll());
  }

  row(id: string): Promise<Row | undefined> {
    return this.reading((transaction) => transaction.objectStore("rows").get(id));
  }

  read(id: string): Promise<StoredBoard | undefined> {
    return this.reading(async (transaction) => {
      const texts = Promise.all(PARTS.map((part) => transaction.objectStore("texts").get([id, part])));
      const [row, [opening, replay, shortcut]] = await Promise.all([transaction.objectStore("rows").get(id), texts]);
      return row && opening !== undefined ? { row, opening, replay, shortcut } : undefined;
    });
  }

  /** With `tab`, the board is as that tab left it. */
  async open(id: string, session: RemoteSession, tab?: TabState): Promise<void> {
    const stored = await this.read(id);
    if (!stored) throw new Error(GONE);
    await session.openStored(stored.row, stored.opening, stored.replay, stored.shortcut, tab);
  }

  async write(save: QueuedSave<string>): Promise<void> {
    const { version, content, shortcut } = save;
    const { rowsToWrite } = await storeRules();
    if (content?.isListed) askToPersist();
    await this.writing(async (transaction) => {
      const [rows, texts] = [transaction.objectStore("rows"), transaction.objectStore("texts")];
      const replaced = content?.replaces ? await rows.get(content.replaces.id) : undefined;
      const written = rowsToWrite(save, await rows.get(version.id), replaced);
      if (written.length === 0) return;
      for (const row of written) await rows.put(row);
      if (content?.opening) await texts.put(content.opening, [version.id, "opening"]);
      if (content) await texts.put(content.replay, [version.id, "replay"]);
      await (shortcut ? texts.put(shortcut, [version.id, "shortcut"]) : texts.delete([version.id, "shortcut"]));
    });
  }

  /** Lists a board from elsewhere. `listedId` is that of any row in the list that has the same revision. */
  async add({ label, experiment, step, opening }: FiledBoard, listedId?: string): Promise<Addition> {
    const { addition } = await storeRules();
    askToPersist();
    return this.writing(async (transaction) => {
      const [rows, texts] = [transaction.objectStore("rows"), transaction.objectStore("texts")];
      const added = addition(label, experiment, step, listedId === undefined ? undefined : await rows.get(listedId));
      if (added.outcome !== "known") await rows.put(added.row);
      if (added.outcome === "added") {
        await texts.delete(textsOf(added.row.id));
        await texts.put(opening, [added.row.id, "opening"]);
      }
      return added;
    });
  }

  update(id: string, changes: Partial<Row>): Promise<void> {
    return this.writing(async (transaction) => {
      const row = await transaction.objectStore("rows").get(id);
      if (row) await transaction.objectStore("rows").put({ ...row, ...changes });
    });
  }

  /** Removes for good what has long been out of the list, except the board that this tab has open. */
  async discardOld(openId: string | null | undefined): Promise<void> {
    const { discardable } = await storeRules();
    await this.writing(async (transaction) => {
      const [rows, texts] = [transaction.objectStore("rows"), transaction.objectStore("texts")];
      for (const id of discardable(await rows.getAll()).filter((id) => id !== openId)) {
        await Promise.all([rows.delete(id), texts.delete(textsOf(id))]);
      }
    });
  }

  /** The list as it would be if the store had refused no save. If it cannot be read, `otherwise` gives its rows. */
  async listWithUnstored(otherwise: (error: Error) => Row[]): Promise<ListedBoard[]> {
    // In this order, a save that goes in meanwhile is seen twice, rather than not at all.
    const waiting = [...journaledSaves(), ...this.queue.waiting];
    const stored = await this.rows().catch(otherwise);
    const { rowsToWrite } = await storeRules();
    const rows = new Map(stored.map((row) => [row.id, row]));
    const unstored = new Map<string, Partial<BoardTexts>>();
    for (const save of waiting) {
      const { version, content } = save;
      const written = rowsToWrite(save, rows.get(version.id), rows.get(content?.replaces?.id ?? ""));
      for (const row of written) rows.set(row.id, row);
      if (!content || written.length === 0) continue;
      const opening = content.opening ?? unstored.get(version.id)?.opening;
      unstored.set(version.id, { opening, replay: content.replay });
    }
    const read = async (row: Row) => {
      const texts = unstored.get(row.id);
      if (texts?.opening) return { ...texts, opening: texts.opening, row };
      const board = await this.read(row.id);
      if (!board) throw new Error(GONE);
      return texts ? { ...board, replay: texts.replay, row } : board;
    };
    const listed = [...rows.values()].filter((row) => row.isListed);
    return listed.map((row) => ({ name: row.name ?? row.title, read: () => read(row) }));
  }
}
