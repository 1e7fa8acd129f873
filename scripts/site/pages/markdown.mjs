// Markdown as the reference pages show it.
import { html, raw } from "hono/html";
import { Marked, Parser, Renderer, TextRenderer } from "marked";

/**
 * @typedef {object} Options
 * @property {number} headingShift The levels that headings go down by, where a file follows another on its page.
 * @property {(href: string) => string} resolveLink The address in the site of a link or picture.
 * @property {(key: string) => string | undefined} legendColor The color to put before a table cell that opens with `key`.
 * @property {(name: string) => string} figure The live figure that takes the place of `<!-- figure: name -->`.
 */

/**
 * @param {string} markdown
 * @param {Options} options
 */
export function renderMarkdown(markdown, { headingShift, resolveLink, legendColor, figure }) {
  // Code, tables and diagrams can scroll sideways, so each has a tabindex for the keyboard to reach it by.
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === "link" || token.type === "image") token.href = resolveLink(token.href);
    },
    renderer: {
      heading({ tokens, depth, text }) {
        const level = depth + headingShift;
        const id = depth > 1 && html` id="${anchorOf(text)}"`;
        return String(html`<h${level}${id}>${raw(this.parser.parseInline(tokens))}</h${level}>`);
      },
      html({ text }) {
        const name = text.match(/^<!-- figure: (\S+) -->/)?.[1];
        return name ? figure(name) : text;
      },
      code: ({ text }) => String(html`<pre tabindex="0"><code>${text}</code></pre>`),
      image: ({ href, text }) =>
        String(html`<span class="diagram" tabindex="0"><img src="${href}" alt="${text}"></span>`),
      table({ header, rows }) {
        /** @param {import("marked").Tokens.TableCell[]} cells */
        const row = (cells) => html`<tr>${cells.map((cell) => raw(this.tablecell(cell)))}</tr>`;
        return String(html`<table tabindex="0"><thead>${row(header)}</thead><tbody>${rows.map(row)}</tbody></table>`);
      },
      tablecell(cell) {
        const [first] = cell.tokens;
        const color = first?.type === "codespan" && legendColor(first.text);
        if (!color) return Renderer.prototype.tablecell.call(this, cell);
        return String(html`<td><i style="background:${color}"></i>${raw(this.parser.parseInline(cell.tokens))}</td>`);
      },
    },
  });
  return raw(marked.parse(markdown, { async: false }));
}

/**
 * A file's first heading and first paragraph, as plain text.
 * @param {string} markdown
 */
export function summarize(markdown) {
  const blocks = new Marked().lexer(markdown);
  /** @param {"heading" | "paragraph"} type */
  const textOfFirst = (type) => {
    const block = blocks.find((block) => block.type === type);
    if (!block || !("tokens" in block)) throw new Error(`A page of the docs has no ${type}.`);
    return new Parser().parseInline(block.tokens ?? [], new TextRenderer()).replaceAll("\n", " ");
  };
  return { title: textOfFirst("heading"), description: textOfFirst("paragraph") };
}

/**
 * The anchor that GitHub gives a heading, so that a link to it works both there and here.
 * @param {string} heading
 */
function anchorOf(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}
