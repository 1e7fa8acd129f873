// What a page's board asks to have stored, and the commands that have yet to come to that.
import type { Command, Keep } from "../generated/pastlife-engine.js";

export class Keeping {
  /** The ID under which the open board is stored. */
  storedId: string | undefined;
  onKeep: ((keep: Keep) => void) | undefined;
  /** The changes since the last `Keep`, each with its number. One that is no command could not be sent again. */
  #unkept: { number: number; command: Command | undefined }[] = [];

  /** The commands whose effect has not yet been given to `onKeep`, as far as they could be sent again. */
  get unkeptCommands(): Command[] {
    const end = this.#unkept.findIndex(({ command }) => command === undefined);
    return this.#unkept.slice(0, end < 0 ? undefined : end).flatMap(({ command }) => command ?? []);
  }

  noteChange(number: number, command: Command | undefined): void {
    this.#unkept.push({ number, command });
  }

  /** `keep` has the effect of the changes up to number `covered`. */
  take(keep: Keep, covered: number): void {
    this.#unkept = this.#unkept.filter(({ number }) => number > covered);
    this.storedId = keep.board ?? undefined;
    this.onKeep?.(keep);
  }
}
