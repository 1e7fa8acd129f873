// The site's scripts, style sheet and wasm files.
//
// Each file has a hash of its content in its name, so that a page never mixes the files of two releases. Only the
// scripts that users refer to keep fixed names. All are in one folder, and find each other by relative URLs.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, extname, relative, sep } from "node:path";
import { build } from "rolldown";
import { WASM_FILES } from "./files.mjs";
import { minifiedStyles, OLDEST_BROWSERS } from "./styles.mjs";

/**
 * @typedef {object} Assets What pages need to know of the bundle.
 * @property {(source: string) => string} nameOf The name in the site of a source file, such as "www/page.ts".
 * @property {(source: string) => string[]} withImports That name, and those of the scripts that it imports at once.
 * @property {string} startupCheck The code of `www/startup.ts`, for a page to hold inline.
 */

const FIXED_NAMES = ["embed", "pastlife"];
const SITE_STYLES = "www/styles/site.css";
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

  /**
   * @param {string} source
   * @param {string | Uint8Array} contents
   */
  async function emitFile(source, contents) {
    const stem = basename(source, extname(source)).replace(/^pastlife-|_bg$/g, "");
    const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
    const name = `pastlife-${stem}-${hash}${extname(source)}`;
    names.set(source, name);
    await write(name, contents);
  }

  /** @param {string[]} sources Scripts that share the code that they have in common. */
  async function emitScripts(...sources) {
    const { output } = await build({
      input: sources,
      plugins: [importedStylesAsText, hashedFileNames(names)],
      transform: { target: OLDEST_BROWSERS },
      output: {
        minify: true,
        comments: { legal: true, annotation: false, jsdoc: false },
        hashCharacters: "hex",
        entryFileNames: ({ name }) => (FIXED_NAMES.includes(name) ? "[name].js" : "pastlife-[name]-[hash].js"),
        chunkFileNames: "pastlife-shared-[hash].js",
      },
      write: false,
    });
    for (const script of output.filter((file) => file.type === "chunk")) {
      await write(script.fileName, withBundlerHints(script.code));
      if (script.facadeModuleId) names.set(relative(".", script.facadeModuleId).replaceAll(sep, "/"), script.fileName);
      imports.set(script.fileName, script.imports);
    }
  }

  // A file's hash covers the names of the files that it loads, so those are made first.
  for (const source of WASM_FILES) await emitFile(source, await readFile(source));
  for (const source of WORKERS) await emitScripts(source);
  await emitScripts(...new Set(["www/embed.ts", ...pageScripts]));
  await emitScripts("www/pastlife.ts");
  await emitFile(SITE_STYLES, await minifiedStyles(SITE_STYLES));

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

/**
 * Replaces the names of the wasm files and the workers, in the source files that spell them out, with their hashed ones.
 * @param {Map<string, string>} names
 * @returns {import("rolldown").Plugin}
 */
function hashedFileNames(names) {
  return {
    name: "hashed-file-names",
    load: {
      filter: { id: /www\/(assets\.ts|generated\/[\w-]+\.js)$/ },
      async handler(path) {
        let code = await readFile(path, "utf8");
        for (const [source, name] of names) {
          const file = basename(source);
          // The first form is ours, and the second is wasm-bindgen's.
          code = code.replaceAll(`"./${file}"`, `"./${name}"`).replaceAll(`'${file}'`, `"./${name}"`);
        }
        return code;
      },
    },
  };
}

/**
 * A style sheet that a script imports is for the element's shadow root, and becomes minified text.
 * @type {import("rolldown").Plugin}
 */
const importedStylesAsText = {
  name: "imported-styles-as-text",
  load: {
    filter: { id: /\.css$/ },
    handler: async (path) => ({ code: await minifiedStyles(path), moduleType: "text" }),
  },
};

/**
 * Tells users' bundlers to leave alone an import whose URL is computed. Minifying drops such comments from the source.
 * @param {string} code
 */
function withBundlerHints(code) {
  return code.replace(/import\((?=`\$\{)/g, "import(/* webpackIgnore: true */ /* @vite-ignore */");
}

async function startupCheck() {
  const { output } = await build({
    input: "www/startup.ts",
    transform: { target: "es2015" },
    output: { format: "iife", minify: true },
    write: false,
  });
  return output[0].code;
}
