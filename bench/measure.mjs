export const EXPERIMENTS = ["015", "027"];

/** The default configuration on a square field, with any changes. */
export function square(experiment, side, changes = {}) {
  return JSON.stringify({ experiment, ...changes, field: { width: side, height: side, ...changes.field } });
}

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
