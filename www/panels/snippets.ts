// HTML that puts the current configuration in another page.
import { html, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { note, pageUrl, selectAll } from "../views/parts.js";
import { copy } from "./files.js";

/** `fragment` is that of the configuration's link, if it is short enough to have one. */
export function snippets(driver: Driver, site: string, fragment: string | undefined): TemplateResult {
  if (!fragment) {
    return html`<section>
      <h2>Embed</h2><p class="sentence">Host this configuration as a file, and name it in the element's src.</p>
    </section>`;
  }
  const { id, title } = driver.experiment;
  const forms = {
    "With a script": [
      `<script type="module" src="${pageUrl(site, "embed.js")}"></script>`,
      `<past-life experiment="${id}" config="${fragment}" autoplay>`,
      // Readers get this link wherever the script cannot run.
      `  <a href="${pageUrl(site, `experiments/${id}/${fragment}`)}">${title}</a>`,
      "</past-life>",
    ],
    "As an iframe": [
      `<iframe src="${pageUrl(site, `embed/?autoplay${fragment}`)}" title="${title}"`,
      '  width="480" height="780" style="border:0;border-radius:10px;max-width:100%" loading="lazy"></iframe>',
    ],
  };
  const boxes = Object.entries(forms).map(([label, lines]) => {
    const snippet = lines.join("\n");
    return html`
      <label class="field">${label}<textarea readonly rows="3" .value=${snippet} @focus=${selectAll}></textarea></label>
      <button class="inline" @click=${() => copy(driver, "embed", "the snippet", snippet)}>
        Copy the snippet ${label.toLowerCase()}
      </button>`;
  });
  return html`<section>
    <h2>Embed</h2>${boxes}${note(driver, "embed")}
    <p class="sentence">On another site, the script needs this one's host to allow other origins. The iframe always works.</p>
  </section>`;
}
