// Collide: a dialog that tries every collision of a spaceship with another object, and shows them by what they leave.
import { html, nothing, render, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Driver } from "../element/driver.js";
import { withTools } from "../engine/hosts.js";
import type { CollisionGroup, CollisionReport, ObjectCard } from "../generated/pastlife-tools.js";
import { objectStore } from "../storage/objects.js";
import { counted, grouped, iconButton, note, type Stage } from "../views/parts.js";
import { Job, StudyJob } from "./job.js";
import { type NamedClip, objectDialog, picture, showDialog, squareAround } from "./object-parts.js";

const PLACE = "collide";
const ROLES = { eater: "Eater", reflector: "Reflector", converter: "Converter" };
const TARGET_KINDS = ["spaceship", "oscillator", "still-life"];
/** The cells that are shown on each side of two objects, for what comes of them. */
const ROOM = 10;

/** Each board's last dialog, so that its results are still there after one of them has been watched. */
const lastDialogs = new WeakMap<Driver, CollideDialog>();

export async function openCollide(stage: Stage, spaceship: NamedClip): Promise<void> {
  const configuration = await stage.driver.ask((session) => session.configuration());
  const subject = JSON.stringify([spaceship.clip, spaceship.name, JSON.parse(configuration).rules]);
  let dialog = lastDialogs.get(stage.driver);
  if (dialog?.subject !== subject) {
    dialog?.stop();
    dialog = new CollideDialog(stage, spaceship, configuration, subject);
    lastDialogs.set(stage.driver, dialog);
  }
  dialog.open();
}

class CollideDialog {
  readonly #dialog: HTMLDialogElement;
  readonly #loading = new Job(PLACE, () => this.#render());
  readonly #study = new StudyJob<CollisionReport>(PLACE, () => this.#render());
  #targets: ObjectCard[] | undefined;
  #target: NamedClip | undefined;

  /** `subject` is the same for dialogs that would show the same. */
  constructor(
    private readonly stage: Stage,
    private readonly spaceship: NamedClip,
    private readonly configuration: string,
    readonly subject: string,
  ) {
    this.#dialog = objectDialog("Collide");
    this.#dialog.classList.add("collide");
    // The search goes on while a collision is being watched.
    this.#dialog.addEventListener("close", () => this.#dialog.returnValue || this.stop());
  }

  open(): void {
    const { driver } = this.stage;
    if (driver.notice?.action?.run === this.#comeBack) driver.notify(undefined);
    this.#loading.start(driver, (signal) => this.#loadTargets(signal));
    this.#render();
    this.#dialog.returnValue = "";
    showDialog(this.stage, this.#dialog);
  }

  stop(): void {
    this.#loading.stop();
    this.#study.stop();
  }

  readonly #comeBack = () => this.open();

  /** The library's objects and the person's own, as far as they repeat under the current rules. */
  async #loadTargets(signal: AbortSignal): Promise<void> {
    // Where the browser refuses storage, the library is still of use.
    const kept = this.stage.store
      ? await objectStore()
          .all()
          .catch(() => [])
      : [];
    const cards = await withTools(async (host) => {
      const { objects } = await host.library(this.configuration);
      for (const { clip, name } of kept) {
        // One that cannot be read, or is from another experiment, is not offered.
        const card = await host.objectCard(clip, this.configuration).catch(() => undefined);
        if (card) objects.push({ ...card, name });
      }
      return objects;
    }, signal);
    this.#targets = cards.filter(({ needs, identification }) => !needs && TARGET_KINDS.includes(identification.kind));
  }

  #render(): void {
    if (!this.stage.canvas.isConnected) this.stop();
    const title = `Collide ${this.spaceship.name} with${this.#target ? ` ${this.#target.name}` : "…"}`;
    const content = html`<section>
      <header><h2>${title}</h2>${iconButton("close", "Close", () => this.#dialog.close())}</header>
      ${note(this.stage.driver, PLACE)}${this.#target ? this.#results() : this.#choices()}
    </section>`;
    render(content, this.#dialog);
  }

  #choices(): TemplateResult {
    const tile = (card: ObjectCard) =>
      html`<li><button class="tile" title=${card.identification.sentence} @click=${() => this.#choose({ clip: card.clip, name: card.name ?? card.caption })}>
        ${picture(card.picture)}${card.name}</button></li>`;
    const itself = html`<button @click=${() => this.#choose({ ...this.spaceship, name: "itself" })}>Itself</button>`;
    return html`<div class="row"><p class="sentence">It tries every direction, lane and phase.</p>${itself}</div>
      ${this.#loading.isRunning && !this.#targets ? html`<p class="sentence">Loading…</p>` : nothing}
      <ul class="tiles" aria-label="Objects to collide with">${this.#targets?.map(tile)}</ul>`;
  }

  #choose(target: NamedClip | undefined): void {
    const { driver } = this.stage;
    this.#target = target;
    this.#study.clear();
    if (driver.notice?.place === PLACE) driver.notify(undefined);
    if (target) {
      const clips: [string, string] = [this.spaceship.clip, target.clip];
      this.#study.run(driver, async () => ({ collide: { configuration: this.configuration, clips } }));
    }
    this.#render();
    this.#dialog.querySelector<HTMLElement>(".row button")?.focus();
  }

  #results(): TemplateResult {
    const { gallery } = this.#study;
    const tiles = () =>
      repeat(
        gallery?.shown ?? [],
        ({ example }) => example.clip,
        (group) => this.#tile(group),
      );
    return html`<div class="row">
        <p class="sentence summary">${this.#summary()}</p>
        <button @click=${() => this.#choose(undefined)}>Choose another</button>
      </div>
      <ul class="exhibits" aria-label="Collisions">${guard([gallery], tiles)}</ul>`;
  }

  #summary(): string {
    const { progress, isRunning } = this.#study;
    if (!progress) return isRunning ? "Starting…" : "";
    const { done, total, report } = progress;
    const found = `${counted(report.collisions, "collision")}, with ${counted(report.groups, "result")}`;
    const share = `${Math.floor((100 * done) / total)}%`;
    if (done < total) return `${isRunning ? `${share} done` : `Stopped at ${share}`}: ${found}.`;
    const shown = report.groups > report.shown.length ? `, of which ${report.shown.length} are shown` : "";
    return report.collisions > 0 ? `${found}${shown}. Choose one to open it. Undo comes back.` : "They never meet.";
  }

  #tile(group: CollisionGroup): TemplateResult {
    const { role, leaves, sentence } = group.example;
    const watch = () => this.#watch(group).catch((error: Error) => this.stage.driver.report(error));
    return html`<li>
      <button class="tile" title=${sentence} @click=${watch}>
        ${picture(group.picture)}${role ? html`<mark>${ROLES[role]}</mark>` : nothing}<b>Leaves ${leaves}</b>
        <span>${grouped(group.count)} found</span>
      </button>
    </li>`;
  }

  async #watch({ example, side }: CollisionGroup): Promise<void> {
    const { driver, canvas } = this.stage;
    this.#dialog.close("watching");
    canvas.focus({ preventScroll: true });
    await driver.run({ browse: { text: example.clip, plays: false } });
    const field = { x: 0, y: 0, width: driver.status.width, height: driver.status.height };
    const { x, y, width, height } = squareAround(field, side + 2 * ROOM, field);
    driver.send({ show: { region: `${x},${y},${width},${height}` } });
    const action = { label: "Others", run: this.#comeBack };
    driver.notify({ text: "Opened.", failed: false, action });
  }
}
