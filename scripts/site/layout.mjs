// What every page has: its head, its masthead and its footer.

/**
 * @typedef {object} Page
 * @property {string} path Its folder in the site, with a slash at the end, or "" for the root.
 * @property {string} title
 * @property {string} description
 * @property {string} main
 * @property {string} [preview] The experiment whose picture stands for it in a link preview.
 * @property {string} [script]
 * @property {string} [head]
 * @property {string} [bodyAttributes]
 * @property {string} [masthead]
 * @property {boolean} [bare] It has no masthead or footer.
 */

/** @param {string} text */
export function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/**
 * The way from a page's folder to the site's. Every link is relative, so the site works from any folder.
 * @param {string} path
 */
export function rootOf(path) {
  return path.replace(/[^/]+/g, "..") || "./";
}

/**
 * @param {string} shell
 * @param {Page} page
 */
export function layout(shell, page) {
  const [root, title, description] = [rootOf(page.path), escaped(page.title), escaped(page.description)];
  // Most link previews need an absolute URL, which only whoever hosts the site knows.
  const origin = process.env.PASTLIFE_SITE_URL?.replace(/\/?$/, "/") ?? root;
  const head = `<title>${title}</title>
    <meta name="description" content="${description}">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:image" content="${escaped(origin)}previews/${page.preview ?? "015"}.png">
    <meta name="twitter:card" content="summary_large_image">
    <link rel="icon" href="${root}icon.svg">
    <link rel="stylesheet" href="${root}site.css">
    ${page.head ?? ""}${page.script ? `<script type="module" src="${root}${page.script}"></script>` : ""}`;
  const masthead =
    page.masthead ??
    `<a class="brand" href="${root}"><img src="${root}icon.svg" alt="" width="28" height="28">Pastlife</a>
    <nav aria-label="Site">
      <a href="${root}guide/">Guide</a><a href="${root}embedding/">Embedding</a><a href="${root}agents/">Formats &amp; API</a>
    </nav>`;
  const footer = `<footer>The rules were first described at <a href="https://100gol.com/">100gol.com</a>.
    Pastlife is an independent implementation, and is not affiliated with it.</footer>`;
  const body = page.bare ? page.main : `<header class="masthead">${masthead}</header>${page.main}${footer}`;
  return shell
    .replace(/<title>.*<\/head>/s, () => `${head}</head>`)
    .replace(/<!--.*?-->/s, "")
    .replace(/<body>.*<\/body>/s, () => `<body ${page.bodyAttributes ?? 'class="plain"'}>${body}</body>`);
}
