// The JavaScript module on nearly empty fields, and going back in a run.
import { init, Simulation } from "../dist/pastlife.js";
import { alone, each, square, table, time } from "./measure.mjs";

await init();

async function using(text, work) {
  const simulation = Simulation.import(text);
  return work(simulation).finally(() => simulation.free());
}

/** Thousands of Steps a second, from Step 0. */
const rate = (text, steps, stepsInACall = steps) =>
  using(text, async (simulation) => {
    const step = () => {
      for (let taken = 0; taken < steps; taken += stepsInACall) simulation.step(stepsInACall);
    };
    return steps / (await time(step, { prepare: () => simulation.reset() }));
  });

const SIDES = [160, 2048, 3001, 4096];
let row = table("Module: thousands of Steps a second", ...SIDES.map((side) => `${side}²`));
row("015, default (dense)", ...(await each(SIDES, (side) => rate(square("015", side), side > 160 ? 48 : 10_000))));
for (const [title, name, steps, stepsInACall] of [
  ["015, the spaceship", "spaceship", 30_000],
  ["015, the spaceship, one Step a call", "spaceship", 30_000, 1],
  ["015, the acorn under plain Life, to Step 5,206", "acorn", 5206],
  ["027, one traveler", "traveler", 30_000],
]) {
  row(title, ...(await each(SIDES, (side) => rate(alone(name, side), steps, stepsInACall))));
}

const BOARDS = [
  ["015 1024²", square("015", 1024), 1023],
  ["027 1024²", square("027", 1024), 1023],
  ["015 4096²", square("015", 4096), 127],
  ["spaceship 4096²", alone("spaceship", 4096), 200 * 1024 - 1],
  ["traveler 4096²", alone("traveler", 4096), 200 * 1024 - 1],
];
// Each board stops just short of a checkpoint, where a Step back has the most to replay.
const columns = await each(BOARDS, ([, text, steps]) =>
  using(text, async (simulation) => {
    simulation.step(steps);
    return [
      await time(() => simulation.undo(), { prepare: (run) => simulation.paint("alive", [[run, 0]]) }),
      await time(() => simulation.stats()),
      await time(() => simulation.seek(simulation.generation - 1), { runs: 1 }),
      await time(() => simulation.seek(simulation.generation - 1)),
      await time(() => simulation.reset(), { runs: 1 }),
    ];
  }),
);
row = table("Module: milliseconds", ...BOARDS.map(([name]) => name));
const NAMES = ["Undo of a cell just painted", "stats()", "The first Step back", "Each further Step back", "reset()"];
for (const [place, name] of NAMES.entries()) row(name, ...columns.map((column) => column[place]));
