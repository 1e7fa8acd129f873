// Trunk's hook. It runs once the two wasm files are in the staging folder, and makes the rest of the site there.
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { bundle, declare } from "./bundle.mjs";

const staging = process.env.TRUNK_STAGING_DIR ?? "";
if (!staging) throw new Error("This script is run by Trunk: use `npm run build`.");

await mkdir("www/generated", { recursive: true });
for (const name of ["pastlife-engine", "pastlife-tools"]) {
  for (const file of [`${name}.js`, `${name}.d.ts`]) await rename(join(staging, file), join("www/generated", file));
}

/** @type {import("./pages.mjs").Write} */
async function write(path, contents) {
  await mkdir(dirname(join(staging, path)), { recursive: true });
  await writeFile(join(staging, path), contents);
}

// The pages are written by the engine that was just built, which is not there to import any sooner.
const { wake, thumbnailModule, writeSite } = await import("./pages.mjs");
await wake(staging);
await writeFile("www/generated/thumbnails.ts", thumbnailModule());
const [preloads] = await Promise.all([bundle(staging), declare(staging)]);
await writeSite({ write, preloads, shell: await readFile("index.html", "utf8") });
