// The page's side of a worker: starting it wherever that is allowed, and noticing when it is lost.
import { type Remote, wrap } from "comlink";
import { fetchFile, loadedOnDemand } from "./download.js";
import { WORKER_NAME } from "./serve.js";
import { checkBrowser } from "./support.js";

/** What every worker exposes. It is given its wasm as soon as it has started. */
interface Host {
  load(module: WebAssembly.Module): Promise<void>;
}

interface StartedWorker {
  worker: Worker;
  /** The name of a lock that the worker holds for as long as it lives. */
  lock?: string;
}

const FORBIDDEN = "This page's content security policy forbids WebAssembly. It needs 'wasm-unsafe-eval' in script-src.";
const DAMAGED = "Pastlife's engine did not arrive whole. Check the connection, and try again.";
const STOPPED = "Pastlife's engine has stopped, perhaps for lack of memory.";

const compiledModules = new Map<string, Promise<WebAssembly.Module>>();

/** Downloads and compiles a wasm file, once for the whole page. */
export function compile(url: URL): Promise<WebAssembly.Module> {
  let module = compiledModules.get(url.href);
  if (!module) {
    // Streaming would need a content type that not every static host gives.
    module = fetchFile(url).then((bytes) => WebAssembly.compile(bytes).catch(explainCompileError));
    module.catch(() => compiledModules.delete(url.href));
    compiledModules.set(url.href, module);
  }
  return module;
}

function explainCompileError(cause: unknown): never {
  throw new Error(/security policy|CSP/i.test(String(cause)) ? FORBIDDEN : DAMAGED, { cause });
}

/** Resolves when the worker listens, since messages before that are lost. */
function startWorker(script: URL): Promise<StartedWorker> {
  // A worker cannot start from another origin, but it can import from one.
  const isForeign = script.origin !== location.origin;
  const importer = new Blob([`import ${JSON.stringify(script.href)}`], { type: "text/javascript" });
  const url = isForeign ? URL.createObjectURL(importer) : script.href;
  const started = new Promise<StartedWorker>((resolve, reject) => {
    const worker = new Worker(url, { type: "module", name: WORKER_NAME });
    worker.addEventListener("message", ({ data }) => resolve({ worker, ...data }), { once: true });
    worker.addEventListener("error", reject, { once: true });
  });
  return started.finally(() => URL.revokeObjectURL(url));
}

let scriptsOnThisThread = 0;

/** Runs a worker's script on the page's own thread, behind the same kind of port. */
async function startOnThisThread(script: URL): Promise<MessagePort> {
  // The fragment gives each connection an instance of its own.
  const { attach } = await loadedOnDemand(import(`${script.href}#${scriptsOnThisThread++}`)).catch(async (error) => {
    // A failed import does not tell a lost connection from a file that has gone. A download does.
    await fetchFile(script);
    throw error;
  });
  const { port1, port2 } = new MessageChannel();
  attach(port1);
  return port2;
}

export class Connection<H> {
  readonly host: Remote<H>;
  readonly #end: () => void;
  readonly #lost = new AbortController();

  static async open<H extends Host>(script: URL, wasm: URL): Promise<Connection<H>> {
    checkBrowser();
    const started = startWorker(script).then(
      ({ worker, lock }) => {
        const connection = new Connection<H>(worker, () => worker.terminate());
        worker.addEventListener("error", () => connection.close());
        if (lock) navigator.locks.request(lock, () => connection.close());
        return connection;
      },
      async () => {
        const port = await startOnThisThread(script);
        return new Connection<H>(port, () => port.close());
      },
    );
    try {
      const [connection, module] = await Promise.all([started, compile(wasm)]);
      await connection.unlessLost((connection.host as Remote<Host>).load(module));
      return connection;
    } catch (error) {
      started.then((connection) => connection.close()).catch(() => {});
      throw error;
    }
  }

  private constructor(endpoint: Worker | MessagePort, end: () => void) {
    this.host = wrap<H>(endpoint);
    this.#end = end;
  }

  /** Aborts when the worker has gone. */
  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  /** A call to a dead worker would never return. This one fails instead, and a trap ends the worker. */
  unlessLost<T>(call: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const abandon = () => reject(this.lost.reason);
      if (this.lost.aborted) abandon();
      this.lost.addEventListener("abort", abandon);
      const fail = (error: Error) => (error.name === "RuntimeError" ? this.close() : reject(error));
      call.then(resolve, fail).finally(() => this.lost.removeEventListener("abort", abandon));
    });
  }

  close(): void {
    this.#end();
    this.#lost.abort(new Error(STOPPED));
  }
}
