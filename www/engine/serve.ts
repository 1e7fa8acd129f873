// The worker's side of a connection.
import { expose } from "comlink";

export const WORKER_NAME = "pastlife";

/** Exposes a host if this is one of our workers. Where workers are forbidden, the page imports the host instead. */
export function serve(host: object): void {
  if (typeof document !== "undefined" || self.name !== WORKER_NAME) return;
  expose(host);
  // No event tells a page that its worker has died, but the worker's lock is then released.
  const lock = `${WORKER_NAME}-${Math.random()}`;
  const hold = () => new Promise(() => self.postMessage({ lock }));
  (navigator.locks?.request(lock, hold) ?? Promise.reject()).catch(() => self.postMessage({}));
}
