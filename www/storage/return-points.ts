// Where this tab was, so that a reload or Back returns to its own board.
import { uniqueId } from "../engine/unique-id.js";
import type { TabState } from "../generated/pastlife-engine.js";
import { keys, read, write } from "./web-storage.js";

/** A journal holds one, so what one release stores, every later one must read. */
export interface ReturnPoint {
  /** The load of the page that wrote it. */
  visit: string;
  experiment: string;
  /** The ID of the stored board. Only release 0.2 wrote `null`, for the experiment's default configuration. */
  board: string | null;
  tab: TabState;
}

const PREFIX = "pastlife-place-";

/** The name of the present entry in the tab's history. */
function historyEntry(): string {
  if (typeof history.state?.entry !== "string") history.replaceState({ entry: uniqueId() }, "");
  return history.state.entry;
}

export class ReturnPoints {
  #entry = historyEntry();

  /** Notes that the tab has moved to another entry of its history, without a reload. Returns whether it has. */
  followHistory(): boolean {
    const before = this.#entry;
    this.#entry = historyEntry();
    return this.#entry !== before;
  }

  remember(point: ReturnPoint): void {
    for (const name of [this.#entry, point.experiment]) write("sessionStorage", PREFIX + name, point);
  }

  /** Notes that this tab has edited a stored board under a new ID, so that Back does not lead to the old version. */
  redirect(from: string, to: string): void {
    for (const key of keys("sessionStorage", PREFIX)) {
      const point = read<ReturnPoint>("sessionStorage", key);
      if (point?.board === from) write("sessionStorage", key, { ...point, board: to });
    }
  }

  /** The point of this history entry. A new entry, as after reading the rules, gets the tab's last in `experiment`. */
  recall(experiment: string): ReturnPoint | undefined {
    return read("sessionStorage", PREFIX + this.#entry) ?? read("sessionStorage", PREFIX + experiment);
  }
}
