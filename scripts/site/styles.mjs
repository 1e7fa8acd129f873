// Style sheets, minified for the oldest browsers that Pastlife runs in.
//
// Rolldown cannot bundle style sheets. esbuild could bundle the scripts too, but it cuts a page's into three times as many files.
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
