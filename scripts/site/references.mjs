// The site's reference pages, made from the same Markdown as docs/.
import { readdir, readFile } from "node:fs/promises";
import { Marked } from "marked";
import { rootOf } from "./layout.mjs";

/**
 * @param {import("./pages.mjs").Experiment[]} experiments
 * @param {import("./pages.mjs").Write} write
 * @returns {Promise<import("./layout.mjs").Page[]>}
 */
export async function references(experiments, write) {
  for (const file of await readdir("docs/diagrams"))
    await write(`diagrams/${file}`, await readFile(`docs/diagrams/${file}`));
  const pages = [
    ...experiments.map(({ id }) => ({ path: `experiments/${id}/rules/`, files: [`rules-${id}.md`, "rules.md"], id })),
    { path: "agents/", files: ["formats.md", "automation.md"] },
    ...["guide", "embedding", "search"].map((name) => ({ path: `${name}/`, files: [`${name}.md`] })),
  ];

  const render = async (/** @type {{ path: string, files: string[], id?: string }} */ { path, files, id }) => {
    const root = rootOf(path);
    /** @param {string} href */
    const onSite = (href) => {
      const [file = "", anchor] = href.split("#");
      if (!file || file.includes(":")) return href;
      if (file.startsWith("diagrams/")) return root + file;
      const target = files.includes(file) ? path : pages.find((page) => page.files.includes(file))?.path;
      if (!target) throw new Error(`${files} links to ${file}, which is not on the site.`);
      return `${root}${target}#${anchor ?? file.replace(".md", "")}`;
    };
    const texts = await Promise.all(files.map((file) => readFile(`docs/${file}`, "utf8")));
    const parts = texts.map(
      (text, place) => `<div id="${files[place]?.replace(".md", "")}"></div>${toHtml(text, place > 0, onSite)}`,
    );
    const [title = "", description = ""] = texts[0]?.split("\n\n") ?? [];
    const back = id ? '<p><a href="../">← Open the experiment</a></p>' : "";
    return {
      path,
      title: `${title.replace("# ", "")} · Pastlife`,
      description: description.replace(/\s+/g, " ").replace(/\]\(.*?\)|[[*`]/g, ""),
      main: `<main class="prose">${back}${withSwatches(
        parts.join(""),
        experiments.find((experiment) => experiment.id === id),
      )}</main>`,
      ...(id && { preview: id }),
    };
  };
  return Promise.all(pages.map(render));
}

/**
 * @param {string} markdown
 * @param {boolean} demoted Whether it follows another file on its page, so that its headings go down a level.
 * @param {(href: string) => string} onSite
 */
function toHtml(markdown, demoted, onSite) {
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === "link" || token.type === "image") token.href = onSite(token.href);
    },
    renderer: {
      heading({ tokens, depth, text }) {
        const [tag, anchor] = [
          `h${depth + Number(demoted)}`,
          text
            .toLowerCase()
            .replace(/[^\w -]/g, "")
            .replaceAll(" ", "-"),
        ];
        return `<${tag}${depth > 1 ? ` id="${anchor}"` : ""}>${this.parser.parseInline(tokens)}</${tag}>`;
      },
    },
  });
  // What scrolls sideways must be reachable by keyboard.
  return marked
    .parse(markdown, { async: false })
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">')
    .replace(/<img [^>]+>/g, '<span class="diagram" tabindex="0">$&</span>');
}

/**
 * Puts each legend class's color before the table cell that names it.
 * @param {string} html
 * @param {import("./pages.mjs").Experiment | undefined} experiment
 */
function withSwatches(html, experiment) {
  return html.replace(/<td>(?=<code>([\w-]+)<\/code>)/g, (cell, key) => {
    const color = experiment?.views[0]?.legend.find((known) => known.key === key)?.color;
    return color ? `${cell}<i style="background:${color}"></i>` : cell;
  });
}
