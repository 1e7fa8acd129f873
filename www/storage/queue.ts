// The saves that are on their way into the store. One that fails is tried again until it is in.
import type { Keep, QueuedSave, Save } from "../generated/pastlife-engine.js";
import { pictureUrl } from "./picture.js";
import { storeRules } from "./rules.js";

/** The milliseconds before a failed save is tried again: at first, and at most. */
const [FIRST_RETRY, LAST_RETRY] = [500, 30_000];

export function queued(save: Save): QueuedSave<string> {
  return { ...save, picture: pictureUrl(save.picture), time: Date.now() };
}

/** It fires `tried` after each try to store all that is waiting. */
export class SaveQueue extends EventTarget {
  waiting: QueuedSave<string>[] = [];
  /** Whether the engine could not make a save of the open board, for lack of memory. */
  lacksOpenBoard = false;
  #writing: Promise<void> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #delay = FIRST_RETRY;

  constructor(private readonly write: (save: QueuedSave<string>) => Promise<void>) {
    super();
  }

  holds(id: string): boolean {
    return this.waiting.some(({ version }) => version.id === id);
  }

  add({ saves, hasFailed }: Keep): void {
    this.waiting = [...this.waiting, ...saves.map(queued)];
    this.lacksOpenBoard = hasFailed;
    if (saves.length > 0 || hasFailed) this.flush();
  }

  /** Resolves when all that is waiting has been tried. */
  flush(): Promise<void> {
    clearTimeout(this.#retry);
    this.#writing ??= this.#writeAll();
    return this.#writing;
  }

  /** A board that the store refuses, as for its size, holds up no other. */
  async #writeAll(): Promise<void> {
    const rules = await storeRules().catch(() => undefined);
    const refused = new Set<string>();
    while (rules) {
      this.waiting = this.waiting.filter(
        (save, index, all) => !all.slice(index + 1).some((later) => rules.outdates(later, save)),
      );
      const save = this.waiting.find(({ version }) => !refused.has(version.id));
      if (!save) break;
      try {
        await this.write(save);
        this.waiting = this.waiting.filter((other) => other !== save);
      } catch {
        refused.add(save.version.id);
      }
    }
    const hasFailed = this.waiting.length > 0;
    if (hasFailed) this.#retry = setTimeout(() => this.flush(), this.#delay);
    this.#delay = hasFailed ? Math.min(2 * this.#delay, LAST_RETRY) : FIRST_RETRY;
    this.#writing = undefined;
    this.dispatchEvent(new Event("tried"));
  }
}
