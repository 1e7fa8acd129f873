// Where the files beside the scripts are. The build replaces each name here with one that has the file's hash.
// Users' bundlers recognize this form of URL, and bring the files along.

export const engineWasm = (): URL => new URL("./pastlife-engine_bg.wasm", import.meta.url);
export const toolsWasm = (): URL => new URL("./pastlife-tools_bg.wasm", import.meta.url);
export const engineWorker = (): URL => new URL("./worker.ts", import.meta.url);
export const toolsWorker = (): URL => new URL("./tools-worker.ts", import.meta.url);

/** What wasm-bindgen's `init` needs to load a wasm file: its URL, or its bytes in Node, which cannot fetch a file. */
export function readWasm(url: URL): URL | Promise<BufferSource> {
  return url.protocol === "file:" ? process.getBuiltinModule("node:fs/promises").readFile(url) : url;
}

/** The URL of the site that this script came from. There is none if a user's bundler has moved the script. */
export function homeSite(): string | undefined {
  return import.meta.url.match(/^(https?:.*\/)pastlife-shared-\w+\.js$/)?.[1];
}
