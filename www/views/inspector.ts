// The selected cell: what it is, what it will do next, and why.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Driver } from "../element/driver.js";
import type { Card, Description, Fact, HistoryStrip } from "../generated/pastlife-engine.js";
import { grouped, icon, swatch, toggle } from "./parts.js";

/** The index of the selected cell among the nine of its neighborhood. */
const CENTER = 4;

export function announcement(card: Card): string {
  const account = ({ around, neighbors, explanation: { verdict, reason } }: Card) =>
    `${around[CENTER]?.name}, ${neighbors} of 8 neighbors alive. ${verdict}. ${reason}`;
  const twin = card.twin ? ` In the twin: ${account(card.twin)}` : "";
  return `Step ${card.step}, (${card.position.join(", ")}): ${account(card)}${twin}`;
}

export function inspector(driver: Driver): TemplateResult {
  const { experiment, card, status } = driver;
  return html`<section class="inspector">
    <header><h2>${experiment.subject}</h2><span>Step ${grouped(card.step)}</span></header>
    ${guard([card], () => explanationOf(card, experiment))}
    ${guard([card], () => (card.twin ? nothing : facts(card)))}
    ${experiment.hasIdentities ? toggle(driver, "Follow the entity", status.cursorFollows, (on) => ({ setFollowEntity: { on } })) : nothing}
  </section>
  ${guard([card], () => (card.twin ? inTwin(card.twin, experiment) : nothing))}`;
}

function inTwin(card: Card, experiment: Description): TemplateResult {
  return html`<section class="inspector twin">
    <h2>The same place in the twin</h2>
    ${explanationOf(card, experiment)}
  </section>`;
}

function explanationOf(card: Card, { views }: Description): TemplateResult {
  const {
    around,
    neighbors,
    explanation: { history },
  } = card;
  const state = around[CENTER]?.name;
  const meaning = views[0]?.legend.find(({ name }) => name === state)?.meaning;
  const cells = around.map((cell) =>
    cell
      ? html`<span class=${cell.alive ? "alive" : ""}>${swatch(cell.color, cell.hollow)}</span>`
      : html`<span></span>`,
  );
  return html`
    <div class="scene">
      <div class="around" aria-hidden="true">${cells}</div>
      <dl>
        <dt class="unseen">Position and state</dt><dd class="state">${positionAndState(card)}</dd>
        <dd class="meaning">${meaning}</dd>
        <dt>Living neighbors</dt><dd>${neighbors} / 8</dd>
      </dl>
    </div>
    ${forecast(card)}
    ${history ? strip(history) : nothing}`;
}

export function positionAndState({ position, around }: Card): string {
  return `(${position.join(", ")}) · ${around[CENTER]?.name}`;
}

export function forecast({ explanation: { verdict, reason, next } }: Card): TemplateResult {
  return html`<div class="forecast">
    <p class="verdict"><span class="becomes" title="Next: ${next.name}">${icon("arrow")}${swatch(next.color, next.hollow)}</span>${verdict}</p>
    <p class="reason">${reason}</p>
  </div>`;
}

function facts({ explanation }: Card): TemplateResult {
  return html`<dl class="facts">${explanation.facts.map(fact)}</dl>`;
}

function fact({ label, value, arrow }: Fact): TemplateResult {
  const pointer =
    arrow &&
    html`<span class="pointer" .style=${`color:${arrow.color};rotate:${arrow.degrees}deg`}>${icon("arrow")}</span>`;
  return html`<div><dt>${label}</dt><dd>${pointer}${value}</dd></div>`;
}

function strip({ digits, capacity, marked, adds, colors, caption }: HistoryStrip): TemplateResult {
  const marks = [...digits].map((digit, index) => {
    const back = digits.length - index;
    const role = adds === null && back === 1 ? "goes" : back <= marked ? "ringed" : "";
    return html`<i class="${digit === "1" ? "alive" : ""} ${role}"></i>`;
  });
  const coming = adds === null ? nothing : html`<i class="comes ${adds ? "alive" : ""}"></i>`;
  const free = Array.from(
    { length: capacity - digits.length - Number(adds !== null) },
    () => html`<i class="free"></i>`,
  );
  return html`<div class="history" .style=${`--alive:${colors[0]};--ring:${colors[1]};--rows:${Math.ceil(capacity / 32)}`}>
    <p class="ends">History · ${digits ? "oldest → newest" : "empty so far"}</p>
    <div class="marks" aria-hidden="true">${marks}${coming}${free}</div>
    <p class="digits">${digits}</p>
    <p class="caption">${caption}</p>
  </div>`;
}
