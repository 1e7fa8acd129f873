// Runs wasm-opt, with the same settings for every wasm file.
import { run } from "../setup.mjs";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "multivalue", "reference-types"];
/** docs/performance.md explains these. They change the speed of the kernels a great deal. */
const OPTIMIZATIONS = ["-Oz", "--one-caller-inline-max-function-size=200", "--low-memory-unused"];

/**
 * @param {string} source
 * @param {string} destination
 */
export function optimizeWasm(source, destination) {
  run("wasm-opt", ...FEATURES.map((name) => `--enable-${name}`), ...OPTIMIZATIONS, source, "-o", destination);
}
