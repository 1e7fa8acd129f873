// A link or snippet that has just been copied. It is shown too, for a browser that refuses to copy.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { onShow } from "../element/on-show.js";
import { note, selectAll } from "../views/parts.js";
import { copy } from "./clipboard.js";

export interface LabeledText {
  label: string;
  text: string;
}

export class CopiedText {
  #copied: (LabeledText & { revision: number; onShow: string }) | undefined;

  constructor(
    private readonly place: string,
    private readonly update: () => void,
  ) {}

  /** `what` is a name for the message, such as "the link". Call this straight from a click's handler. */
  copy(driver: Driver, what: string, making: Promise<LabeledText>): void {
    const present = () => ({ revision: driver.status.revision, onShow: onShow(driver) });
    // What floats is placed while the text is made, so then the text is of the board after that.
    const subject = driver.status.selection?.floating ? undefined : present();
    this.#copied = undefined;
    const text = making.then((made) => {
      this.#copied = { ...made, ...(subject ?? present()) };
      this.update();
      return made.text;
    });
    copy(driver, this.place, what, text);
  }

  render(driver: Driver): TemplateResult {
    if (this.#isOutOfDate(driver)) {
      this.#copied = undefined;
      if (driver.notice?.place === this.place) queueMicrotask(() => driver.notify(undefined));
    }
    const box =
      this.#copied &&
      html`<label class="field">${this.#copied.label}
        <textarea readonly rows="3" .value=${this.#copied.text} @focus=${selectAll}></textarea></label>`;
    return html`${box ?? nothing}${note(driver, this.place)}`;
  }

  /** Steps and the camera move all the time during play, so then only an edit counts. The label names the Step. */
  #isOutOfDate(driver: Driver): boolean {
    if (!this.#copied) return false;
    const { playing, revision } = driver.status;
    return playing ? revision !== this.#copied.revision : onShow(driver) !== this.#copied.onShow;
  }
}
