// Where the build reads and writes.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** The folder for the wasm files, their bindings, and other source that the build makes. */
export const GENERATED = "www/generated";

/** The crates that become wasm, each with its bindings. */
export const WASM_PACKAGES = ["pastlife-engine", "pastlife-tools"];

export const ENGINE_WASM = `${GENERATED}/pastlife-engine_bg.wasm`;
export const TOOLS_WASM = `${GENERATED}/pastlife-tools_bg.wasm`;
export const WASM_FILES = [ENGINE_WASM, TOOLS_WASM];

/** @typedef {(path: string, contents: string | Uint8Array) => Promise<void>} Write Writes one file of the site. */

/**
 * @param {string} folder
 * @returns {Write}
 */
export function writerInto(folder) {
  return async (path, contents) => {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), contents);
  };
}
