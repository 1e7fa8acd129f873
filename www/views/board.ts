// The board, with its status above it and its transport below.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { entered, grouped, icon, iconButton, type Part, type Stage, shown } from "./parts.js";

export function status(driver: Driver): TemplateResult {
  const { status } = driver;
  const activity = status.journey ? "Seeking" : status.playing ? "Playing" : "Paused";
  return html`<div class="status">
    ${iconButton(status.playing ? "pause" : "play", "Play or pause", () => driver.send("togglePlay"))}
    <span class="activity ${activity.toLowerCase()}">${activity} · ${status.topology}</span>
    <span class="clock">${status.width} × ${status.height} · Step ${grouped(status.step)}</span>
  </div>`;
}

export function board({ driver, canvas, guest }: Stage, keys: string, framed = true): TemplateResult {
  const { experiment, status } = driver;
  const label = `${experiment.title} board. ${experiment.views[status.view]?.reading} ${keys}`;
  if (canvas.getAttribute("aria-label") !== label) canvas.setAttribute("aria-label", label);
  const touch = status.tool !== "inspect" ? "paints" : guest ? "" : status.zoomed ? "pans" : "pinches";
  const outcome = framed ? html`<p class="outcome" role="status">${status.outcome?.sentence}</p>` : nothing;
  return html`<div class="board ${touch}">${canvas}${outcome}${journey(driver)}${toast(driver)}</div>`;
}

function journey(driver: Driver): Part {
  const { journey, step } = driver.status;
  if (!journey) return nothing;
  const [from, to] = journey;
  return html`<div class="toast journey">
    <label>Going to Step ${grouped(to)}<progress max=${to - from} value=${step - from}></progress></label>
    <button @click=${() => driver.send("pause")}>Cancel</button>
  </div>`;
}

function toast(driver: Driver): Part {
  const { notice } = driver;
  if (!notice || notice.place) return nothing;
  return html`<div class="toast ${notice.failed ? "failed" : ""}">
    <p role=${notice.failed ? "alert" : "status"}>${notice.text}</p>
    ${notice.action ? html`<button class="primary" @click=${notice.action.run}>${notice.action.label}</button>` : nothing}
    ${iconButton("close", "Dismiss", () => driver.notify(undefined))}
  </div>`;
}

export function transport(driver: Driver): TemplateResult {
  const { step, first, last, journey, playing, speed, target, rate } = driver.status;
  const chosen = target ? `${grouped(target)} Step${target === 1 ? "" : "s"} a second` : "As fast as possible";
  const real = rate ? `${grouped(Math.round(rate))} Steps/s` : target ? `${grouped(target)} Steps/s` : "Fastest";
  return html`<div class="transport">
    <label class="scrubber">Timeline<input type="range" aria-valuetext="Step ${step}" min=${first} max=${last}
      .value=${shown(driver, String(journey?.[1] ?? step))} @input=${(event: Event) => driver.send({ seek: entered(event) })}></label>
    <div class="buttons">
      <button class="primary run" @click=${() => driver.send(playing ? "pause" : "play")}>
        ${icon(playing ? "pause" : "play")}${playing ? "Pause" : "Play"}
      </button>
      ${iconButton("back", "Step back", () => driver.send("stepBack"), step > first)}
      <button @click=${() => driver.send({ step: 1 })}>${icon("step")}Step</button>
      <button @click=${() => driver.send("reset")}>${icon("reset")}Reset</button>
    </div>
    <div class="speed">
      <label>Speed<input type="range" aria-valuetext=${chosen} title=${chosen} max=${speed[1]}
        .value=${shown(driver, String(speed[0]))} @input=${(event: Event) => driver.send({ speed: Number(entered(event)) })}></label>
      <span class="rate">${real}</span>
    </div>
  </div>`;
}
