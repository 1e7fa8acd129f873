// Makes large calls, for a test that caps the module's memory. It prints what came of each, as JSON.
import { readFileSync } from "node:fs";
import { init, Simulation } from "../../dist/pastlife.js";

await init();
const { configuration, snapshot, pattern } = JSON.parse(readFileSync(0, "utf8"));
const simulation = Simulation.import(configuration);

const CALLS = {
  snapshot: () => simulation.snapshot(),
  pattern: () => simulation.pattern(),
  importSnapshot: () => Simulation.import(snapshot).free(),
  importPattern: () => Simulation.import(pattern).free(),
  reset: () => simulation.reset(),
};

function attempt(call) {
  try {
    call();
    return "done";
  } catch (error) {
    return error.message;
  }
}

simulation.step(10);
const results = Object.fromEntries(Object.entries(CALLS).map(([name, call]) => [name, attempt(call)]));
simulation.seek(12);
console.log(JSON.stringify({ results, stats: simulation.stats() }));
