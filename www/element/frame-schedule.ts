// When a board asks the engine for its next frame, and when a change that was sent has come on show.
import type { Frame } from "../generated/pastlife-engine.js";

export class FrameSchedule {
  /** Counts the changes that have been sent to the engine. */
  changes = 0;
  /** The changes that had been sent when the last frame was asked for. */
  #covered = 0;
  /** What the last frame said. It is undefined while another is on its way. */
  #last: (Pick<Frame, "next" | "withheld"> & { isSeeking: boolean }) | undefined;
  #awake = true;
  #isStopped = false;
  #animation = 0;
  /** The callers who wait, each with the count of changes that a frame must cover. */
  #waiting: { changes: number; resolve(): void }[] = [];

  /** `fetchFrame` is given the count of changes that its frame covers, and ends with a call to `noteFrame`. */
  constructor(private readonly fetchFrame: (covered: number) => void) {}

  /** A board that is out of sight asks for no frames, and so takes no Steps, unless a caller is waiting. */
  set awake(awake: boolean) {
    this.#awake = awake;
    this.#plan();
  }

  noteChange(): void {
    this.changes++;
    this.#plan();
  }

  noteFrame({ next, withheld }: Pick<Frame, "next" | "withheld">, hasJourney: boolean): void {
    this.#last = { next, withheld, isSeeking: hasJourney && next !== "rest" };
    this.#plan();
  }

  /** Resolves once every change so far shows, and any seek has ended. */
  whenShown(): Promise<void> {
    return new Promise((resolve) =>
      this.#isStopped ? resolve() : this.#waiting.push({ changes: this.changes, resolve }),
    );
  }

  stop(): void {
    this.#isStopped = true;
    cancelAnimationFrame(this.#animation);
    this.#release(this.changes);
  }

  #plan(): void {
    cancelAnimationFrame(this.#animation);
    if (!this.#last || this.#isStopped) return;
    const { next, withheld, isSeeking } = this.#last;
    // Out of sight, no refresh would come to bring a picture that is held back.
    if (!isSeeking && !(withheld && this.#awake)) this.#release(this.#covered);
    const hurries = next === "now" && (this.#awake || this.#waiting.length > 0);
    if (this.changes > this.#covered || hurries) this.#ask();
    else if (next === "refresh" && this.#awake) this.#animation = requestAnimationFrame(() => this.#ask());
  }

  #ask(): void {
    [this.#last, this.#covered] = [undefined, this.changes];
    this.fetchFrame(this.#covered);
  }

  #release(covered: number): void {
    for (const { changes, resolve } of this.#waiting) if (changes <= covered) resolve();
    this.#waiting = this.#waiting.filter(({ changes }) => changes > covered);
  }
}
