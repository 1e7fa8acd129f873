// Small pieces that several views use.
import { html, noChange, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Driver } from "../element/driver.js";
import type { Command } from "../generated/pastlife-engine.js";
import type { BoardStore } from "../storage/store.js";
import { scrollPanelToEndOf } from "./scroll.js";

/** What every view of a board is drawn from. */
export interface Stage {
  driver: Driver;
  canvas: HTMLCanvasElement;
  /** The URL of the site's folder, if it is known. */
  site: string | undefined;
  guest: boolean;
  /** Where My boards are kept. Only a page has any. */
  store: BoardStore | undefined;
}

export type Part = TemplateResult | typeof nothing;

const ICONS = {
  play: "M7 4.5v11l9-5.5z",
  pause: "M7 5v10M13 5v10",
  step: "M5 5v10l7-5zM15 5v10",
  back: "M15 5v10l-7-5zM5 5v10",
  reset: "M4.5 10a5.5 5.5 0 1 0 2-4.2M4 3.5v3.5h3.5",
  undo: "M7 4 4 7l3 3M4 7h8a4 4 0 0 1 0 8H8",
  redo: "m13 4 3 3-3 3M16 7H8a4 4 0 0 0 0 8h4",
  in: "M10 5v10M5 10h10",
  out: "M5 10h10",
  expand: "M4 8V4h4M16 8V4h-4M4 12v4h4M16 12v4h-4",
  close: "m6 6 8 8M14 6l-8 8",
  arrow: "M10 16V4M5.5 8.5 10 4l4.5 4.5",
  inspect: "M8.5 13.5a5 5 0 1 0 0-10 5 5 0 0 0 0 10zM12.2 12.2l4.3 4.3",
  draw: "m4 16 .8-3.6 8.7-8.7 2.8 2.8-8.7 8.7zM11.5 5.7l2.8 2.8",
  select: "M4 7V4h3M13 4h3v3M16 13v3h-3M7 16H4v-3M9.5 4h1M16 9.5v1M9.5 16h1M4 9.5v1",
  left: "M16 10H4M8.5 5.5 4 10l4.5 4.5",
  right: "M4 10h12M11.5 5.5 16 10l-4.5 4.5",
  down: "M10 4v12M5.5 11.5 10 16l4.5-4.5",
  turn: "M4 10h7v6H4zM8 5h3a4 4 0 0 1 4 4v2M12.8 9l2.2 2.2L17.2 9",
  flipAcross: "M10 3v14M7 6.5v7L3 10zM13 6.5v7l4-3.5z",
  flipDown: "M3 10h14M6.5 7h7L10 3zM6.5 13h7L10 17z",
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/** A button with only an icon. It stays focusable when it has nothing to do, so that focus is never dropped. */
export function iconButton(name: IconName, label: string, run: () => void, enabled = true): TemplateResult {
  return html`<button class="square" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${() => enabled && run()}>${icon(name)}</button>`;
}

const grouping = new Intl.NumberFormat("en-US");

export function grouped(number: number): string {
  return grouping.format(number);
}

/** `1 Step`, `1,200 Steps` */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function entered(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** The engine's value for a control, except while the person's own input is still on its way there. */
export function shown(driver: Driver, value: unknown): unknown {
  return driver.settled ? live(value) : noChange;
}

export function toggle(driver: Driver, label: string, on: boolean, command: (on: boolean) => Command): TemplateResult {
  const change = (event: Event) => driver.send(command((event.target as HTMLInputElement).checked));
  return html`<label class="switch"><input type="checkbox" role="switch" .checked=${shown(driver, on)} @change=${change}>${label}</label>`;
}

/** The notice that belongs to a place, if there is one. */
export function note({ notice }: Driver, place: string): Part {
  if (notice?.place !== place) return nothing;
  const line = html`<p class="note ${notice.failed ? "failed" : ""}" role=${notice.failed ? "alert" : "status"} ${ref(reveal)}>${notice.text}</p>`;
  return html`${keyed(notice, line)}`;
}

/** A message may appear past the end of its panel, where nobody would see it. */
function reveal(message: Element | undefined): void {
  requestAnimationFrame(() => scrollPanelToEndOf(message));
}

export function swatch(color: string, hollow = false): TemplateResult {
  return html`<i class="swatch ${hollow ? "hollow" : ""}" .style=${`color:${color}`}></i>`;
}

export function pageUrl(site: string, path: string): string {
  return new URL(path, new URL(site.replace(/\/?$/, "/"), location.href)).href;
}

export function selectAll(event: Event): void {
  (event.target as HTMLInputElement).select();
}
