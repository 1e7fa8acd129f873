// The page's side of a worker: starting it wherever that is allowed, and noticing when it is lost.
import { type Remote, wrap } from "comlink";
import { WORKER_NAME } from "./serve.js";

interface Host {
  load(module: WebAssembly.Module): Promise<void>;
}

/** A module with one function that returns a vector. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

const NO_SIMD =
  "This browser lacks WebAssembly SIMD, which Pastlife needs. Chrome 91, Firefox 114, Safari 16.4 and later have it.";
const NO_DOWNLOAD = "Pastlife's engine could not be loaded. Check the connection, and try again.";
const FORBIDDEN = "This page's content security policy forbids WebAssembly. It needs 'wasm-unsafe-eval' in script-src.";
const STOPPED = "Pastlife's engine has stopped, perhaps for lack of memory.";

const modules = new Map<string, Promise<WebAssembly.Module>>();

/** Each file is downloaded once for the whole page. */
function compile(url: URL): Promise<WebAssembly.Module> {
  const download = async () => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    // Streaming would need a content type that not every static host gives.
    return WebAssembly.compile(await response.arrayBuffer());
  };
  const known = modules.get(url.href);
  const module =
    known ??
    download().catch((cause: unknown) => {
      modules.delete(url.href);
      throw new Error(/security policy|CSP/i.test(String(cause)) ? FORBIDDEN : NO_DOWNLOAD, { cause });
    });
  modules.set(url.href, module);
  return module;
}

/** Resolves when the worker listens, since messages before that are lost. */
function spawn(script: URL): Promise<{ worker: Worker; lock?: string }> {
  // A worker cannot start from another origin, but it can import from one.
  const foreign = script.origin !== location.origin;
  const source = new Blob([`import ${JSON.stringify(script.href)}`], { type: "text/javascript" });
  const url = foreign ? URL.createObjectURL(source) : script.href;
  const started = new Promise<{ worker: Worker; lock?: string }>((resolve, reject) => {
    const worker = new Worker(url, { type: "module", name: WORKER_NAME });
    worker.addEventListener("message", ({ data }) => resolve({ worker, ...data }), { once: true });
    worker.addEventListener("error", reject, { once: true });
  });
  return started.finally(() => URL.revokeObjectURL(url));
}

let copies = 0;

/** Runs a worker's script on this thread, behind the same kind of port. */
async function impersonate(script: URL): Promise<MessagePort> {
  // The fragment gives each connection an instance of its own.
  const { attach } = await import(/* @vite-ignore */ `${script.href}#${copies++}`);
  const { port1, port2 } = new MessageChannel();
  attach(port1);
  return port2;
}

export class Connection<H extends Host> {
  readonly host: Remote<H>;
  readonly #end: () => void;
  readonly #lost = new AbortController();

  static async open<H extends Host>(script: URL, wasm: URL): Promise<Connection<H>> {
    if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) throw new Error(NO_SIMD);
    const started = spawn(script).then(
      ({ worker, lock }) => {
        const connection = new Connection<H>(worker, () => worker.terminate());
        worker.addEventListener("error", () => connection.close());
        if (lock) navigator.locks.request(lock, () => connection.close());
        return connection;
      },
      async () => {
        const port = await impersonate(script).catch((cause: unknown) =>
          Promise.reject(new Error(NO_DOWNLOAD, { cause })),
        );
        return new Connection<H>(port, () => port.close());
      },
    );
    try {
      const [connection, module] = await Promise.all([started, compile(wasm)]);
      await connection.watch((connection.host as Remote<Host>).load(module));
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
  watch<T>(call: Promise<T>): Promise<T> {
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
