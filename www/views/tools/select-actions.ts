// Select's row of buttons. It shows only what can be done now: with nothing, with a selection, or with what floats.
import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Driver } from "../../element/driver.js";
import { mayAutoplay } from "../../element/presence.js";
import type { SelectCommand } from "../../generated/pastlife-engine.js";
import { identifyButton } from "../../panels/identify.js";
import { iconButton, type Stage } from "../parts.js";
import { copySelection, cutSelection, pasteClipboard } from "./select-clipboard.js";

export { actionForKey } from "./select-keys.js";

/** The boards that show the rarer actions in place of the usual ones. */
const showingMore = new WeakSet<Driver>();

export function options(stage: Stage): unknown {
  const { selection } = stage.driver.status;
  const isHolding = selection?.floating || selection?.spare;
  if (!selection || isHolding) showingMore.delete(stage.driver);
  if (!selection) return withNothing(stage);
  return isHolding ? withPreview(stage, selection.spare) : withSelection(stage);
}

function withNothing(stage: Stage): TemplateResult {
  return html`<p class="hint">Drag over a region, or choose an object, to take it with its memory.</p>
    ${leadingOn(stage, "Select all", "Ctrl+A", () => send(stage, "all"))}
    ${leadingOn(stage, "Paste", "Ctrl+V", () => pasteClipboard(stage))}`;
}

function withSelection(stage: Stage): TemplateResult {
  const { driver } = stage;
  const showsMore = showingMore.has(driver);
  const toggleLabel = showsMore ? "Fewer" : "More";
  const toggleMore = () => {
    if (!showingMore.delete(driver)) showingMore.add(driver);
    driver.redraw();
  };
  return html`${keyed(showsMore, showsMore ? rarerActions(stage) : usualActions(stage))}
    <button class="more" aria-label="${toggleLabel} actions" @click=${toggleMore}>${toggleLabel}</button>`;
}

function usualActions(stage: Stage): TemplateResult {
  return html`${leadingOn(stage, "Move", "Arrows", () => stage.driver.send({ moveCursor: { dx: 0, dy: 0 } }))}
    ${turnAndFlip(stage)}
    <div class="segmented">
      ${button("Copy", "Ctrl+C", () => copySelection(stage))}
      ${button("Cut", "Ctrl+X", () => cutSelection(stage))}
      ${leadingOn(stage, "Paste", "Ctrl+V", () => pasteClipboard(stage))}
    </div>
    ${identifyButton(stage)}`;
}

function rarerActions(stage: Stage): TemplateResult {
  return html`${advance(stage)}
    ${button("Fill at random", "%", () => send(stage, "fill"))}
    <div class="segmented">
      ${button("Clear inside", "Delete", () => send(stage, "clearInside"))}
      ${button("Clear outside", "Shift+Delete", () => send(stage, "clearOutside"))}
    </div>
    ${leadingOn(stage, "Deselect", "Escape", () => send(stage, "dismiss"))}`;
}

function withPreview(stage: Stage, isSpare: boolean): TemplateResult {
  const nudge = (dx: number, dy: number) => () => stage.driver.send({ moveCursor: { dx, dy } });
  return html`<div class="segmented" role="group" aria-label="Nudge by a cell">
      ${iconButton("left", "Nudge left", nudge(-1, 0))}${iconButton("arrow", "Nudge up", nudge(0, -1))}
      ${iconButton("down", "Nudge down", nudge(0, 1))}${iconButton("right", "Nudge right", nudge(1, 0))}
    </div>
    ${leadingOn(stage, "Place", "Enter", () => send(stage, "place"), "primary")}
    ${turnAndFlip(stage)}${advance(stage)}
    ${leadingOn(stage, isSpare ? "Done" : "Cancel", "Escape", () => send(stage, "dismiss"))}
    ${tryAlone(stage)}`;
}

/** On a crowded board, an object is destroyed as soon as it is placed. */
function tryAlone(stage: Stage): TemplateResult {
  const open = () => {
    stage.canvas.focus({ preventScroll: true });
    send(stage, { tryAlone: { plays: mayAutoplay() } });
  };
  return html`<button title="Watch it on an empty field. Undo brings your board back." @click=${open}>Try alone</button>`;
}

function turnAndFlip(stage: Stage): TemplateResult {
  return html`<div class="segmented">
    ${iconButton("turn", "Turn clockwise", () => send(stage, "turn"))}
    ${iconButton("flipAcross", "Flip left to right", () => send(stage, "flipLeftRight"))}
    ${iconButton("flipDown", "Flip top to bottom", () => send(stage, "flipTopBottom"))}
  </div>`;
}

function advance(stage: Stage): TemplateResult {
  return html`<button title="Take one Step of only this (A)" @click=${() => send(stage, "advance")}>Advance</button>`;
}

function button(label: string, keys: string, run: () => void, kind = ""): TemplateResult {
  return html`<button class=${kind} title="${label} (${keys})" @click=${run}>${label}</button>`;
}

/** A button that puts another row in this one's place. It hands the focus to the board, where the keys work. */
function leadingOn({ canvas }: Stage, label: string, keys: string, run: () => void, kind = ""): TemplateResult {
  const runAndFocus = () => {
    run();
    canvas.focus({ preventScroll: true });
  };
  return button(label, keys, runAndFocus, kind);
}

function send({ driver }: Stage, command: SelectCommand): void {
  driver.send({ select: command });
}
