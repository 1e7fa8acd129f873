// The text box that shows the configuration, and imports whatever is put in it.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Driver } from "../element/driver.js";
import type { PanelView } from "../views/panel.js";
import { entered, note, pageUrl, type Stage } from "../views/parts.js";
import { LONGEST_PASTE, saveSnapshot } from "./board-files.js";
import { copy } from "./clipboard.js";
import { open, save } from "./files.js";

const PLACE = "box";
const TOO_LONG_TO_SHOW = "This configuration is too long to show. Copy and Download have all of it.";
const INVITATION = "Paste a configuration, snapshot, link or Life pattern.";

export class ConfigurationBox implements PanelView {
  /** The state of the controls that `#configuration` was last asked for. */
  #askedFor: Driver["panel"] | undefined;
  #configuration = "";
  /** The person's own text, which the box holds in place of the configuration. */
  #draft: string | undefined;

  constructor(private readonly update: () => void) {}

  render({ driver, site }: Stage): TemplateResult {
    if (this.#askedFor !== driver.panel) this.#refresh(driver);
    const text = this.#draft ?? this.#configuration;
    const example = site && pageUrl(site, `api/experiments/${driver.experiment.id}/configuration.json`);
    const chooseFile = (event: Event) => ((event.target as Element).nextElementSibling as HTMLElement).click();
    // By the second click of a double click, the box may hold the configuration of what the first one opened.
    const importOnce = ({ detail: clicks }: MouseEvent) => clicks <= 1 && this.#import(driver, this.#ownPart(text));
    return html`<section>
      <header>
        <h2>Configuration</h2>${example ? html`<a href=${example} target="_blank">Example JSON</a>` : nothing}
      </header>
      <textarea aria-label="Configuration, snapshot, link or pattern" rows="9" spellcheck="false" autocapitalize="off"
        placeholder=${text ? TOO_LONG_TO_SHOW : INVITATION} .value=${live(text.length > LONGEST_PASTE ? "" : text)}
        @input=${(event: Event) => this.#type(driver, entered(event))}
        @paste=${(event: ClipboardEvent) => this.#paste(driver, event)}></textarea>
      <div class="row">
        <button class="primary" @click=${importOnce}>Import</button>
        <button @click=${() => copy(driver, PLACE, "the text", text)}>Copy</button>
        <button @click=${() => save(driver, "configuration", "json", text)}>Download</button>
        <button @click=${chooseFile}>Open file</button>
        <input type="file" hidden @change=${(event: Event) => this.#importFile(driver, event.target as HTMLInputElement)}>
      </div>
      ${note(driver, PLACE)}${this.#explanation(driver)}
    </section>`;
  }

  /** What a person has put before or after the configuration that the box showed is what they mean to open. */
  #ownPart(text: string): string {
    const own = text.replace(this.#configuration.trim(), "");
    return own.trim() ? own : text;
  }

  #explanation(driver: Driver): TemplateResult {
    if (this.#draft !== undefined) {
      return html`<p class="sentence">The box holds your own text.
        <button class="inline" @click=${() => this.#type(driver, undefined)}>Show the current configuration</button></p>`;
    }
    if (!driver.status.reproducible) {
      return html`<p class="note caveat">This configuration no longer reproduces the board, which was edited or came from a snapshot.
        <button class="inline" @click=${() => saveSnapshot(driver, PLACE)}>Save a snapshot instead</button></p>`;
    }
    return html`<p class="sentence">A configuration opens paused at Step 0. Import also reads snapshots, links and Life patterns.</p>`;
  }

  async #refresh(driver: Driver): Promise<void> {
    this.#askedFor = driver.panel;
    this.#configuration = await driver.ask((session) => session.configuration()).catch(() => "");
    this.update();
  }

  /** A message about the box's text, such as why it was refused, is no longer true of other text. */
  #type(driver: Driver, draft: string | undefined): void {
    this.#draft = draft;
    if (driver.notice?.place === PLACE) driver.notify(undefined);
    this.update();
  }

  #paste(driver: Driver, event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_PASTE) return;
    event.preventDefault();
    this.#import(driver, pasted);
  }

  #importFile(driver: Driver, input: HTMLInputElement): void {
    if (input.files?.[0]) this.#import(driver, input.files[0]);
    // Choosing the same file again must count as a change.
    input.value = "";
  }

  async #import(driver: Driver, source: string | Blob): Promise<void> {
    const draft = this.#draft;
    const opened = await open(driver, source, { place: PLACE });
    // What was typed while it opened stays.
    if (opened && this.#draft === draft) this.#draft = undefined;
    this.update();
  }
}
