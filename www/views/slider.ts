// A range input that a finger can scroll past.
//
// Browsers move a slider's thumb as soon as a finger lands on it, before they know whether the finger will scroll.
// This one holds such changes back until the finger has moved sideways, or has lifted in a tap.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { shown } from "./parts.js";

export interface Slider {
  label: string;
  min: number;
  max: number;
  value: number;
  /** The value in words, for screen readers. */
  valueText: string;
  onInput(value: number): void;
  /** Runs when a drag ends. */
  onRelease?(): void;
}

/** A finger on a slider, whose changes are being held back. */
interface HeldTouch {
  x: number;
  y: number;
  valueBefore: string;
  /** The value under the finger. */
  proposed: string | undefined;
  scrolls: boolean;
}

/** The CSS pixels that a finger moves before its direction counts. */
const DECIDING_DISTANCE = 10;
const heldTouches = new WeakMap<HTMLInputElement, HeldTouch>();

export function slider(
  driver: Driver,
  { label, min, max, value, valueText, onInput, onRelease }: Slider,
): TemplateResult {
  const accept = (input: HTMLInputElement, { proposed }: HeldTouch) => {
    heldTouches.delete(input);
    if (proposed === undefined) return;
    input.value = proposed;
    onInput(input.valueAsNumber);
  };
  const onTouchStart = (input: HTMLInputElement, { targetTouches: [touch], cancelable }: TouchEvent) => {
    // A touch that cannot be canceled has landed on a page that is still scrolling, and only stops it.
    const held = { valueBefore: input.value, proposed: undefined, scrolls: !cancelable };
    if (touch) heldTouches.set(input, { ...held, x: touch.clientX, y: touch.clientY });
  };
  const onTouchMove = (input: HTMLInputElement, { targetTouches: [touch] }: TouchEvent) => {
    const held = heldTouches.get(input);
    if (!held || !touch || held.scrolls) return;
    const [across, down] = [Math.abs(touch.clientX - held.x), Math.abs(touch.clientY - held.y)];
    if (Math.max(across, down) < DECIDING_DISTANCE) return;
    if (across > down) accept(input, held);
    else held.scrolls = true;
  };
  const onTouchEnd = (input: HTMLInputElement, { type }: TouchEvent) => {
    const held = heldTouches.get(input);
    if (held && !held.scrolls && type === "touchend") accept(input, held);
    heldTouches.delete(input);
  };
  const onValue = (input: HTMLInputElement) => {
    const held = heldTouches.get(input);
    if (!held) return onInput(input.valueAsNumber);
    held.proposed = input.value;
    input.value = held.valueBefore;
  };
  return html`<input type="range" aria-label=${label} aria-valuetext=${valueText} min=${min} max=${max}
    .value=${shown(driver, String(value))} @input=${withInput(onValue)} @change=${onRelease ?? nothing}
    @touchstart=${withInput(onTouchStart)} @touchmove=${withInput(onTouchMove)}
    @touchend=${withInput(onTouchEnd)} @touchcancel=${withInput(onTouchEnd)}>`;
}

function withInput<E extends Event>(handle: (input: HTMLInputElement, event: E) => void): (event: E) => void {
  return (event) => handle(event.currentTarget as HTMLInputElement, event);
}
