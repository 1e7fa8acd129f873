// My objects: those that the person has kept in the library.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Driver } from "../element/driver.js";
import { withTools } from "../engine/hosts.js";
import type { ObjectCard } from "../generated/pastlife-tools.js";
import { type KeptObject, objectStore, WatchedObjects } from "../storage/objects.js";
import type { PanelView } from "../views/panel.js";
import { iconButton, note, type Stage } from "../views/parts.js";
import { copy } from "./clipboard.js";
import { collideButton } from "./collide-button.js";
import { Job } from "./job.js";
import { nameBox } from "./name-box.js";
import { choose, neededRules, picture } from "./object-parts.js";

const PLACE = "own-objects";

export class OwnObjects implements PanelView {
  readonly #kept = new WatchedObjects(() => this.update());
  /** Each clip's card, or why it has none. An object without a card can still be placed, copied and deleted. */
  #cards = new Map<string, ObjectCard | Error>();
  /** The configuration's panel for which the cards are made. */
  #madeFor: Driver["panel"] | undefined;
  readonly #job = new Job(PLACE, () => this.update());

  constructor(private readonly update: () => void) {}

  close(): void {
    this.#kept.close();
    this.#job.stop();
    this.#madeFor = undefined;
  }

  render(stage: Stage, visible: boolean): unknown {
    const { driver, store } = stage;
    if (!store) return nothing;
    const all = this.#kept.all;
    const own = all.filter(({ experiment }) => experiment === driver.experiment.id);
    if (this.#madeFor !== driver.panel) {
      this.#job.stop();
      [this.#cards, this.#madeFor] = [new Map(), driver.panel];
    }
    const cardless = own.filter(({ clip }) => !this.#cards.has(clip));
    if (visible && !this.#job.isRunning && cardless.length > 0) {
      this.#job.start(driver, (signal) => this.#makeCards(driver, cardless, signal));
    }
    return guard([all, this.#cards, this.#cards.size, driver.notice], () => {
      const row = (kept: KeptObject) => ownRow(stage, kept, this.#cards.get(kept.clip));
      const list = html`<h3>My objects</h3>
        <ul class="own" aria-label="My objects">${repeat(own, ({ clip }) => clip, row)}</ul>`;
      const hint = html`<p class="sentence">To add your own, select it, then Identify and Keep.</p>`;
      return html`${own.length > 0 ? list : hint}${note(driver, PLACE)}`;
    });
  }

  async #makeCards(driver: Driver, objects: KeptObject[], signal: AbortSignal): Promise<void> {
    const cards = this.#cards;
    await withTools(async (host) => {
      const configuration = await driver.ask((session) => session.configuration());
      for (const { clip } of objects) {
        cards.set(clip, await host.objectCard(clip, configuration).catch((error: Error) => error));
        this.update();
      }
    }, signal).catch((failure: Error) => {
      for (const { clip } of objects) cards.set(clip, cards.get(clip) ?? failure);
    });
  }
}

function ownRow(stage: Stage, kept: KeptObject, made: ObjectCard | Error | undefined): TemplateResult {
  const [{ driver }, { clip, name }] = [stage, kept];
  const [card, failure] = made instanceof Error ? [undefined, made] : [made, undefined];
  const attempt = (action: Promise<unknown>) => action.catch((error: Error) => driver.report(error, PLACE));
  const unnamed = card?.caption ?? "An object";
  const rename = (typed: string) => attempt(objectStore().rename(clip, typed || unnamed));
  const bringBack = async () => {
    await objectStore().keep(kept);
    driver.notify(undefined);
  };
  const remove = async () => {
    await objectStore().forget(clip);
    const action = { label: "Bring it back", run: () => attempt(bringBack()) };
    driver.notify({ text: `Deleted ${name}.`, failed: false, action });
  };
  return html`<li>
    <button class="tile" aria-label="${card?.needs ? "Open" : "Place"} ${name}"
      title=${card?.identification.sentence ?? failure?.message ?? ""}
      @click=${() => choose(stage, { clip, needs: card?.needs ?? null }, PLACE)}>${made ? picture(card?.picture) : nothing}</button>
    <div>
      ${nameBox("Object name", name, unnamed, rename)}
      <button class="inline" @click=${() => copy(driver, PLACE, "its clip", clip)}>Copy its clip</button>
      ${card?.needs ? neededRules(card) : collideButton(stage, card?.identification.kind, kept, "inline")}
    </div>
    ${iconButton("close", `Delete ${name}`, () => attempt(remove()))}
  </li>`;
}
