// A panel's long work: starting it, stopping it, and saying why it failed.
import { initialState, Task, TaskStatus } from "@lit/task";
import type { Driver } from "../element/driver.js";
import { runStudy, type StudyProgress } from "../engine/study.js";
import type { StudyRequest } from "../generated/pastlife-tools.js";
import { read, write } from "../storage/web-storage.js";

type Work = (signal: AbortSignal) => Promise<unknown>;

/** The milliseconds between changes to a gallery, so that it can be read while it fills. */
const GALLERY_INTERVAL = 1500;

/** One piece of work at a time. A failure shows at `place`, unless the work had been stopped. */
export class Job {
  readonly #task: Task<[Work?]>;
  #driver: Driver | undefined;

  constructor(
    private readonly place: string,
    protected readonly update: () => void,
  ) {
    const host = {
      requestUpdate: update,
      addController() {},
      removeController() {},
      updateComplete: Promise.resolve(true),
    };
    this.#task = new Task<[Work?]>(host, {
      autoRun: false,
      task: ([work], { signal }) => work?.(signal) ?? initialState,
      onError: (error) => this.#driver?.report(error as Error, place),
    });
  }

  get isRunning(): boolean {
    return this.#task.status === TaskStatus.PENDING;
  }

  /** It takes the place of any work that is under way, and of the last message about this job. */
  start(driver: Driver, work: Work): void {
    this.#driver = driver;
    if (driver.notice?.place === this.place) driver.notify(undefined);
    this.#task.run([work]);
  }

  stop(): void {
    // `abort` would leave the task pending until its work had noticed, and then call that a failure.
    if (this.isRunning) this.#task.run([]);
  }
}

/** What has come of a study, with what was asked. */
interface StudyResults<Report> extends StudyProgress<Report> {
  request: StudyRequest;
}

/** A study in background workers, with what has come of it. One that is refused leaves the last results as they are. */
export class StudyJob<Report> extends Job {
  progress: StudyResults<Report> | undefined;
  #calmReport: Report | undefined;
  #storageKey: string | undefined;

  /** The latest results, except that while the study runs they change only now and then. */
  get gallery(): Report | undefined {
    return this.isRunning ? this.#calmReport : this.progress?.report;
  }

  run(driver: Driver, ask: () => Promise<StudyRequest>): void {
    const last = this.progress;
    let shownAt = Number.NEGATIVE_INFINITY;
    this.#calmReport = last?.report;
    this.start(driver, async (signal) => {
      const request = await ask();
      const onProgress = (progress: StudyProgress<Report>) => {
        this.progress = { ...progress, request };
        if (progress.done > 0 && performance.now() - shownAt > GALLERY_INTERVAL) {
          [this.#calmReport, shownAt] = [progress.report, performance.now()];
          this.#store();
        }
        this.update();
      };
      try {
        await runStudy(request, signal, onProgress);
      } catch (error) {
        // Some requests are refused only by their first run.
        if (!signal.aborted && this.progress?.done === 0) this.progress = last;
        throw error;
      } finally {
        this.#store();
      }
    });
  }

  /** Stops it, and forgets its results. With a `name`, it takes up those that the tab has kept under it, and keeps later ones. */
  clear(name?: string): void {
    this.stop();
    this.#storageKey = name && `pastlife-study/1/${name}`;
    this.progress = this.#storageKey ? read("sessionStorage", this.#storageKey) : undefined;
    this.#calmReport = undefined;
  }

  #store(): void {
    if (this.#storageKey && this.progress?.done) write("sessionStorage", this.#storageKey, this.progress);
  }
}
