// Share & reproduce: every way in and out.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Driver } from "../element/driver.js";
import type { Panel } from "../generated/pastlife-engine.js";
import type { PanelView } from "../views/panel.js";
import { entered, note, type Part, pageUrl, type Stage, selectAll } from "../views/parts.js";
import { capture, copy, open, save } from "./files.js";
import { Pictures } from "./pictures.js";
import { snippets } from "./snippets.js";

/** Longer text makes a text box crawl, so it goes to and from files. */
const BOX_LIMIT = 200_000;
const TOO_LONG = "That would be too long for a link. Share a snapshot instead.";

export class SharePanel implements PanelView {
  #described: Panel | undefined;
  #configuration = "";
  #fragment: string | undefined;
  /** What the box holds in place of the configuration: the person's own text, or a snapshot. */
  #draft: string | undefined;
  #link = "";
  readonly #pictures: Pictures;

  constructor(private readonly update: () => void) {
    this.#pictures = new Pictures(update);
  }

  close(): void {
    this.#pictures.cancel();
  }

  render(stage: Stage): TemplateResult {
    const { driver, site } = stage;
    if (this.#described !== driver.panel) this.#refresh(driver);
    const attempt = (place: string, action: () => Promise<unknown>) => () =>
      action().catch((error: Error) => driver.report(error, place));
    return html`
      <section>
        <header><h2>Configuration</h2>
          ${site ? html`<a href=${pageUrl(site, `api/experiments/${driver.experiment.id}/configuration.json`)} target="_blank">Example JSON</a>` : nothing}
        </header>
        ${this.#box(driver)}
      </section>
      ${site ? this.#links(driver, site) : nothing}
      <section>
        <h2>This board</h2>
        <div class="controls">
          <button @click=${attempt("board", () => saveSnapshot(driver))}>Download snapshot</button>
          <button @click=${attempt("board", () => copySnapshot(driver))}>Copy snapshot</button>
          <button @click=${attempt("board", () => savePattern(driver))}>Download RLE</button>
          <button @click=${attempt("board", async () => copy(driver, "board", "the RLE", await driver.ask((board) => board.pattern())))}>Copy RLE</button>
        </div>
        ${note(driver, "board")}
        <p class="sentence">
          A snapshot continues exactly where this is. RLE has only the living cells, for Golly and other Life programs:
          memory${driver.experiment.hasEntities ? " and dead entities need" : " needs"} a snapshot.
        </p>
      </section>
      ${this.#pictures.render(driver)}
      ${site ? snippets(driver, site, this.#fragment) : nothing}
`;
  }

  async #refresh(driver: Driver): Promise<void> {
    this.#described = driver.panel;
    const asked = driver.ask((board) => Promise.all([board.configuration(), board.linkToConfiguration()]));
    [this.#configuration, this.#fragment] = await asked.catch(() => ["", undefined] as const);
    this.#link = "";
    this.update();
  }

  #box(driver: Driver): TemplateResult {
    const text = this.#draft ?? this.#configuration;
    const setDraft = (draft: string | undefined) => {
      this.#draft = draft;
      this.update();
    };
    const load = async (source: string | Blob) => {
      const draft = this.#draft;
      // What was typed while it opened stays.
      if ((await open(driver, source, { place: "box" })) && this.#draft === draft) setDraft(undefined);
    };
    const paste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= BOX_LIMIT) return;
      event.preventDefault();
      load(pasted);
    };
    const pick = (event: Event) => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) load(input.files[0]);
      input.value = "";
    };
    const browse = (event: Event) => ((event.target as Element).nextElementSibling as HTMLElement).click();
    return html`
      <textarea aria-label="Configuration, snapshot, link or pattern" rows="12" spellcheck="false" autocapitalize="off"
        placeholder=${text ? "This configuration is too long to show. Copy and Download have all of it." : "Paste a configuration, snapshot, link or Life pattern."}
        .value=${live(text.length > BOX_LIMIT ? "" : text)} @input=${(event: Event) => setDraft(entered(event))} @paste=${paste}></textarea>
      <div class="row">
        <button class="primary" @click=${() => load(text)}>Import</button>
        <button @click=${() => copy(driver, "box", "the text", text)}>Copy</button>
        <button @click=${() => save(driver, "configuration", "json", text)}>Download</button>
        <button @click=${browse}>Open file</button><input type="file" hidden @change=${pick}>
      </div>
      ${note(driver, "box")}
      ${this.#draft === undefined ? this.#caveat(driver) : html`<p class="sentence">The box holds your own text. <button class="inline" @click=${() => setDraft(undefined)}>Show the current configuration</button></p>`}`;
  }

  #caveat(driver: Driver): Part {
    if (driver.status.reproducible) {
      return html`<p class="sentence">A configuration opens paused at Step 0. Import also reads snapshots, links, RLE, plaintext and Life 1.05 and 1.06.</p>`;
    }
    return html`<p class="note caveat">This configuration no longer reproduces the board, which was edited or came from a snapshot.
      <button class="inline" @click=${() => saveSnapshot(driver).catch((error: Error) => driver.report(error, "box"))}>Save a snapshot instead</button></p>`;
  }

  #links(driver: Driver, site: string): TemplateResult {
    const share = async (fragment: string | undefined) => {
      this.#link = fragment ? pageUrl(site, `experiments/${driver.experiment.id}/${fragment}`) : "";
      if (fragment) await copy(driver, "link", "the link", this.#link);
      else driver.notify({ text: TOO_LONG, failed: true, place: "link" });
    };
    return html`<section>
      <h2>Links</h2>
      <div class="controls">
        <button @click=${() => share(this.#fragment)}>Copy link</button>
        <button @click=${() => driver.ask((board) => board.linkToStep()).then(share, () => {})}>Link to this Step</button>
        ${this.#link ? html`<input class="across" type="text" readonly aria-label="Link" .value=${this.#link} @focus=${selectAll}>` : nothing}
      </div>
      ${note(driver, "link")}
      <p class="sentence">A link opens the configuration. A link to this Step replays the run, with your edits and the cell that you are inspecting.</p>
    </section>`;
  }
}

async function saveSnapshot(driver: Driver): Promise<void> {
  const { subject, text } = await capture(driver, (board) => board.future());
  save(driver, subject, "json", text);
}

async function savePattern(driver: Driver): Promise<void> {
  const { subject, text } = await capture(driver, (board) => board.pattern());
  save(driver, subject, "rle", text);
}

async function copySnapshot(driver: Driver): Promise<void> {
  const { subject, text } = await capture(driver, (board) => board.future());
  if (text.length <= BOX_LIMIT) return copy(driver, "board", "the snapshot", text);
  save(driver, subject, "json", text);
  driver.notify({
    text: "This snapshot is too large to paste, so it was saved as a file.",
    failed: false,
    place: "board",
  });
}
