// The life of an element's board: opening it from a source, replacing it, and losing it.
import { textOf } from "../engine/text.js";
import type { Driver } from "./driver.js";
import type { Source } from "./values.js";

export interface LoaderHost {
  open(source: Source): Promise<Driver>;
  opened(driver: Driver): void;
  /** The board has gone, because it failed, was replaced, or was closed. */
  dropped(): void;
  failed(error: Error): void;
}

export class Loader {
  #driver: Driver | undefined;
  #failure: Error | undefined;
  /** The source that is open, on its way, or failed. Each try has an object of its own, so that a late one is known. */
  #attempt: { source: string } | undefined;
  /** The method calls that wait for a board, in order. A change of source meanwhile does not reorder them. */
  readonly #waiting: { resolve(driver: Driver): void; reject(error: Error): void }[] = [];

  constructor(private readonly host: LoaderHost) {}

  get driver(): Driver | undefined {
    return this.#driver;
  }

  get failure(): Error | undefined {
    return this.#failure;
  }

  /** Whether it has been given a source since it was last closed. */
  get started(): boolean {
    return this.#attempt !== undefined;
  }

  /** Opens a source, unless that is the one that it was given last. */
  load(source: Source): void {
    const attempt = { source: JSON.stringify(source) };
    if (this.#attempt?.source === attempt.source) return;
    this.#drop();
    this.#attempt = attempt;
    this.host.open(source).then(
      (driver) => (this.#attempt === attempt ? this.#adopt(driver) : driver.close()),
      (error: Error) => this.#attempt === attempt && this.fail(error),
    );
  }

  /** The same as `load`, but it also tries again after a failure. */
  retry(source: Source): void {
    if (this.#failure) this.#attempt = undefined;
    this.load(source);
  }

  whenOpen(): Promise<Driver> {
    return new Promise((resolve, reject) =>
      this.#driver ? resolve(this.#driver) : this.#waiting.push({ resolve, reject }),
    );
  }

  fail(error: Error): void {
    const source = this.#attempt?.source;
    this.close(error);
    if (source) this.#attempt = { source };
    this.#failure = error;
    this.host.failed(error);
  }

  /** Frees the board. Calls that wait for one fail with `reason`. */
  close(reason: Error): void {
    this.#drop();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #adopt(driver: Driver): void {
    this.#driver = driver;
    this.host.opened(driver);
    for (const { resolve } of this.#waiting.splice(0)) resolve(driver);
  }

  #drop(): void {
    this.#driver?.close();
    this.#driver = this.#attempt = this.#failure = undefined;
    this.host.dropped();
  }
}

/** The text that a source names, or nothing for an experiment's default board. */
export async function readSource({ config, src, problem }: Source): Promise<string | undefined> {
  if (problem) throw new Error(problem);
  if (config || !src) return config;
  const response = await fetch(src).catch(() => undefined);
  if (!response?.ok) throw new Error(`${src} could not be loaded${response ? ` (status ${response.status})` : ""}.`);
  return textOf(await response.blob());
}
