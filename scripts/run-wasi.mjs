// Cargo's runner for tests that are built for WebAssembly.
import { readFile } from "node:fs/promises";
import { WASI } from "node:wasi";

const [file = "", ...rest] = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args: [file, ...rest], env: process.env, returnOnExit: true });
const imports = { wasi_snapshot_preview1: wasi.wasiImport };
const { instance } = await WebAssembly.instantiate(await readFile(file), imports);
process.exitCode = wasi.start(instance);
