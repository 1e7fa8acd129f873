// What every page has: its head, its masthead and its footer. The `html` tag escapes every value that is put in it.
import { html, raw } from "hono/html";
import { ENGINE_WASM } from "../files.mjs";

/**
 * @typedef {ReturnType<typeof html>} Html
 * @typedef {object} Page
 * @property {string} path Its folder in the site, with a slash at the end, or "" for the root.
 * @property {string} title
 * @property {string} description
 * @property {Html} main
 * @property {Html} [masthead] What takes the place of the site's name and links.
 * @property {string} [script] The source file of its script. The build bundles whatever is named here.
 * @property {string[]} [preload] The source files that its first view needs. They are fetched at once, with the engine.
 * @property {string} [preview] The experiment whose picture stands for it in a link preview.
 * @property {string} [experiment] The experiment whose own page it is. Such a page fills the window, and has no footer.
 * @property {boolean} [framed] It is shown in an iframe, and has no masthead or footer.
 */

/**
 * The way from a page's folder to the site's. Every link is relative, so the site works from any folder.
 * @param {string} path
 */
export function rootOf(path) {
  return "../".repeat(path.split("/").length - 1) || "./";
}

/**
 * @param {Page} page
 * @param {import("../bundle.mjs").Assets} assets
 */
export function layout(page, assets) {
  const root = rootOf(page.path);
  const body = page.framed
    ? html`<body class="framed">${page.main}</body>`
    : html`<body ${page.experiment ? html`data-experiment="${page.experiment}"` : html`class="plain"`}>
        <header class="masthead">${page.masthead ?? masthead(root)}</header>
        ${page.main}
        ${!page.experiment && html`<footer>${CREDIT}</footer>`}
      </body>`;
  return html`<!doctype html>
<html lang="en">
  <head>${metadata(page, root)}${resources(page, root, assets)}</head>
  ${body}
</html>
`;
}

/**
 * @param {Page} page
 * @param {string} root
 */
function metadata({ title, description, preview = "015" }, root) {
  // Most link previews need an absolute URL, which only whoever hosts the site knows.
  const site = process.env.PASTLIFE_SITE_URL?.replace(/\/?$/, "/") ?? root;
  return html`
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="dark">
    <title>${title}</title>
    <meta name="description" content="${description}">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:image" content="${site}previews/${preview}.png">
    <meta name="twitter:card" content="summary_large_image">`;
}

/**
 * @param {Page} page
 * @param {string} root
 * @param {import("../bundle.mjs").Assets} assets
 */
function resources({ script, preload }, root, assets) {
  const url = (/** @type {string} */ source) => root + assets.nameOf(source);
  const modules = [...new Set(preload?.flatMap(assets.withImports))];
  return html`
    ${script && html`<script>${raw(assets.startupCheck)}</script><script type="module" src="${url(script)}"></script>`}
    <link rel="icon" href="${root}icon.svg">
    <link rel="stylesheet" href="${url("www/styles/site.css")}">
    ${modules.map((name) => html`<link rel="modulepreload" href="${root}${name}">`)}
    ${preload && html`<link rel="preload" href="${url(ENGINE_WASM)}" as="fetch" crossorigin>`}`;
}

/** @param {string} root */
function masthead(root) {
  return html`<a class="brand" href="${root}"><img src="${root}icon.svg" alt="" width="28" height="28">Pastlife</a>
    <nav aria-label="Site">
      <a href="${root}learn/">Tour</a><a href="${root}guide/">Guide</a>
      <a href="${root}embedding/">Embedding</a><a href="${root}agents/">Formats &amp; API</a>
    </nav>`;
}

export const CREDIT = html`The rules were first described at <a href="https://100gol.com/">100gol.com</a>.
  Pastlife is an independent implementation, and is not affiliated with it.`;
