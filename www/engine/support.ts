// Whether this browser can run Pastlife.

/** A wasm module with one function that returns a vector. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

const BROWSERS = "Chrome 108, Firefox 115, Safari 16.4 and later have it.";

/** Throws an error that says what the browser lacks, if it lacks anything. */
export function checkBrowser(): void {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) {
    throw new Error(`This browser lacks WebAssembly SIMD, which Pastlife needs. ${BROWSERS}`);
  }
  if (!CSS.supports("(container-type: size) and (height: 1svh)")) {
    throw new Error(`This browser lacks some recent CSS, which Pastlife needs. ${BROWSERS}`);
  }
}
