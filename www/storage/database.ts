// One of the page's IndexedDB databases.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";

type Transaction<Schema, Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

/** Browsers give these errors an empty message, or one for programmers. */
const REASONS: Record<string, string> = {
  QuotaExceededError: "This browser has no room for it.",
  VersionError: "Pastlife has been updated. Reload the page.",
};
const OTHER_REASON = "This browser is not letting Pastlife use its storage.";
/** After each refresh, a watcher rests for this many times as long as that took, up to `LONGEST_REST` milliseconds. */
const [REST_PER_REFRESH, LONGEST_REST] = [10, 1000];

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

  /** Calls `refresh` now and after changes, until the function that this returns is called. */
  watch(refresh: () => Promise<void>): () => void {
    let [isStale, isRefreshing] = [false, false];
    const onChange = async () => {
      isStale = true;
      if (isRefreshing) return;
      isRefreshing = true;
      while (isStale) {
        const start = performance.now();
        isStale = false;
        await refresh();
        // Reading everything after each of many writes would take time in proportion to their square.
        const rest = Math.min(REST_PER_REFRESH * (performance.now() - start), LONGEST_REST);
        await new Promise((resolve) => setTimeout(resolve, rest));
      }
      isRefreshing = false;
    };
    this.addEventListener("change", onChange);
    onChange();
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
