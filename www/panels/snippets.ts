// HTML that puts the board on show in another page.
import { html, nothing } from "lit";
import type { Driver } from "../element/driver.js";
import type { PanelView } from "../views/panel.js";
import { grouped, type Part, pageUrl, type Stage } from "../views/parts.js";
import { CopiedText, type LabeledText } from "./copied-text.js";
import { saveBoardOnShow } from "./files.js";
import { stepAndLink } from "./links.js";

export class Snippets implements PanelView {
  readonly #copied: CopiedText;

  constructor(update: () => void) {
    this.#copied = new CopiedText("embed", update);
  }

  render({ driver, site }: Stage): Part {
    if (!site) return nothing;
    const copy = (make: typeof scriptSnippet) => () => this.#copied.copy(driver, "the snippet", make(driver, site));
    return html`<section>
      <h2>Embed</h2>
      <div class="controls">
        <button @click=${copy(scriptSnippet)}>Copy script snippet</button>
        <button @click=${copy(iframeSnippet)}>Copy iframe snippet</button>
      </div>
      ${this.#copied.render(driver)}
      <p class="sentence">Either puts what you see in your own page. The iframe is for sites that allow no scripts.
        <a href=${pageUrl(site, "embedding/")} target="_blank">More on embedding</a></p>
    </section>`;
  }
}

async function scriptSnippet(driver: Driver, site: string): Promise<LabeledText> {
  const { id, title } = driver.experiment;
  const [step, fragment] = await stepAndLink(driver);
  const script = `<script type="module" src="${pageUrl(site, "embed.js")}"></script>`;
  if (!fragment) {
    const file = await saveBoardOnShow(driver);
    return {
      label: `This board is too large to go in a snippet, so it was saved as ${file}. Put that file beside your page.`,
      text: `${script}\n<past-life src="${file}" autoplay></past-life>`,
    };
  }
  // Readers get this link wherever the script cannot run.
  const fallback = `<a href="${pageUrl(site, `experiments/${id}/${fragment}`)}">${title}</a>`;
  return {
    label: `Snippet for Step ${grouped(step)}`,
    text: `${script}\n<past-life config="${fragment}" autoplay>\n  ${fallback}\n</past-life>`,
  };
}

async function iframeSnippet(driver: Driver, site: string): Promise<LabeledText> {
  const [step, fragment] = await stepAndLink(driver);
  if (!fragment) {
    throw new Error("This board is too large for an iframe's address. The script snippet comes with a file to host.");
  }
  return {
    label: `Snippet for Step ${grouped(step)}`,
    text:
      `<iframe src="${pageUrl(site, `embed/?autoplay${fragment}`)}" title="${driver.experiment.title}"\n` +
      '  width="480" height="740" style="border:0;border-radius:10px;max-width:100%" loading="lazy"></iframe>',
  };
}
