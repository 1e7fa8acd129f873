// What Identify, the library and Find objects share: an object's picture, and what can be done with its clip.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { mayAutoplay } from "../element/presence.js";
import type { ObjectCard, Region } from "../generated/pastlife-tools.js";
import { objectStore } from "../storage/objects.js";
import objectsStyles from "../styles/objects.css" with { type: "text" };
import type { Part, Stage } from "../views/parts.js";
import { addStyles } from "../views/styles.js";
import { open } from "./files.js";

export interface NamedClip {
  name: string;
  clip: string;
}

export function addObjectStyles({ canvas }: Stage): void {
  addStyles(canvas.getRootNode() as ShadowRoot, objectsStyles);
}

/** A dialog that a press beside it closes. It is in the page only while it is shown. */
export function objectDialog(label: string): HTMLDialogElement {
  const dialog = document.createElement("dialog");
  dialog.className = "object";
  dialog.setAttribute("aria-label", label);
  // The board's own keys rest while it is open.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  return dialog;
}

export function showDialog(stage: Stage, dialog: HTMLDialogElement): void {
  addObjectStyles(stage);
  stage.canvas.closest(".layout")?.prepend(dialog);
  dialog.showModal();
}

export function picture(svg: string | null | undefined, alt = ""): TemplateResult {
  if (!svg) return html`<span class="no-picture">No picture</span>`;
  return html`<img src="data:image/svg+xml,${encodeURIComponent(svg)}" alt=${alt} width="80" height="80">`;
}

export function neededRules({ needs }: ObjectCard): Part {
  return needs ? html`<small>Needs ${needs}</small>` : nothing;
}

/** Floats an object over the board, or opens it alone if it needs other rules. A failure shows at `place`. */
export function choose(stage: Stage, { clip, needs }: Pick<ObjectCard, "clip" | "needs">, place: string): void {
  if (needs) openAlone(stage.driver, clip, needs, place).catch((error: Error) => stage.driver.report(error, place));
  else stamp(stage, clip);
}

/** Floats a clip over the board, ready to be placed. */
function stamp({ driver, canvas }: Stage, clip: string): void {
  driver.send({ select: { float: { text: clip } } });
  canvas.focus({ preventScroll: true });
}

/** Floats something that a study found, and says so if the board's rules have changed since. */
export function stampFind({ driver, canvas }: Stage, clip: string): void {
  driver.send({ setTool: { tool: "select" } });
  open(driver, clip, { joins: true });
  canvas.focus({ preventScroll: true });
}

/** Opens a clip alone, under the rules that it `needs`, with the view following it. */
async function openAlone(driver: Driver, clip: string, needs: string, place: string): Promise<void> {
  await driver.run({ select: { tryAlone: { clip, plays: mayAutoplay() } } });
  const text = `Opened alone, under ${needs}. Undo brings your board and its rules back.`;
  driver.notify({ text, failed: false, place });
}

/** A square with the same middle as a region, as far as it fits inside a field. */
export function squareAround(region: Region, side: number, field: { width: number; height: number }): Region {
  const along = (start: number, length: number, room: number) => {
    const fitted = Math.min(side, room);
    return [
      Math.max(0, Math.min(room - fitted, Math.floor(((start + length / 2) % room) - fitted / 2))),
      fitted,
    ] as const;
  };
  const [[x, width], [y, height]] = [
    along(region.x, region.width, field.width),
    along(region.y, region.height, field.height),
  ];
  return { x, y, width, height };
}

/** Adds a clip to the person's library. One that is there already keeps its name. */
export async function keep(driver: Driver, clip: string, name: string): Promise<void> {
  await objectStore().keep({ clip, name, experiment: driver.experiment.id, time: Date.now() });
}
