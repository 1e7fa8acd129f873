// Identify: a dialog that says what the selection is, shows its phases, and offers to follow, film or keep it.
import { html, nothing, render, type TemplateResult } from "lit";
import { withTools } from "../engine/hosts.js";
import type { Examination, Region } from "../generated/pastlife-tools.js";
import { iconButton, type Stage } from "../views/parts.js";
import { collideButton } from "./collide-button.js";
import { save } from "./files.js";
import { keep, objectDialog, picture, showDialog, squareAround } from "./object-parts.js";

/** A clip by itself opens in the middle of a field that is at least this wide. */
const CLIP_FIELD_SIDE = 160;
const LONGEST_CODE_SHOWN = 60;
const GIF = { margin: 6, pixels: 360, speed: 8 };

export function identifyButton(stage: Stage): TemplateResult {
  const open = () =>
    stage.driver.status.selection && new IdentifyDialog(stage, stage.driver.status.selection.region).open();
  return html`<button title="Say what the selection is" aria-haspopup="dialog" @click=${open}>Identify</button>`;
}

/** What only some people want to know. A long code is folded away with the rest. */
function details({ name, identification: { code, ruleRange } }: Examination): TemplateResult {
  const isShort = code && code.length <= LONGEST_CODE_SHOWN;
  const folded = [
    code && !isShort ? html`<p class="caption">Code: ${code}</p>` : undefined,
    ruleRange
      ? html`<p class="caption">It does just the same under any rules from ${ruleRange.least} to ${ruleRange.most}.</p>`
      : undefined,
  ].filter(Boolean);
  return html`${isShort ? html`<p class="caption">${name ? `${name}. ` : ""}Code: ${code}</p>` : nothing}
    ${folded.length > 0 ? html`<details><summary>More</summary>${folded}</details>` : nothing}`;
}

class IdentifyDialog {
  readonly #dialog = objectDialog("Identify");
  readonly #closed = new AbortController();
  #found: Examination | undefined;
  #notice: { text: string; failed: boolean } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly region: Region,
  ) {}

  open(): void {
    this.#dialog.addEventListener("close", () => this.#closed.abort());
    this.#render();
    showDialog(this.stage, this.#dialog);
    this.#attempt(async () => {
      const snapshot = await this.stage.driver.ask((session) => session.snapshotWithEditsAhead());
      this.#found = await withTools((host) => host.examine(snapshot, this.region), this.#closed.signal);
      return undefined;
    });
  }

  /** Does some work, and shows the sentence that it returns or the reason that it failed. */
  async #attempt(work: () => Promise<string | undefined>): Promise<void> {
    try {
      const text = await work();
      this.#notice = text ? { text, failed: false } : undefined;
    } catch (error) {
      this.#notice = { text: (error as Error).message, failed: true };
    }
    this.#render();
  }

  #render(): void {
    const [found, notice] = [this.#found, this.#notice];
    const phases = found?.phases.map((svg, phase) => html`<li>${picture(svg, `Phase ${phase + 1}`)}</li>`) ?? [];
    const content = html`<section>
      <header><h2>Identify</h2>${iconButton("close", "Close", () => this.#dialog.close())}</header>
      <p class="finding" role="status">${found?.identification.sentence ?? (notice ? "" : "Running a copy of it alone…")}</p>
      ${phases.length > 0 ? html`<ol class="phases" aria-label="Phases" tabindex="0">${phases}</ol>` : nothing}
      ${found?.clip ? this.#actions(found, found.clip) : nothing}
      ${notice ? html`<p class="note ${notice.failed ? "failed" : ""}" role=${notice.failed ? "alert" : "status"}>${notice.text}</p>` : nothing}
    </section>`;
    render(content, this.#dialog);
  }

  #actions(found: Examination, clip: string): TemplateResult {
    const { driver, store } = this.stage;
    const keepIt = () => keep(driver, clip, found.caption).then(() => "Kept in the library, under Start.");
    const { code, kind } = found.identification;
    // A puffer's trail, or a gun's streams, would never be the same at the end of a loop.
    const loops = code && kind !== "gun" && kind !== "puffer";
    return html`${details(found)}
      <div class="row">
        ${code ? html`<button @click=${() => this.#follow()}>Follow it</button>` : nothing}
        ${loops ? html`<button @click=${() => this.#attempt(() => this.#saveGif(found, clip))}>Loop as a GIF</button>` : nothing}
        ${collideButton(this.stage, kind, { clip, name: found.name ?? found.caption })}
        ${store ? html`<button class="primary" @click=${() => this.#attempt(keepIt)}>Keep</button>` : nothing}
      </div>`;
  }

  #follow(): void {
    const { driver } = this.stage;
    this.#dialog.close();
    driver.send({ select: "follow" });
    driver.send("play");
  }

  async #saveGif({ identification, side }: Examination, clip: string): Promise<string> {
    const field = { x: 0, y: 0, width: CLIP_FIELD_SIDE, height: CLIP_FIELD_SIDE };
    const region = side < CLIP_FIELD_SIDE ? squareAround(field, side + GIF.margin, field) : undefined;
    const scale = Math.ceil(GIF.pixels / (side + GIF.margin));
    const options = { region, scale, speed: GIF.speed, follow: identification.kind === "spaceship", loop: true };
    const bytes = await withTools(async (host) => {
      const recording = await host.record(clip, identification.hiddenPeriod ?? 1, options);
      return recording.finish();
    }, this.#closed.signal);
    return `Saved ${save(this.stage.driver, identification.kind, "gif", bytes)}.`;
  }
}
