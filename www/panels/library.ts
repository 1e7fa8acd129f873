// The library: objects to put on the board, both those that come with Pastlife and the person's own.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Driver } from "../element/driver.js";
import { withTools } from "../engine/hosts.js";
import type { Library, ObjectCard } from "../generated/pastlife-tools.js";
import type { PanelView } from "../views/panel.js";
import { note, type Stage } from "../views/parts.js";
import { collideButton } from "./collide-button.js";
import { addObjectStyles, choose, neededRules, picture } from "./object-parts.js";
import { OwnObjects } from "./own-objects.js";

const PLACE = "library";

export class LibraryPanel implements PanelView {
  #shown: Library | undefined;
  /** The configuration's panel for which `#shown` was made, or is being made. */
  #madeFor: Driver["panel"] | undefined;
  #job: AbortController | undefined;
  readonly #own = new OwnObjects(() => this.update());

  constructor(private readonly update: () => void) {}

  close(): void {
    this.#job?.abort();
    this.#own.close();
    [this.#madeFor, this.#job] = [undefined, undefined];
  }

  render(stage: Stage, visible: boolean): unknown {
    addObjectStyles(stage);
    // One that failed to load is tried again when it next comes into view.
    if (!visible && !this.#shown) this.#madeFor = undefined;
    if (visible && this.#madeFor !== stage.driver.panel) this.#refresh(stage);
    return html`<section class="library">
      ${guard([this.#shown, stage.driver.notice], () => this.#included(stage))}${this.#own.render(stage, visible)}
    </section>`;
  }

  async #refresh({ driver }: Stage): Promise<void> {
    const job = new AbortController();
    this.#job?.abort();
    [this.#job, this.#madeFor] = [job, driver.panel];
    try {
      const configuration = await driver.ask((session) => session.configuration());
      this.#shown = await withTools((host) => host.library(configuration), job.signal);
      this.update();
    } catch (error) {
      if (this.#job === job) driver.report(error as Error, PLACE);
    }
  }

  /** The objects that come with Pastlife. */
  #included(stage: Stage): TemplateResult {
    const { objects = [], warning } = this.#shown ?? {};
    const [working, others] = [objects.filter(({ needs }) => !needs), objects.filter(({ needs }) => needs)];
    const tiles = (cards: ObjectCard[], label: string) =>
      html`<ul class="tiles" aria-label=${label}>${cards.map((card) => tile(stage, card))}</ul>`;
    return html`
      ${
        warning
          ? html`<p class="note caveat">${warning.sentence}
              <button class="inline" @click=${() => choose(stage, warning.card, PLACE)}>Open it that way</button></p>`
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
      ${note(stage.driver, PLACE)}`;
  }
}

function tile(stage: Stage, card: ObjectCard): TemplateResult {
  return html`<li>
    <button class="tile" title=${card.identification.sentence} @click=${() => choose(stage, card, PLACE)}>
      ${picture(card.picture)}${card.name}${neededRules(card)}
    </button>
    ${card.needs ? nothing : collideButton(stage, card.identification.kind, { clip: card.clip, name: card.name ?? card.caption }, "inline")}
  </li>`;
}
