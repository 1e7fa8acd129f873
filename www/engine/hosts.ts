// The two kinds of worker.
import type { Remote } from "comlink";
import { engineWasm, engineWorker, toolsWasm, toolsWorker } from "../assets.js";
import { Connection } from "./connection.js";
import type { host as toolsHost } from "./tools-worker.js";
import type { host as engineHost } from "./worker.js";

export type Engine = Connection<typeof engineHost>;
export type Tools = Remote<typeof toolsHost>;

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

/** Does one piece of work on a new worker, which ends with it or when `signal` aborts. `ended` tells of either. */
export async function withTools<T>(
  work: (tools: Tools, ended: AbortSignal) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const worker = await Connection.open<typeof toolsHost>(toolsWorker(), toolsWasm());
  try {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => worker.close(), { signal: worker.lost });
    return await worker.unlessLost(work(worker.host, worker.lost));
  } finally {
    worker.close();
  }
}
