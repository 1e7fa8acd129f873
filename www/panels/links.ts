// Links to the board on show, and to its configuration.
import { html, nothing } from "lit";
import type { Driver } from "../element/driver.js";
import type { PanelView } from "../views/panel.js";
import { grouped, type Part, pageUrl, type Stage, toggle } from "../views/parts.js";
import { CopiedText } from "./copied-text.js";
import { readBoard, saveBoardOnShow } from "./files.js";

const PLACE = "link";
const TOO_LARGE = "This board is too large for a link.";

export class Links implements PanelView {
  readonly #copied: CopiedText;

  constructor(update: () => void) {
    this.#copied = new CopiedText(PLACE, update);
  }

  render({ driver, site }: Stage): Part {
    if (!site) return nothing;
    const page = pageUrl(site, `experiments/${driver.experiment.id}/`);
    const saveInstead = html`<button class="inline" @click=${() => saveBoardOnShow(driver).catch((error: Error) => driver.report(error, PLACE))}>
      Download it as a file that Import opens</button>`;
    return html`<section>
      <h2>Link</h2>
      <div class="row">
        <button class="primary" @click=${() => this.#copyLinkToStep(driver, page)}>Copy link</button>
        <button @click=${() => this.#copyLinkToConfiguration(driver, page)}>Link to the configuration</button>
      </div>
      ${this.#copied.render(driver)}
      ${driver.notice?.place === PLACE && driver.notice.text === TOO_LARGE ? saveInstead : nothing}
      ${driver.status.zoomed || driver.status.viewFollows ? followSwitch(driver) : nothing}
      <p class="sentence">The link opens what you see: this Step, with your drawing, zoom, view and speed. A link to the
        configuration has only the rules and the start.</p>
    </section>`;
  }

  #copyLinkToStep(driver: Driver, page: string): void {
    const link = stepAndLink(driver).then(([step, fragment]) => ({
      label: `Link to Step ${grouped(step)}`,
      text: address(page, fragment),
    }));
    this.#copied.copy(driver, "the link", link);
  }

  #copyLinkToConfiguration(driver: Driver, page: string): void {
    const asked = driver.ask((session) => session.linkToConfiguration());
    const link = asked.then((fragment) => ({ label: "Link to the configuration", text: address(page, fragment) }));
    this.#copied.copy(driver, "the link", link);
  }
}

/** It acts on the board itself, so that links, snippets and GIFs all follow as the person has seen it do. */
function followSwitch(driver: Driver): Part {
  const command = (on: boolean) => ({ show: { follow: on ? "on" : "off" } });
  return toggle(driver, "Move the view along with the cells in it", driver.status.viewFollows, command);
}

/** The fragment of a link to what is on show, unless it is too long, with its Step. During play that is past the one drawn. */
export function stepAndLink(driver: Driver): Promise<[number, string | undefined]> {
  return readBoard(driver, (session) => Promise.all([session.generation(), session.linkToStep()]));
}

function address(page: string, fragment: string | undefined): string {
  if (!fragment) throw new Error(TOO_LARGE);
  return page + fragment;
}
