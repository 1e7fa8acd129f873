// A panel's long work: starting it, stopping it, and saying why it failed.
import { initialState, Task, TaskStatus } from "@lit/task";
import type { Driver } from "../element/driver.js";
import { runStudy, type StudyProgress } from "../engine/study.js";
import type { StudyRequest } from "../generated/pastlife-tools.js";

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

/** A study in background workers, with what has come of it. One that is refused leaves the last results as they are. */
export class StudyJob<Report> extends Job {
  progress: StudyProgress<Report> | undefined;
  #calmReport: Report | undefined;

  /** The latest results, except that while the study runs they change only now and then. */
  get gallery(): Report | undefined {
    return this.isRunning ? this.#calmReport : this.progress?.report;
  }

  run(driver: Driver, request: () => Promise<StudyRequest>): void {
    let shownAt = Number.NEGATIVE_INFINITY;
    const onProgress = (progress: StudyProgress<Report>) => {
      this.progress = progress;
      if (progress.done > 0 && performance.now() - shownAt > GALLERY_INTERVAL) {
        [this.#calmReport, shownAt] = [progress.report, performance.now()];
      }
      this.update();
    };
    this.#calmReport = this.progress?.report;
    this.start(driver, async (signal) => runStudy(await request(), signal, onProgress));
  }

  /** Stops it, and forgets its results. */
  clear(): void {
    this.stop();
    this.progress = this.#calmReport = undefined;
  }
}
