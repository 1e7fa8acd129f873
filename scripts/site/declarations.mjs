// The package's type declarations, in files that need no other package.
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { GENERATED, WASM_PACKAGES } from "./files.mjs";

const TSC = "node_modules/typescript/bin/tsc";
const EMITTED = "target/types";

/** @param {import("./files.mjs").Write} write */
export async function writeDeclarations(write) {
  const onlyDeclarations = ["--noCheck", "--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
  await promisify(execFile)(process.execPath, [TSC, "--project", "www", ...onlyDeclarations, "--outDir", EMITTED]);

  for (const name of WASM_PACKAGES) {
    const bindings = await readFile(join(GENERATED, `${name}.d.ts`), "utf8");
    await write(`generated/${name}.d.ts`, `/// <reference lib="esnext.disposable" />\n${bindings}`);
  }
  await write("pastlife.d.ts", await readFile(join(EMITTED, "pastlife.d.ts")));
  const element = await readFile(join(EMITTED, "element/api.d.ts"), "utf8");
  await write("embed.d.ts", element.replaceAll('"../generated/', '"./generated/'));
}
