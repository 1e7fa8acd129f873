// Runs wasm-opt, with the same settings for every wasm file.
import { run } from "../setup.mjs";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "multivalue", "reference-types"];
/** docs/performance.md explains these. They change the speed of the kernels a great deal. */
const OPTIMIZATIONS = ["-Oz", "--one-caller-inline-max-function-size=200", "--low-memory-unused"];
/** Functions that are alike then stand together, which makes the file compress better. */
const ORDER = "--reorder-functions-by-name";

/**
 * @param {string} source
 * @param {string} destination
 */
export function optimizeWasm(source, destination) {
  run("wasm-opt", ...FEATURES.map((name) => `--enable-${name}`), ...OPTIMIZATIONS, ORDER, source, "-o", destination);
}
