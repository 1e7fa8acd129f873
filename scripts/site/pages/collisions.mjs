// The field guide's table of collisions, built from data/collisions.jsonl.
import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { html } from "hono/html";
import { Simulation } from "../../../www/generated/pastlife-tools.js";

/**
 * @typedef {{ count: number, leaves: string, clip: string }} Tally Some collisions, and the cleanest of them.
 * @typedef {{ a: string, b: string, collisions: number, dies: number, unknown: number }} Counts
 * @typedef {Counts & Partial<Record<keyof typeof USES, Tally>>} Row
 */

const USES = { eater: "Eaters", reflector: "Reflectors", converter: "Converters", machine: "Guns and puffers" };
const USE_KEYS = /** @type {(keyof typeof USES)[]} */ (Object.keys(USES));

/** The side of the view in which a collision opens. */
const SIDE = 56;

const number = new Intl.NumberFormat("en-US");

export async function collisionsSection() {
  const lines = (await readFile("data/collisions.jsonl", "utf8")).trim().split("\n");
  /** @type {Row[]} */
  const rows = lines.map((line) => JSON.parse(line));
  const total = rows.reduce((sum, { collisions }) => sum + collisions, 0);
  const spaceships = [...new Set(rows.map(({ a }) => a))];
  return html`<section id="collisions">
    <h2>Collisions</h2>
    <p>These are all ${number.format(total)} ways in which the spaceships of the default rules hit each other, or one of the ten
      commonest still lifes and oscillators. An eater is left just as it was, a reflector also sends the spaceship another way, and a
      converter sends out another kind. Choose a number to open the cleanest of those.
      <a href="manual/#collisions">How to run your own</a>. In the source, this makes the tables again:</p>
    <pre><code>node scripts/collisions.mjs target/release/pastlife</code></pre>
    ${spaceships.map((name) => table(name, rows))}
  </section>`;
}

/**
 * @param {string} spaceship
 * @param {Row[]} rows
 */
function table(spaceship, rows) {
  const headings = ["With", "Collisions", "Leave nothing", "Do not settle", ...Object.values(USES)];
  const row = (/** @type {Row} */ pair) => html`<tr>
    <th scope="row">${pair.b}</th>
    ${[pair.collisions, pair.dies, pair.unknown].map((count) => html`<td>${number.format(count)}</td>`)}
    ${USE_KEYS.map((use) => html`<td>${example(pair[use])}</td>`)}
  </tr>`;
  return html`<h3>${spaceship}</h3>
    <table tabindex="0" aria-label="Collisions of the ${spaceship.toLowerCase()}">
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${rows.filter(({ a }) => a === spaceship).map(row)}</tbody>
    </table>`;
}

/** @param {Tally | undefined} tally */
function example(tally) {
  if (!tally) return "0";
  return html`<a href="../experiments/015/${linkTo(tally.clip)}" title="Open one that leaves ${tally.leaves}">${number.format(tally.count)}</a>`;
}

/**
 * The URL fragment that opens a clip alone, with the view close around it.
 * @param {string} clip
 */
function linkTo(clip) {
  const configuration = JSON.parse(Simulation.import(clip).configuration());
  const [x, y] = [configuration.field.width, configuration.field.height].map((side) => Math.floor((side - SIDE) / 2));
  const show = { region: { x, y, width: SIDE, height: SIDE } };
  return `#life=${deflateSync(JSON.stringify({ ...configuration, show })).toString("base64url")}`;
}
