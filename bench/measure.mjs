import { spawnSync } from "node:child_process";

export const EXPERIMENTS = ["015", "027"];
export const TIME_VIEWS = { "015": "local-time", "027": "trails" };

/** The default configuration on a square field, with any changes. */
export function square(experiment, side, changes = {}) {
  return JSON.stringify({ experiment, ...changes, field: { width: side, height: side, ...changes.field } });
}

const pattern = (text) => ({ kind: "pattern", text });
const PLAIN_LIFE = { reverse: [] };
const GOSPER_GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/** Small objects on an otherwise empty field: each one's experiment, and its changes to the default configuration. */
export const OBJECTS = {
  spaceship: ["015", { start: pattern("x = 6, y = 6\nbob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!") }],
  glider: ["015", { start: pattern("x = 3, y = 3\nbo$2bo$3o!"), rules: PLAIN_LIFE }],
  acorn: ["015", { start: pattern("x = 7, y = 3\nbo$3bo$2o2b3o!"), rules: PLAIN_LIFE }],
  "R-pentomino": ["015", { start: pattern("x = 3, y = 3\nb2o$2o$bo!"), rules: PLAIN_LIFE }],
  "Gosper gun": ["015", { start: pattern(`x = 36, y = 9\n${GOSPER_GUN}`), rules: PLAIN_LIFE }],
  traveler: ["027", { start: pattern("x = 1, y = 1\no!") }],
};

/** One of the `OBJECTS` on a square torus. */
export const alone = (name, side) => square(OBJECTS[name][0], side, OBJECTS[name][1]);

/** The median of some timings of `work`, in milliseconds. `prepare` runs before each, and is not timed. */
export async function time(work, { runs = 5, prepare = () => {} } = {}) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    await prepare(run);
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[runs >> 1];
}

/** A command's peak memory. GNU time prints it in kilobytes, after the command's own messages. */
export function peakMegabytes(gnuTime, command, input) {
  const options = { input, stdio: ["pipe", "ignore", "pipe"], encoding: "utf8" };
  const { stderr } = spawnSync(gnuTime, ["--format=%M", ...command], options);
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}

const shown = (value) =>
  typeof value === "number" ? value.toLocaleString("en-US", { maximumSignificantDigits: 3 }) : value;

/** Prints a table's heading, and returns a function that prints a row. */
export function table(...columns) {
  const row = (...cells) => console.log(`| ${cells.map(shown).join(" | ")} |`);
  console.log();
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}

export async function each(items, work) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}
