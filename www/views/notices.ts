// Takes a message away once the board that it was about has changed.
import type { Driver, Notice } from "../element/driver.js";

/** The places whose messages are about one Step, and not about the whole run. */
const ABOUT_ONE_STEP = ["find"];

export class NoticeExpiry {
  #notice: Notice | undefined;
  /** What the board was when the notice first showed. */
  #subject: unknown[] = [];

  /** Call this for every frame. A notice that offers an action waits for its answer. */
  check(driver: Driver): void {
    const { notice, status, panel, settled } = driver;
    if (!notice || notice.action || notice.stays || !settled) return;
    const subject = [
      status.revision,
      JSON.stringify(panel),
      ABOUT_ONE_STEP.includes(notice.place ?? "") && status.step,
    ];
    if (notice !== this.#notice) [this.#notice, this.#subject] = [notice, subject];
    else if (subject.some((part, place) => part !== this.#subject[place])) driver.notify(undefined);
  }
}
