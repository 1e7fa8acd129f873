// The JavaScript module, in Node.
import { gif, init, png, Simulation } from "../dist/pastlife.js";
import { EXPERIMENTS, each, square, TIME_VIEWS, table, time } from "./measure.mjs";

await init();

const SIDES = [160, 1024, 4096];
const SPARSE = { start: { densityPercent: 2, deadPercent: 1 } };
const REPEATING = { repetition: { enabled: true } };
const LONG = {
  mobilityCode: `1${"0".repeat(63)}`,
  settlementCode: "0".repeat(48),
  repetition: { enabled: true, segmentLength: 8, threshold: 7 },
};

/** 015 is timed once its histories are deep, and 027 from Reset, while it has the most traffic. */
async function rate(experiment, side, changes, manner) {
  const simulation = Simulation.import(square(experiment, side - (changes.odd ?? 0), { ...changes, odd: undefined }));
  const steps = { 160: 1000, 1024: 64, 4096: 16 }[side];
  const oneByOne = manner === "one by one";
  simulation.step(40);
  const step = () => {
    for (let call = 0; call < (oneByOne ? steps : 1); call++) simulation.step(oneByOne ? 1 : steps);
  };
  const prepare = async () => {
    if (experiment === "027") simulation.reset();
    if (manner === "in its view of time") await png(simulation, { view: TIME_VIEWS[experiment] });
  };
  const took = await time(step, { prepare });
  const updates = simulation.width * simulation.height * steps;
  simulation.free();
  return updates / took / 1e6;
}

let row = table("Module: billions of cell updates a second", ...SIDES.map((side) => `${side}²`));
for (const [name, experiment, changes, manner] of [
  ["015, default", "015", {}],
  ["015, other masks", "015", { rules: { life: "B3578/S0246", reverse: [1, 4, 7], release: [2, 3, 8], duration: 29 } }],
  ["015, bounded, sides 3 shorter", "015", { field: { topology: "bounded" }, odd: 3 }],
  ["015, one Step a call", "015", {}, "one by one"],
  ["015, keeping clocks", "015", {}, "in its view of time"],
  ["027, default", "027", {}],
  ["027, sparse random start", "027", SPARSE],
  ["027, crowded", "027", { start: { densityPercent: 30 } }],
  ["027, repetition", "027", { start: { densityPercent: 10, deadPercent: 5 }, rules: REPEATING }],
  ["027, sparse, longest codes", "027", { ...SPARSE, rules: LONG }],
  ["027, sparse, bounded, sides 3 shorter", "027", { ...SPARSE, field: { topology: "bounded" }, odd: 3 }],
  ["027, sparse, one Step a call", "027", SPARSE, "one by one"],
  ["027, sparse, keeping trails", "027", SPARSE, "in its view of time"],
]) {
  row(name, ...(await each(SIDES, (side) => rate(experiment, side, changes, manner))));
}

const FEATURES = {
  "reset()": (simulation) => simulation.reset(),
  "pixels() and stats()": (simulation) => [simulation.pixels(), simulation.stats()],
  "pixels(into) and stats()": (simulation, { pixels }) => [simulation.pixels(pixels), simulation.stats()],
  "1,000 × inspect()": (simulation) => Array.from({ length: 1000 }, (_, n) => simulation.inspect(n % 160, n % 157)),
  "paint() of 100 cells": (simulation) =>
    simulation.paint(
      "alive",
      Array.from({ length: 100 }, (_, n) => [n, n]),
    ),
  "setRules() and the next Step": (simulation, _, run) => {
    simulation.setRules({ [simulation.experiment === "015" ? "duration" : "compassInterval"]: 2 + run });
    simulation.step();
  },
  "snapshot()": (simulation) => simulation.snapshot(),
  "import of a snapshot": (_, { snapshot }) => Simulation.import(snapshot).free(),
  "pattern()": (simulation) => simulation.pattern(),
  "import of its RLE": (_, { pattern }) => Simulation.import(pattern).free(),
  "png()": (simulation) => png(simulation),
  "gif() of 5 Steps": (simulation) => gif(simulation, 5),
};
const boards = EXPERIMENTS.flatMap((experiment) => SIDES.map((side) => [experiment, side]));
const columns = await each(boards, async ([experiment, side]) => {
  const simulation = Simulation.import(square(experiment, side));
  simulation.step(100);
  const given = { snapshot: simulation.snapshot(), pattern: simulation.pattern(), pixels: simulation.pixels() };
  // Reset goes last, since the others want an evolved board.
  const times = await each(Object.values(FEATURES).reverse(), (feature) =>
    time((run) => feature(simulation, given, run), { runs: side > 1024 ? 1 : 5 }),
  );
  simulation.free();
  return [...times.reverse(), given.snapshot.length / 1000];
});
row = table("Module: milliseconds, at Step 100", ...boards.map(([experiment, side]) => `${experiment} ${side}²`));
for (const [place, name] of [...Object.keys(FEATURES), "(the snapshot's kB)"].entries())
  row(name, ...columns.map((column) => column[place]));

const timelines = await each(EXPERIMENTS, async (experiment) => {
  const simulation = Simulation.import(square(experiment, 160));
  // csv() steps a copy that keeps no checkpoints.
  const bare = await time(() => simulation.csv(100_000, 100_000), { runs: 1 });
  const recorded = await time(() => simulation.step(100_000), { runs: 1 });
  const worst = async (seek) =>
    Math.max(
      ...(await each(
        Array.from({ length: 200 }, (_, n) => n),
        (n) => time(() => seek(n), { runs: 1 }),
      )),
    );
  const results = [
    await worst((n) => simulation.seek((n * 37_813) % 100_000)),
    await worst(() => simulation.seek(simulation.generation - 1)),
  ];
  simulation.free();
  return [...results, 100 * (recorded / bare - 1)];
});
row = table("Timeline: 160², 100,000 Steps", ...EXPERIMENTS);
for (const [place, name] of [
  "Slowest of 200 seeks, ms",
  "Slowest of 200 Steps back, ms",
  "Cost of recording, %",
].entries())
  row(name, ...timelines.map((column) => column[place]));
