// The worker's side of a connection.
import { expose } from "comlink";

export const WORKER_NAME = "pastlife";

/**
 * Exposes a host if this is one of our workers. Where workers are forbidden, the page imports the script instead, and
 * gives a port to the function that this returns.
 */
export function serve(host: object): (port: MessagePort) => void {
  if (typeof document === "undefined" && self.name === WORKER_NAME) {
    expose(host);
    reportReady();
  }
  return (port) => expose(host, port);
}

function reportReady(): void {
  // No event tells a page that its worker has died, but the worker's lock is then released.
  const lock = `${WORKER_NAME}-${Math.random()}`;
  const hold = () => new Promise(() => self.postMessage({ lock }));
  (navigator.locks?.request(lock, hold) ?? Promise.reject()).catch(() => self.postMessage({}));
}
