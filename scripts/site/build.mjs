// Builds the site around the wasm files.
//
// Trunk runs this as a hook, once it has put the wasm in its staging folder. `npm run site` runs it without Trunk: it then
// writes dist/ again from the wasm files of the last full build, which takes seconds.
import { existsSync } from "node:fs";
import { copyFile, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { GENERATED, WASM_FILES, WASM_PACKAGES, writerInto } from "./files.mjs";
import { optimizeWasm } from "./optimize.mjs";

const staging = process.env.TRUNK_STAGING_DIR;

if (staging) {
  for (const name of WASM_PACKAGES) {
    const [bindings, wasm] = [[`${name}.js`, `${name}.d.ts`], `${name}_bg.wasm`];
    for (const file of bindings) await copyFile(join(staging, file), join(GENERATED, file));
    optimizeWasm(join(staging, wasm), join(GENERATED, wasm));
    for (const file of [...bindings, wasm]) await rm(join(staging, file));
  }
} else if (WASM_FILES.every(existsSync)) {
  await rm("dist", { recursive: true, force: true });
} else {
  console.error(`${GENERATED} has no wasm files yet. Run \`npm run build\` first.`);
  process.exit(1);
}

const write = writerInto(staging ?? "dist");

// These import the wasm files' bindings, which may have arrived only just now.
const { writeCatalog } = await import("./catalog.mjs");
const { allPages } = await import("./pages/index.mjs");
const { layout } = await import("./pages/layout.mjs");

const pages = await allPages(await writeCatalog(write), write);
const pageScripts = pages.flatMap(({ script }) => script ?? []);
const [assets] = await Promise.all([bundle(pageScripts, write), writeDeclarations(write)]);
for (const page of pages) await write(`${page.path}index.html`, String(await layout(page, assets)));
await write("icon.svg", await readFile("www/icon.svg"));
await write(
  "embed-server.js",
  "// `pastlife/embed` on a server, where there is no page to define an element in.\nexport {};\n",
);
await write(".nojekyll", "");
