// One of the page's IndexedDB databases.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";

type Transaction<Schema, Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

/** Browsers give these errors an empty message, or one for programmers. */
const REASONS: Record<string, string> = {
  QuotaExceededError: "This browser has no room for it.",
  VersionError: "Pastlife has been updated. Reload the page.",
};
const OTHER_REASON = "This browser is not letting Pastlife use its storage.";
/** Changes that come within this many milliseconds of each other are one burst. */
const BURST_GAP = 250;

/**
 * It fires `change` after each write, in this tab or in another.
 *
 * Each transaction has a connection of its own. So no handle can die while a phone sleeps, and none stands in the way
 * of a tab that upgrades or deletes the database.
 */
export class Database<Schema extends DBSchema> extends EventTarget {
  readonly #otherTabs: BroadcastChannel;

  constructor(
    private readonly name: string,
    private readonly create: (empty: IDBPDatabase<Schema>) => void,
  ) {
    super();
    this.#otherTabs = new BroadcastChannel(name);
    this.#otherTabs.addEventListener("message", () => this.dispatchEvent(new Event("change")));
  }

  /**
   * Calls `refresh` now and after changes, until the function that this returns is called. A burst of changes gets one
   * call at each end, since to read everything after each would take time in proportion to their square.
   */
  watch(refresh: () => void): () => void {
    let burst: ReturnType<typeof setTimeout> | undefined;
    const onChange = () => {
      const isFirst = burst === undefined;
      clearTimeout(burst);
      burst = setTimeout(() => {
        burst = undefined;
        if (!isFirst) refresh();
      }, BURST_GAP);
      if (isFirst) refresh();
    };
    this.addEventListener("change", onChange);
    refresh();
    return () => this.removeEventListener("change", onChange);
  }

  protected reading<T>(work: (transaction: Transaction<Schema, "readonly">) => Promise<T>): Promise<T> {
    return this.#transact("readonly", work);
  }

  /** Does all of `work` or none of it. */
  protected async writing<T>(work: (transaction: Transaction<Schema, "readwrite">) => Promise<T>): Promise<T> {
    const result = await this.#transact("readwrite", work);
    this.dispatchEvent(new Event("change"));
    this.#otherTabs.postMessage("change");
    return result;
  }

  async #transact<T, Mode extends IDBTransactionMode>(
    mode: Mode,
    work: (transaction: Transaction<Schema, Mode>) => Promise<T>,
  ): Promise<T> {
    let connection: IDBPDatabase<Schema> | undefined;
    try {
      connection = await openDB<Schema>(this.name, 1, { upgrade: this.create });
      const stores: StoreNames<Schema>[] = [...connection.objectStoreNames];
      const transaction = connection.transaction(stores, mode);
      const working = work(transaction).catch((error: unknown) => {
        // A call that throws, unlike a request that fails, would let the transaction's other requests through.
        if (!transaction.error) transaction.abort();
        throw transaction.error ?? error;
      });
      return (await Promise.all([working, transaction.done]))[0];
    } catch (cause) {
      throw cause instanceof DOMException ? new Error(REASONS[cause.name] ?? OTHER_REASON, { cause }) : cause;
    } finally {
      connection?.close();
    }
  }
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the site's storage to make room. Firefox asks the person, so call it only for their work. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
