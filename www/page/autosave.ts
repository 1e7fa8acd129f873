// Keeps the board in IndexedDB, and offers it back after a reload or a crash.
import { createStore, delMany, entries, set } from "idb-keyval";
import type { Driver } from "../element/driver.js";
import type { PastLife } from "../element/past-life.js";
import type { Status } from "../generated/pastlife-engine.js";
import { open } from "../panels/files.js";
import { grouped } from "../views/parts.js";

/** Browsers hold these for good, so their form does not change. */
interface Saved {
  experiment: string;
  step: number;
  /** Milliseconds since 1970. */
  time: number;
  /** Anything that Import reads. */
  document: Blob;
}

/** The milliseconds from a change to its save: for most changes, and for the Steps of play. */
const [DELAY, PLAY_DELAY] = [250, 3000];
/** The boards that are kept for each experiment. */
const KEPT = 8;
const UNSAVED =
  "This browser is not letting Pastlife keep your board. It all works, but a reload will lose it: save a snapshot.";

const store = () => createStore("pastlife", "boards");

export class Autosave {
  /** Records are named for it, so that neither another tab nor a fresh start overwrites one. */
  #visit = "";
  #driver: Driver | undefined;
  #saved: Status | undefined;
  #head = new Blob();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #due = Number.POSITIVE_INFINITY;
  #warned = false;
  #store: ReturnType<typeof store> | undefined;

  constructor(private readonly element: PastLife) {
    element.addEventListener("ready", () => {
      this.#driver = element.driver;
      [this.#visit, this.#saved] = [`${Date.now()}-${Math.random()}`, element.driver?.status];
    });
    element.shelf = async () => (await this.#boards()).map(([, saved]) => saved);
    element.addEventListener("frame", () => this.#schedule());
    document.addEventListener("visibilitychange", () => document.hidden && this.#save());
  }

  /** Offers this tab's last board, or failing that the latest of any tab. */
  async offer(): Promise<void> {
    const driver = this.#driver;
    const boards = await this.#boards().catch(() => this.#warn());
    const [, saved] = boards?.find(([key]) => key === history.state?.board) ?? boards?.[0] ?? [];
    if (!driver || !saved) return;
    const action = { label: "Restore", run: () => open(driver, saved.document, { quietly: true }) };
    driver.notify({ text: `Your last board, at Step ${grouped(saved.step)}, was kept.`, failed: false, action });
  }

  /** This experiment's boards, latest first. */
  async #boards(): Promise<[string, Saved][]> {
    this.#store ??= store();
    const all = await entries<string, Saved>(this.#store);
    return all
      .filter(([, saved]) => saved.experiment === this.#driver?.experiment.id)
      .sort(([, a], [, b]) => b.time - a.time);
  }

  #differs(key: "revision" | "step"): boolean {
    return this.#driver?.status[key] !== this.#saved?.[key];
  }

  get #isUnsaved(): boolean {
    return this.#differs("revision") || this.#differs("step");
  }

  #schedule(): void {
    const delay = this.#driver?.status.playing && !this.#differs("revision") ? PLAY_DELAY : DELAY;
    if (!this.#isUnsaved || this.#due <= performance.now() + delay) return;
    clearTimeout(this.#timer);
    this.#due = performance.now() + delay;
    this.#timer = setTimeout(() => this.#save(), delay);
  }

  async #save(): Promise<void> {
    const driver = this.#driver;
    clearTimeout(this.#timer);
    this.#due = Number.POSITIVE_INFINITY;
    if (!driver || driver !== this.element.driver || !this.#isUnsaved) return;
    this.#saved = driver.status;
    const keepsake = await driver.ask((board) => board.keepsake()).catch(() => undefined);
    // Without a driver the engine has gone, which has a message of its own.
    if (!keepsake) return this.element.driver ? this.#warn() : undefined;
    const { head, tail, step, experiment, number } = keepsake;
    if (head !== null) this.#head = new Blob([head]);
    const [key, saved] = [
      `${experiment}-${this.#visit}-${number}`,
      { experiment, step, time: Date.now(), document: new Blob([this.#head, tail]) },
    ];
    try {
      this.#store ??= store();
      await set(key, saved satisfies Saved, this.#store);
      if (history.state?.board === key) return;
      history.replaceState({ board: key }, "");
      await delMany(
        (await this.#boards()).slice(KEPT).map(([key]) => key),
        this.#store,
      );
    } catch {
      this.#warn();
    }
  }

  #warn(): undefined {
    if (!this.#warned) this.#driver?.notify({ text: UNSAVED, failed: false });
    this.#warned = true;
  }
}
