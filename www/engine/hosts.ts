// The two kinds of worker.
import { engineWasm, engineWorker, toolsWasm, toolsWorker } from "../assets.js";
import { Connection } from "./connection.js";
import type { host as toolsHost } from "./tools-worker.js";
import type { host as engineHost } from "./worker.js";

export type Engine = Connection<typeof engineHost>;
export type Tools = Connection<typeof toolsHost>;

let shared: Promise<Engine> | undefined;

/** The one worker that every board on the page uses. After a failure, the next call starts another. */
export function engine(): Promise<Engine> {
  const forget = () => {
    shared = undefined;
  };
  if (!shared) {
    shared = Connection.open(engineWorker(), engineWasm());
    shared.then(({ lost }) => lost.addEventListener("abort", forget), forget);
  }
  return shared;
}

/** A new worker for a job, which ends when `signal` aborts. */
export async function tools(signal: AbortSignal): Promise<Tools> {
  const connection: Tools = await Connection.open(toolsWorker(), toolsWasm());
  if (signal.aborted) connection.close();
  signal.addEventListener("abort", () => connection.close());
  return connection;
}

/** Does one piece of work on a new worker, which then ends. Aborting `job` ends it sooner. */
export async function withTools<T>(work: (host: Tools["host"]) => Promise<T>, job = new AbortController()): Promise<T> {
  try {
    const worker = await tools(job.signal);
    return await worker.watch(work(worker.host));
  } finally {
    job.abort();
  }
}
