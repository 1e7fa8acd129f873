// The site's scripts, style sheet and wasm files.
//
// Each file has a hash of its content in its name, so that a page never mixes the files of two releases. Only the
// scripts that users refer to keep fixed names. All are in one folder, and find each other by relative URLs.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { GENERATED, WASM_PACKAGES } from "./files.mjs";

/**
 * @typedef {object} Assets What pages need to know of the bundle.
 * @property {(source: string) => string} nameOf The name in the site of a source file, such as "www/page.ts".
 * @property {(source: string) => string[]} withImports That name, and those of the scripts that it imports at once.
 * @property {string} startupCheck The code of `www/startup.ts`, for a page to hold inline.
 */

/** The same as www/engine/support.ts and docs/embedding.md name. */
const OLDEST_BROWSERS = ["chrome108", "firefox115", "safari16.4"];
const FIXED_NAMES = ["embed", "pastlife"];
const WORKERS = ["www/engine/worker.ts", "www/engine/tools-worker.ts"];

/**
 * @param {string[]} pageScripts The source files that pages load.
 * @param {import("./files.mjs").Write} write
 * @returns {Promise<Assets>}
 */
export async function bundle(pageScripts, write) {
  /** @type {Map<string, string>} Each source file's name in the site. */
  const names = new Map();
  /** @type {Map<string, string[]>} The scripts that each script imports at once, by their names in the site. */
  const imports = new Map();

  /** @param {import("esbuild").BuildOptions} options */
  async function emit(options) {
    const { outputFiles, metafile } = await build({
      outdir: "dist",
      bundle: true,
      format: "esm",
      target: OLDEST_BROWSERS,
      minify: true,
      charset: "utf8",
      entryNames: "pastlife-[name]-[hash]",
      chunkNames: "pastlife-shared-[hash]",
      plugins: [importedStylesAsText, hashedFileNames(names)],
      ...options,
      write: false,
      metafile: true,
    });
    const rename = (/** @type {string} */ path) => withoutNeedlessHash(basename(path));
    for (const { path, text } of outputFiles) await write(rename(path), withBundlerHints(text));
    for (const [path, output] of Object.entries(metafile.outputs)) {
      if (output.entryPoint) names.set(output.entryPoint, rename(path));
      const immediate = output.imports.filter(({ kind }) => kind === "import-statement");
      imports.set(
        rename(path),
        immediate.map(({ path }) => rename(path)),
      );
    }
  }

  // A file's hash covers the names of the files that it loads, so those are made first.
  for (const name of WASM_PACKAGES) {
    const source = `${GENERATED}/${name}_bg.wasm`;
    const bytes = await readFile(source);
    const hashed = `${name}-${createHash("sha256").update(bytes).digest("hex").slice(0, 8)}.wasm`;
    names.set(source, hashed);
    await write(hashed, bytes);
  }
  await emit({ entryPoints: WORKERS });
  await emit({ entryPoints: [...new Set(["www/embed.ts", ...pageScripts])], splitting: true });
  await emit({ entryPoints: ["www/pastlife.ts", "www/styles/site.css"] });

  /** @param {string} source */
  function nameOf(source) {
    const name = names.get(source);
    if (!name) throw new Error(`${source} has no file of its own in the site.`);
    return name;
  }
  /** @type {(name: string) => string[]} */
  const closure = (name) => [name, ...(imports.get(name) ?? []).flatMap(closure)];
  return { nameOf, withImports: (source) => [...new Set(closure(nameOf(source)))], startupCheck: await startupCheck() };
}

/** @param {string} name */
function withoutNeedlessHash(name) {
  const fixed = FIXED_NAMES.find((fixed) => name.startsWith(`pastlife-${fixed}-`));
  return fixed ? `${fixed}.js` : name;
}

/**
 * Replaces the names of the wasm files and the workers, in the source files that spell them out, with their hashed ones.
 * @param {Map<string, string>} names
 * @returns {import("esbuild").Plugin}
 */
function hashedFileNames(names) {
  return {
    name: "hashed-file-names",
    setup({ onLoad }) {
      onLoad({ filter: /www[\\/](assets\.ts|generated[\\/][\w-]+\.js)$/ }, async ({ path }) => {
        let contents = await readFile(path, "utf8");
        for (const [source, name] of names) {
          const file = basename(source);
          // The first form is ours, and the second is wasm-bindgen's.
          contents = contents.replaceAll(`"./${file}"`, `"./${name}"`).replaceAll(`'${file}'`, `"./${name}"`);
        }
        return { contents, loader: "ts" };
      });
    },
  };
}

/**
 * A style sheet that a script imports is for the element's shadow root, and becomes minified text.
 * @type {import("esbuild").Plugin}
 */
const importedStylesAsText = {
  name: "imported-styles-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path, with: attributes }) => {
      if (attributes.type !== "text") return undefined;
      const { code } = await transform(await readFile(path, "utf8"), {
        loader: "css",
        minify: true,
        target: OLDEST_BROWSERS,
      });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * Tells users' bundlers to leave alone an import whose URL is computed. Minifying drops such comments from the source.
 * @param {string} code
 */
function withBundlerHints(code) {
  return code.replaceAll("import(`", "import(/* webpackIgnore: true */ /* @vite-ignore */`");
}

async function startupCheck() {
  const source = await readFile(join("www", "startup.ts"), "utf8");
  return (await transform(source, { loader: "ts", format: "iife", target: "es2015", minify: true })).code;
}
