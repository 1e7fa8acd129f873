import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { init, Simulation } from "../../dist/pastlife.js";

await init();

const PAGES_IN_A_MEGABYTE = 16;

function underCap(megabytes, given) {
  const cap = `--wasm-max-mem-pages=${megabytes * PAGES_IN_A_MEGABYTE}`;
  const script = join(import.meta.dirname, "../support/capped.mjs");
  return JSON.parse(execFileSync(process.execPath, [cap, script], { input: JSON.stringify(given) }));
}

// The caps go from a little more than the board takes to enough for everything.
for (const [experiment, caps] of [
  ["015", [10, 13, 17, 22, 28, 64]],
  ["027", [28, 34, 42, 52, 128]],
]) {
  test(`${experiment}: when memory is short, large calls work or are refused, and the simulation goes on`, () => {
    const configuration = JSON.stringify({ experiment, field: { width: 1024, height: 1024 } });
    const free = Simulation.import(configuration);
    free.step(10);
    const given = { configuration, snapshot: free.snapshot(), pattern: free.pattern() };
    free.step(2);

    const outcomes = caps.map((megabytes) => underCap(megabytes, given));
    for (const { results, stats } of outcomes) {
      for (const result of Object.values(results)) assert.match(result, /^done$|not enough memory/);
      assert.equal(results.reset, "done");
      assert.deepEqual(stats, free.stats());
    }
    assert.match(outcomes[0].results.importSnapshot, /not enough memory/);
    assert.deepEqual(new Set(Object.values(outcomes.at(-1).results)), new Set(["done"]));
  });
}
