// Does one job for memory.mjs, and prints by how many megabytes that raised the process's peak memory.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { init, png, Simulation } from "../dist/pastlife.js";
import { alone, square, TIME_VIEWS } from "./measure.mjs";

const [job, experiment, folder] = process.argv.slice(2);
const snapshotFile = join(folder, `${experiment}.json`);

function stepped(text, steps) {
  const simulation = Simulation.import(text);
  simulation.step(steps);
  return simulation;
}

const JOBS = {
  open: () => stepped(square(experiment, 4096), 0),
  play() {
    const simulation = stepped(square(experiment, 4096), 520);
    simulation.seek(519);
    simulation.reset();
  },
  time() {
    const simulation = stepped(square(experiment, 4096), 0);
    const region = { x: 0, y: 0, width: 1, height: 1 };
    png(simulation, { view: TIME_VIEWS[experiment], region });
    simulation.step(520);
    simulation.seek(519);
  },
  object: () => stepped(alone(experiment === "015" ? "spaceship" : "traveler", 4096), 200_000),
  save: () => writeFileSync(snapshotFile, stepped(square(experiment, 4096), 40).snapshot()),
  reopen: () => Simulation.import(readFileSync(snapshotFile, "utf8")),
};

await init();
const kilobytesBefore = process.resourceUsage().maxRSS;
JOBS[job]();
console.log((process.resourceUsage().maxRSS - kilobytesBefore) / 1024);
