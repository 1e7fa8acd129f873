// Takes a message away once the board that it was about has changed.
import type { Driver, Notice } from "../element/driver.js";

export class NoticeExpiry {
  #notice: Notice | undefined;
  /** What the board was when the notice first showed. */
  #subject = "";

  /** Call this for every frame. A notice that offers an action waits for its answer. */
  check(driver: Driver): void {
    const { notice, status, panel, settled } = driver;
    if (!notice || notice.action || notice.stays || !settled || status.journey) return;
    const moment = [status.step, status.selection?.floating];
    const subject = JSON.stringify([status.revision, panel, isAboutOneMoment(notice) && moment]);
    if (notice !== this.#notice) [this.#notice, this.#subject] = [notice, subject];
    else if (subject !== this.#subject) driver.notify(undefined);
  }
}

/**
 * A search for a cell holds for one Step only. Good news over the board should not cover it during play, or
 * outlast the paste that it is about.
 */
function isAboutOneMoment({ place, failed }: Notice): boolean {
  return place === "find" || (place === undefined && !failed);
}
