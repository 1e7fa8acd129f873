// The two kinds of worker.
import { proxy } from "comlink";
import { editingWasm, engineWasm, engineWorker, toolsWasm, toolsWorker } from "../assets.js";
import { Connection, compile } from "./connection.js";
import type { host as toolsHost } from "./tools-worker.js";
import type { host as engineHost } from "./worker.js";

export type Engine = Connection<typeof engineHost>;
export type Tools = Connection<typeof toolsHost>;

let shared: Promise<Engine> | undefined;

const fetchEditingPart = () => compile(editingWasm());

/** Fires `wait` when a call to the engine has to wait for the editing part. Its `detail` is the download. */
export const engineWaits = new EventTarget();

function fetchForWaitingCall(): Promise<WebAssembly.Module> {
  const download = fetchEditingPart();
  engineWaits.dispatchEvent(new CustomEvent("wait", { detail: download }));
  return download;
}

/** The one worker that every board on the page uses. After a failure, the next call starts another. */
export function engine(): Promise<Engine> {
  const forget = () => {
    shared = undefined;
  };
  if (!shared) {
    shared = Connection.open(engineWorker(), engineWasm(), (host, module) =>
      host.load(module, proxy(fetchForWaitingCall)),
    );
    shared.then(({ lost }) => lost.addEventListener("abort", forget), forget);
  }
  return shared;
}

/** Loads the part of the engine that opens, changes and stores boards. A call that needs it also loads it by itself. */
export async function loadEditingPart(): Promise<void> {
  const [connection] = await Promise.all([engine(), fetchEditingPart()]);
  await connection.watch(connection.host.loadEditingPart());
}

/** Starts to load that part ahead of need. A failure is not reported, since the call that needs it tries again. */
export function prepareForEditing(): void {
  loadEditingPart().catch(() => {});
}

/** A new worker for a job, which ends when `signal` aborts. */
export async function tools(signal: AbortSignal): Promise<Tools> {
  const connection: Tools = await Connection.open(toolsWorker(), toolsWasm(), (host, module) => host.load(module));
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
