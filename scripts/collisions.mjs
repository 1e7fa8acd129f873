// Makes data/collisions.jsonl, for the field guide: the spaceships of the default rules against each other, and against
// the commonest still lifes and oscillators of the census. It needs a built site, and takes a few minutes.
//
// node scripts/collisions.mjs target/release/pastlife
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { initSync, library } from "../www/generated/pastlife-tools.js";

/**
 * @typedef {import("../www/generated/pastlife-tools.js").Collision} Collision
 * @typedef {{ name: string, clip: string }} NamedClip
 */

const COMMONEST = 10;
/** Life's names for common objects that the library lacks. */
const OTHER_NAMES = new Map([
  ["xs6_25a4", "Barge"],
  ["xs6_39c", "Aircraft carrier"],
]);
const [command = "pastlife"] = process.argv.slice(2);

initSync({ module: readFileSync("www/generated/pastlife-tools_bg.wasm") });
const cards = library('{ "experiment": "015" }').objects;

/** @param {string} lines */
const parseLines = (lines) => lines.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));

/** @param {string} code */
function nameOf(code) {
  const card = cards.find(({ identification }) => identification.code?.split("_m")[0] === code.split("_m")[0]);
  return card?.name ?? OTHER_NAMES.get(code) ?? code;
}

/**
 * @param {NamedClip[]} pair
 * @returns {Collision[]}
 */
function collide(pair) {
  const folder = mkdtempSync(join(tmpdir(), "pastlife-collisions-"));
  try {
    const files = pair.map(({ clip }, place) => {
      writeFileSync(join(folder, `${place}`), clip);
      return join(folder, `${place}`);
    });
    return parseLines(execFileSync(command, ["collide", ...files], { encoding: "utf8", maxBuffer: 1 << 28 }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * How many there are, and the one that leaves the fewest objects soonest.
 * @param {Collision[]} collisions
 */
function tally(collisions) {
  const left = (/** @type {Collision} */ { parts }) => (parts ?? []).reduce((sum, { count }) => sum + count, 0);
  const [best] = collisions.toSorted((a, b) => left(a) - left(b) || a.steps - b.steps);
  return best && { count: collisions.length, leaves: best.leaves, clip: best.clip };
}

/**
 * @param {NamedClip} a
 * @param {NamedClip} b
 */
function row(a, b) {
  const all = collide([a, b]);
  const ofKind = (/** @type {string[]} */ ...kinds) => all.filter(({ kind }) => kinds.includes(kind));
  const withRole = (/** @type {string} */ wanted) => tally(all.filter(({ role }) => role === wanted));
  return {
    a: a.name,
    b: b.name,
    collisions: all.length,
    dies: ofKind("dies").length,
    unknown: ofKind("unknown").length,
    eater: withRole("eater"),
    reflector: withRole("reflector"),
    converter: withRole("converter"),
    machine: tally(ofKind("gun", "puffer")),
  };
}

const spaceships = cards
  .filter(({ needs, identification }) => !needs && identification.kind === "spaceship")
  .map(({ name, caption, clip }) => ({ name: name ?? caption, clip }));
const commonest = parseLines(readFileSync("data/census/three-ways-out.jsonl", "utf8"))
  .filter(({ kind }) => kind === "still-life" || kind === "oscillator")
  .slice(0, COMMONEST)
  .map(({ code, clip }) => ({ name: nameOf(code), clip }));
const rows = spaceships.flatMap((a, place) => [...commonest, ...spaceships.slice(place)].map((b) => row(a, b)));
writeFileSync("data/collisions.jsonl", rows.map((each) => `${JSON.stringify(each)}\n`).join(""));
