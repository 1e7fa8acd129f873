// The board, with the line of status above it and the messages that show over it.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { outcomeSentence } from "./outcome.js";
import { grouped, iconButton, type Part, type Stage } from "./parts.js";
import { isPaired, paneNames } from "./twin.js";

export function status(driver: Driver, heading: Part = nothing): TemplateResult {
  const { journey, playing, topology, width, height, step } = driver.status;
  const activity = journey ? "Seeking" : playing ? "Playing" : "Paused";
  return html`<div class="status">
    ${heading}
    <span class="activity ${activity.toLowerCase()}">${activity}<span class="detail" title=${topologyInWords(driver) ?? nothing}> · ${topology}</span></span>
    <span class="clock"><span class="detail">${width} × ${height} · </span>Step ${grouped(step)}</span>
  </div>`;
}

/** The topology as its dropdown explains it. */
function topologyInWords({ panel }: Driver): string | undefined {
  const input = panel.start.flatMap(({ controls }) => controls).find(({ id }) => id === "topology")?.input;
  return input?.kind === "choice" ? input.options.find(([value]) => value === input.value)?.[1] : undefined;
}

export function board(stage: Stage, keys: string, framed = true): TemplateResult {
  const { driver, canvas, guest } = stage;
  const { experiment, status } = driver;
  const label = `${experiment.title} board. ${experiment.views.find(({ id }) => id === status.view)?.reading} ${keys}`;
  if (canvas.getAttribute("aria-label") !== label) canvas.setAttribute("aria-label", label);
  const touch = driver.tool !== "inspect" ? "paints" : guest ? "" : status.zoomed ? "pans" : "pinches";
  const outcome = framed ? html`<p class="outcome" role="status">${outcomeSentence(stage)}</p>` : nothing;
  return html`<div class="board ${touch} ${isPaired(status) ? "paired" : ""}">${canvas}${paneNames(status)}${outcome}${progress(driver)}${toast(driver)}</div>`;
}

function progress(driver: Driver): Part {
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
