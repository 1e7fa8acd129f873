// The site's reference pages, made from the same Markdown as docs/.
import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { html } from "hono/html";
import { FIGURE_SCRIPT, figure } from "./figure.mjs";
import { rootOf } from "./layout.mjs";
import { renderMarkdown, summarize } from "./markdown.mjs";

/**
 * @typedef {object} Reference
 * @property {string} path
 * @property {string[]} files The files of docs/ that it shows, in order.
 * @property {import("../catalog.mjs").Experiment} [experiment] The experiment whose rules it gives.
 */

/**
 * @param {import("../catalog.mjs").Experiment[]} experiments
 * @param {import("../files.mjs").Write} write
 */
export async function referencePages(experiments, write) {
  for (const file of await readdir("docs/diagrams")) {
    await write(`diagrams/${file}`, await readFile(`docs/diagrams/${file}`));
  }
  /** @type {Reference[]} */
  const references = [
    ...experiments.map((experiment) => ({
      path: `experiments/${experiment.id}/rules/`,
      files: [`rules-${experiment.id}.md`, "rules.md"],
      experiment,
    })),
    { path: "agents/", files: ["formats.md", "automation.md"] },
    { path: "objects/manual/", files: ["objects.md"] },
    ...["guide", "building", "embedding", "search", "studies"].map((name) => ({
      path: `${name}/`,
      files: [`${name}.md`],
    })),
  ];
  return Promise.all(references.map((reference) => referencePage(reference, references)));
}

/**
 * @param {Reference} reference
 * @param {Reference[]} references
 * @returns {Promise<import("./layout.mjs").Page>}
 */
async function referencePage(reference, references) {
  const { path, files, experiment } = reference;
  const texts = await Promise.all(files.map((file) => readFile(`docs/${file}`, "utf8")));
  const parts = files.map((file, index) => {
    const content = renderMarkdown(texts[index] ?? "", {
      headingShift: index > 0 ? 1 : 0,
      resolveLink: (href) => addressInSite(href, reference, references),
      legendColor: (key) => experiment?.views[0]?.legend.find((entry) => entry.key === key)?.color,
      figure: (name) => (experiment ? String(figure(name, experiment)) : ""),
    });
    return html`<div id="${basename(file, ".md")}"></div>${content}`;
  });
  const { title, description } = summarize(texts[0] ?? "");
  const back =
    experiment &&
    html`<p><a href="../">← Open the experiment</a> · <a href="${rootOf(path)}learn/">Take the tour</a></p>`;
  return {
    path,
    title: `${title} · Pastlife`,
    description,
    preview: experiment?.id,
    script: experiment && FIGURE_SCRIPT,
    main: html`<main class="prose">${back}${parts}</main>`,
  };
}

/**
 * Where a link in docs/ leads in the site.
 * @param {string} href
 * @param {Reference} from
 * @param {Reference[]} references
 */
function addressInSite(href, from, references) {
  const [file, anchor] = href.split("#");
  if (!file || URL.canParse(href)) return href;
  const root = rootOf(from.path);
  if (file.startsWith("diagrams/")) return root + file;
  const target = [from, ...references].find(({ files }) => files.includes(file));
  if (!target) throw new Error(`${from.files.join(" or ")} links to ${file}, which is not on the site.`);
  return `${root}${target.path}#${anchor ?? basename(file, ".md")}`;
}
