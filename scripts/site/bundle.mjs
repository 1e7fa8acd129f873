// The scripts, the style sheet and the type declarations.
import { execFile } from "node:child_process";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { build, transform } from "esbuild";

/**
 * Style sheets for the shadow root are imported as text, minified.
 * @type {import("esbuild").Plugin}
 */
const styleText = {
  name: "style-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * Returns the scripts that an experiment page needs for its first picture.
 * @param {string} outdir
 */
export async function bundle(outdir) {
  /** @satisfies {import("esbuild").BuildOptions} */
  const common = {
    outdir,
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    charset: "utf8",
    entryNames: "[name]",
  };
  // Every script is in one folder with the wasm files, so that each can find them by a relative URL.
  const [{ metafile }] = await Promise.all([
    build({
      ...common,
      entryPoints: ["www/embed.ts", "www/page.ts", "www/directory.ts", "www/frame.ts"],
      splitting: true,
      chunkNames: "pastlife-shared-[hash]",
      plugins: [styleText],
      metafile: true,
    }),
    build({ ...common, entryPoints: ["www/pastlife.ts", "www/engine/worker.ts", "www/engine/tools-worker.ts"] }),
    build({ ...common, entryPoints: ["www/styles/site.css"] }),
  ]);

  /** @type {(path: string) => string[]} */
  const withImports = (path) => {
    const imports = metafile.outputs[path]?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
    return [basename(path), ...imports.flatMap(({ path }) => withImports(path))];
  };
  const first = Object.entries(metafile.outputs).filter(([, { entryPoint }]) =>
    /(page|workbench)\.ts$/.test(entryPoint ?? ""),
  );
  return [...new Set(first.flatMap(([path]) => withImports(path)))];
}

/**
 * Declares what the package exports, in files that need no other package.
 * @param {string} outdir
 */
export async function declare(outdir) {
  const types = "target/types";
  await promisify(execFile)(process.execPath, [
    "node_modules/typescript/bin/tsc",
    "--project",
    "www",
    "--noCheck",
    "--noEmit",
    "false",
    "--declaration",
    "--emitDeclarationOnly",
    "--outDir",
    types,
  ]);
  await mkdir(join(outdir, "generated"));
  const engine = await readFile("www/generated/pastlife-engine.d.ts", "utf8");
  await writeFile(
    join(outdir, "generated/pastlife-engine.d.ts"),
    `/// <reference lib="esnext.disposable" />\n${engine}`,
  );
  await copyFile(join(types, "pastlife.d.ts"), join(outdir, "pastlife.d.ts"));
  const element = await readFile(join(types, "element/api.d.ts"), "utf8");
  await writeFile(join(outdir, "embed.d.ts"), element.replaceAll('"../generated/', '"./generated/'));
}
