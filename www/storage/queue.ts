// The saves that are on their way into the store. One that fails is tried again until it is in.
import type { Save } from "../generated/pastlife-engine.js";
import { pictureUrl } from "./picture.js";
import type { BoardStore, WholeSave } from "./store.js";

/** The milliseconds before a failed save is tried again: at first, and at most. */
const [FIRST_RETRY, LAST_RETRY] = [500, 30_000];

export class SaveQueue {
  #waiting: WholeSave[] = [];
  /** The engine leaves an opening out if it is the same as the last. */
  #lastOpening: string | null = null;
  #writing: Promise<boolean> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #delay = FIRST_RETRY;

  /** `report` is told, after each try, whether everything is in the store. */
  constructor(
    private readonly store: BoardStore,
    private readonly report: (isStored: boolean) => void,
  ) {}

  /** What is not yet in the store, without any opening that is. */
  get unstored(): WholeSave[] {
    return this.#waiting.map((save) =>
      save.content && this.store.hasOpening(save.version.id, save.content)
        ? { ...save, content: { ...save.content, opening: null } }
        : save,
    );
  }

  holds(id: string): boolean {
    return this.#waiting.some(({ version }) => version.id === id);
  }

  add(save: Save): void {
    this.#lastOpening = save.content?.opening ?? this.#lastOpening;
    const content = save.content && { ...save.content, opening: this.#lastOpening };
    const whole = { ...save, content, picture: pictureUrl(save.picture), time: Date.now() };
    const isOutdated = (earlier: WholeSave) =>
      earlier.version.id === save.version.id && (!earlier.content || (content !== null && !earlier.content.replaces));
    this.#waiting = [...this.#waiting.filter((earlier) => !isOutdated(earlier)), whole];
    this.flush();
  }

  /** Writes what is waiting. Resolves to whether all of it is in the store. */
  flush(): Promise<boolean> {
    clearTimeout(this.#retry);
    this.#writing ??= Promise.resolve().then(() => this.#writeAll());
    return this.#writing;
  }

  /** A board that the store refuses, as for its size, holds up no other. */
  async #writeAll(): Promise<boolean> {
    const refused = new Set<string>();
    const next = () => this.#waiting.find(({ version }) => !refused.has(version.id));
    for (let save = next(); save; save = next()) {
      try {
        await this.store.write(save);
        this.#waiting = this.#waiting.filter((other) => other !== save);
      } catch {
        refused.add(save.version.id);
      }
    }
    if (refused.size > 0) this.#retry = setTimeout(() => this.flush(), this.#delay);
    this.#delay = refused.size > 0 ? Math.min(2 * this.#delay, LAST_RETRY) : FIRST_RETRY;
    this.#writing = undefined;
    this.report(this.#waiting.length === 0);
    return this.#waiting.length === 0;
  }
}
