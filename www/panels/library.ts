// The library: objects to put on the board, both those that come with Pastlife and the person's own.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Driver } from "../element/driver.js";
import { withTools } from "../engine/hosts.js";
import type { Library, ObjectCard } from "../generated/pastlife-tools.js";
import { forgetObject, type KeptObject, keepObject, keptObjects, watchKeptObjects } from "../storage/objects.js";
import type { PanelView } from "../views/panel.js";
import { entered, iconButton, note, type Part, type Stage } from "../views/parts.js";
import { copy } from "./clipboard.js";
import { addObjectStyles, openAlone, picture, stamp } from "./object-parts.js";

const PLACE = "library";

interface OwnObject {
  kept: KeptObject;
  card: ObjectCard;
}

export class LibraryPanel implements PanelView {
  #shown: { library: Library; own: OwnObject[] } | undefined;
  /** The configuration's panel for which `#shown` was made, or is being made. */
  #madeFor: Driver["panel"] | undefined;
  #job: AbortController | undefined;
  #watching: AbortController | undefined;

  constructor(private readonly update: () => void) {}

  close(): void {
    this.#job?.abort();
    this.#watching?.abort();
    [this.#madeFor, this.#job, this.#watching] = [undefined, undefined, undefined];
  }

  render(stage: Stage, visible: boolean): unknown {
    addObjectStyles(stage);
    // One that failed to load is tried again when it next comes into view.
    if (!visible && !this.#shown) this.#madeFor = undefined;
    if (visible && this.#madeFor !== stage.driver.panel) this.#refresh(stage);
    return guard([this.#shown, stage.driver.notice], () => this.#section(stage));
  }

  async #refresh(stage: Stage): Promise<void> {
    const { driver, store } = stage;
    const job = new AbortController();
    this.#job?.abort();
    [this.#job, this.#madeFor] = [job, driver.panel];
    if (store && !this.#watching) {
      this.#watching = new AbortController();
      watchKeptObjects(() => this.#expire(), this.#watching.signal);
    }
    try {
      const configuration = await driver.ask((session) => session.configuration());
      // Where the browser refuses storage, the rest of the library is still of use.
      const kept = store ? await keptObjects(driver.experiment.id).catch(() => []) : [];
      this.#shown = await withTools(async (host) => {
        const own = kept.map(async (kept) => ({ kept, card: await host.objectCard(kept.clip, configuration) }));
        return { own: await Promise.all(own), library: await host.library(configuration) };
      }, job.signal);
      this.update();
    } catch (error) {
      if (this.#job === job) driver.report(error as Error, PLACE);
    }
  }

  #expire(): void {
    this.#madeFor = undefined;
    this.update();
  }

  #section(stage: Stage): TemplateResult {
    const { objects = [], warning } = this.#shown?.library ?? {};
    const [working, others] = [objects.filter(({ needs }) => !needs), objects.filter(({ needs }) => needs)];
    const tiles = (cards: ObjectCard[], label: string) =>
      html`<ul class="tiles" aria-label=${label}>${cards.map((card) => tile(stage, card))}</ul>`;
    const own = this.#shown?.own ?? [];
    return html`<section class="library">
      ${
        warning
          ? html`<p class="note caveat">${warning.sentence}
              <button class="inline" @click=${() => choose(stage, warning.card)}>Open it that way</button></p>`
          : nothing
      }
      <header><h2>Library</h2><span>Choose an object, then place it</span></header>
      ${this.#shown ? tiles(working, "Objects for these rules") : nothing}
      ${this.#shown || stage.driver.notice?.place === PLACE ? nothing : html`<p class="sentence">Loading…</p>`}
      ${
        others.length > 0
          ? html`<details>
              <summary>${others.length} for other rules</summary>
              <p class="sentence">Each opens alone, under its own rules. Undo brings your board back.</p>
              ${tiles(others, "Objects for other rules")}
            </details>`
          : nothing
      }
      ${own.length > 0 ? ownList(stage, own) : nothing}
      ${stage.store && own.length === 0 ? html`<p class="sentence">To add your own, select it, then Identify and Keep.</p>` : nothing}
      ${note(stage.driver, PLACE)}
    </section>`;
  }
}

function choose(stage: Stage, { clip, needs }: ObjectCard): void {
  if (needs) openAlone(stage.driver, clip).catch((error: Error) => stage.driver.report(error, PLACE));
  else stamp(stage, clip);
}

function neededRules({ needs }: ObjectCard): Part {
  return needs ? html`<small>Needs ${needs}</small>` : nothing;
}

function tile(stage: Stage, card: ObjectCard): TemplateResult {
  return html`<li>
    <button class="tile" title=${card.identification.sentence} @click=${() => choose(stage, card)}>
      ${picture(card.picture)}${card.name}${neededRules(card)}
    </button>
  </li>`;
}

function ownList(stage: Stage, own: OwnObject[]): TemplateResult {
  const rows = repeat(
    own,
    ({ kept }) => kept.clip,
    (object) => ownRow(stage, object),
  );
  return html`<h3>My objects</h3><ul class="own" aria-label="My objects">${rows}</ul>`;
}

function ownRow(stage: Stage, { kept, card }: OwnObject): TemplateResult {
  const { driver } = stage;
  const attempt = (action: Promise<unknown>) => action.catch((error: Error) => driver.report(error, PLACE));
  const rename = (event: Event) => attempt(keepObject({ ...kept, name: entered(event).trim() || card.caption }));
  const bringBack = () => attempt(keepObject(kept).then(() => driver.notify(undefined)));
  const remove = async () => {
    await forgetObject(kept);
    driver.notify({ text: `Deleted ${kept.name}.`, failed: false, action: { label: "Bring it back", run: bringBack } });
  };
  return html`<li>
    <button class="tile" aria-label="${card.needs ? "Open" : "Place"} ${kept.name}" title=${card.identification.sentence}
      @click=${() => choose(stage, card)}>${picture(card.picture)}</button>
    <div>
      <input type="text" aria-label="Object name" maxlength="100" autocomplete="off" .value=${kept.name} @change=${rename}>
      <button class="inline" @click=${() => copy(driver, PLACE, "its clip", kept.clip)}>Copy its clip</button>
      ${neededRules(card)}
    </div>
    ${iconButton("close", `Delete ${kept.name}`, () => attempt(remove()))}
  </li>`;
}
