// Style sheets, minified for the oldest browsers that Pastlife runs in.
import { build } from "esbuild";

/** The same as www/engine/support.ts and docs/embedding.md name. */
export const OLDEST_BROWSERS = ["chrome108", "firefox115", "safari16.4"];

/**
 * One style sheet, with those that it imports.
 * @param {string} path
 */
export async function minifiedStyles(path) {
  const options = { bundle: true, minify: true, target: OLDEST_BROWSERS };
  const { outputFiles } = await build({ ...options, entryPoints: [path], charset: "utf8", write: false });
  return outputFiles.map(({ text }) => text).join("");
}
