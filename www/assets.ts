// Where the files beside the scripts are. Bundlers recognize this form of URL, and bring the files along.

export const engineWasm = (): URL => new URL("./pastlife-engine_bg.wasm", import.meta.url);
export const toolsWasm = (): URL => new URL("./pastlife-tools_bg.wasm", import.meta.url);

/** Node cannot fetch a file. */
export function readWasm(url: URL): URL | Promise<BufferSource> {
  return url.protocol === "file:" ? process.getBuiltinModule("node:fs/promises").readFile(url) : url;
}
