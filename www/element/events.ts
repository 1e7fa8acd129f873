// When the element fires `ready`, `step` and `error`.
import type { Driver } from "./driver.js";

export class BoardEvents {
  /** The last board that `ready` was fired for. */
  #ready: WeakRef<Driver> | undefined;
  #step = 0;
  #experiment: string | undefined;

  constructor(private readonly element: EventTarget) {}

  error(error: Error): void {
    this.element.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }

  /** Fires whichever events are due, now that this board is on show. */
  update(driver: Driver): void {
    const { step, journey } = driver.status;
    const { id } = driver.experiment;
    const isAnotherExperiment = id !== (this.#experiment ?? id);
    this.#experiment = id;
    if (step !== this.#step || isAnotherExperiment) {
      this.#step = step;
      this.element.dispatchEvent(new CustomEvent("step", { detail: { generation: step } }));
    }
    // A link or a file may have a long way to replay before it shows its Step.
    if (!journey && this.#ready?.deref() !== driver) {
      this.#ready = new WeakRef(driver);
      this.element.dispatchEvent(new Event("ready"));
    }
  }
}
