// The controls for time: Play, Step, Reset, the timeline and the speed.
import { html, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { counted, grouped, icon } from "./parts.js";
import { slider } from "./slider.js";

const DRAWING_DROPPED = "Reset left out your drawing. Undo brings it back.";

export function transport(driver: Driver, editable = false): TemplateResult {
  return html`<div class="transport">
    ${timeline(driver)}
    <div class="buttons">${playAndStep(driver)}${reset(driver, editable)}</div>
    ${speed(driver)}
  </div>`;
}

export function playButton(playing: boolean, press: () => void): TemplateResult {
  return html`<button class="primary run" @click=${press}>${icon(playing ? "pause" : "play")}${playing ? "Pause" : "Play"}</button>`;
}

export function playAndStep(driver: Driver): TemplateResult {
  const { step, first, playing } = driver.status;
  return html`
    ${playButton(playing, () => driver.send(playing ? "pause" : "play"))}
    <button class="square back" title="Step back" aria-disabled=${step <= first} @click=${() => step > first && driver.send("stepBack")}>
      ${icon("back")}<span>Step back</span>
    </button>
    <button @click=${() => driver.send({ step: { count: 1 } })}>${icon("step")}Step</button>`;
}

/** On an `editable` board, it says so when it has cost a drawing. */
export function reset(driver: Driver, editable: boolean): TemplateResult {
  const press = () => {
    driver.send("reset");
    if (editable && driver.status.hasDrawing) driver.notify({ text: DRAWING_DROPPED, failed: false });
  };
  return html`<button @click=${press}>${icon("reset")}Reset</button>`;
}

export function timeline(driver: Driver): TemplateResult {
  const { step, first, last, journey } = driver.status;
  const input = slider(driver, {
    label: "Timeline",
    min: first,
    max: last,
    value: journey?.[1] ?? step,
    valueText: `Step ${step}`,
    onInput: (step) => driver.send({ seek: { step } }),
  });
  return html`<label class="timeline"><span>Timeline</span>${input}</label>`;
}

export function speed(driver: Driver): TemplateResult {
  const { speed, chosenRate, measuredRate } = driver.status;
  const input = slider(driver, {
    label: "Speed",
    min: 0,
    max: speed[1],
    value: speed[0],
    valueText: chosenRate ? `${counted(chosenRate, "Step")} a second` : "As fast as possible",
    onInput: (stop) => driver.send({ setSpeed: { stop } }),
  });
  const stepsPerSecond = measuredRate ? Math.round(measuredRate) : chosenRate;
  return html`<label class="speed">
    <span>Speed</span>${input}<span class="rate">${stepsPerSecond ? `${grouped(stepsPerSecond)} Steps/s` : "Fastest"}</span>
  </label>`;
}
