import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import Ajv from "ajv/dist/2020.js";
import { gif, init, png, Simulation } from "../../dist/pastlife.js";
import { pastlife } from "../support/native.mjs";
import { enlarged, readGif, readPng } from "../support/pictures.mjs";

assert.throws(() => Simulation.import("{}"), /await init\(\)/);
await Promise.all([init(), init()]);

const open = (configuration) => Simulation.import(JSON.stringify(configuration));
const small = (experiment) => open({ experiment, field: { width: 67, height: 45 }, start: { densityPercent: 30 } });

test("a bad argument throws, names itself, and changes nothing", () => {
  const simulation = small("015");
  simulation.step(7);
  const before = simulation.snapshot();
  const cyclic = {};
  cyclic.self = cyclic;
  const calls = [
    ...[-1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, "3", null, 2 ** 53, 3n].flatMap((bad) => [
      [() => simulation.step(bad), /^steps must be a whole number from 0 to/],
      [() => simulation.seek(bad), /^generation must be/],
      [() => simulation.inspect(0, bad), /^y must be a whole number from 0 to 44/],
      [
        () =>
          simulation.paint("alive", [
            [1, 1],
            [bad, 0],
          ]),
        /^x must be a whole number from 0 to 66/,
      ],
    ]),
    [() => simulation.inspect(67, 0), /x must be a whole number from 0 to 66, not 67/],
    [() => simulation.paint("erase", [[0, 0]]), /tool must be "alive" or "dead", not "erase"/],
    [() => simulation.paint("alive", [1, 2]), /Each of cells must be \[x, y\]/],
    [() => simulation.paint("alive"), /cells must be a list/],
    [() => simulation.setRules({ duration: Number.NaN }), /rules.duration must be a whole number from 1 to 31/],
    [() => simulation.setRules({ compassInterval: 3 }), /"rules.compassInterval" is not a known key/],
    [() => simulation.setRules(), /rules must be an object/],
    [() => simulation.setRules(cyclic), /rules must be an object/],
    [() => simulation.locate([0, 1, 1]), /015 has no entities/],
    [() => simulation.pixels(new Uint8ClampedArray(4)), /into must be a Uint8ClampedArray of 12060 bytes/],
    [() => simulation.csv(5, 0), /every must be/],
    [() => Simulation.import({ experiment: 15 }), /text must be a string/],
  ];
  for (const [call, message] of calls)
    assert.throws(call, (error) => error instanceof Error && message.test(error.message), String(call));
  assert.equal(simulation.snapshot(), before);
  simulation.step();
  assert.equal(simulation.generation, 8);
});

test("every legend class has a color of its own in pixels(), which outlive the memory's growth", () => {
  for (const [experiment, classes, steps] of [
    ["015", 8, 40],
    ["027", 5, 8],
  ]) {
    const simulation = small(experiment);
    simulation.step(steps);
    const colors = new Uint32Array(simulation.pixels().buffer);
    open({ experiment, field: { width: 1024, height: 1024 } }).free();
    const pairs = new Set(
      [...colors].map((color, cell) => `${color} ${simulation.inspect(cell % 67, Math.floor(cell / 67)).legend}`),
    );
    assert.deepEqual([colors.length, new Set(colors).size, pairs.size], [67 * 45, classes, classes]);
  }
});

test("locate follows an entity, and gives null once it is erased", () => {
  const simulation = open({ experiment: "027", start: { id: "empty" } });
  simulation.paint("alive", [[12, 34]]);
  simulation.step(50);
  const place = simulation.locate([0, 12, 34]);
  assert.notDeepEqual(place, [12, 34]);
  assert.deepEqual(simulation.inspect(...place).entity.origin, [0, 12, 34]);
  simulation.paint("erase", [place]);
  assert.deepEqual([simulation.locate([0, 12, 34]), simulation.inspect(...place).entity], [null, null]);
  assert.ok(simulation.undo());
  assert.deepEqual(simulation.locate([0, 12, 34]), place);
});

test("a run goes past generation 2³² from a snapshot", () => {
  for (const experiment of ["015", "027"]) {
    const early = open({ experiment, field: { width: 30, height: 30 }, start: { id: "empty" } });
    const { state, ...configuration } = JSON.parse(early.snapshot());
    state.generation = 2 ** 32 - 3;
    const covered = Buffer.concat([
      Buffer.from(`${experiment} 30 30 toroidal ${configuration.seed} ${state.generation} `),
      Buffer.from(state.data, "base64"),
    ]);
    state.checksum = crc32(covered).toString(16).padStart(8, "0");

    const late = open({ ...configuration, state });
    late.step(3);
    const patch = Array.from({ length: 150 }, (_, n) => [(n * n) % 29, (n * 7) % 30]);
    for (const simulation of [late, early]) {
      simulation.paint(
        "dead",
        Array.from({ length: 900 }, (_, n) => [n % 30, Math.floor(n / 30)]).slice(0, experiment === "015" ? 900 : 9),
      );
      simulation.paint("alive", patch);
      simulation.step(40);
    }
    // A compass is drawn from the generation modulo 2³², so both repeat what they did from generation 0.
    assert.equal(late.generation, 2 ** 32 + 40);
    assert.deepEqual(late.pixels(), early.pixels());
    assert.equal(Simulation.import(late.snapshot()).snapshot(), late.snapshot());
  }
});

test("native and wasm runs end in the same snapshot", () => {
  for (const experiment of ["015", "027"]) {
    const simulation = open({ experiment, field: { width: 333, height: 301, topology: "bounded" } });
    const native = pastlife(["run", "-", "--steps", "151", "--snapshot", "-"], simulation.configuration());
    simulation.step(151);
    assert.ok(simulation.snapshot() === native);
  }
});

test("pictures and CSV decode to the right pixels and numbers, and leave the simulation where it was", async () => {
  const simulation = small("015");
  simulation.step(22);
  simulation.paint("alive", [
    [3, 3],
    [4, 3],
    [5, 3],
  ]);
  simulation.seek(20);
  assert.deepEqual(readPng(await png(simulation, { scale: 3 })), enlarged(simulation, 3));
  const frames = readGif(await gif(simulation, 5, { scale: 2 }));
  const [header, ...rows] = simulation
    .csv(5)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  assert.deepEqual([frames.length, rows.length], [6, 6]);
  for (const [place, frame] of frames.entries()) {
    assert.deepEqual(frame, enlarged(simulation, 2));
    assert.deepEqual(Object.fromEntries(header.map((key, column) => [key, Number(rows[place][column])])), {
      step: 20 + place,
      ...simulation.stats(),
    });
    simulation.step();
  }
  await assert.rejects(png(simulation, { scale: 200 }), /scale for this field must be/);
});

test("the published schema agrees with the reader", () => {
  const read = (path) => JSON.parse(readFileSync(`dist/api/${path}`, "utf8"));
  const valid = new Ajv().compile(read("configuration.schema.json"));
  const accepts = (configuration) => {
    try {
      return Boolean(open(configuration));
    } catch {
      return false;
    }
  };
  for (const experiment of ["015", "027"]) {
    const example = read(`experiments/${experiment}/configuration.json`);
    const start = experiment === "027" ? { start: { id: "frontier" } } : {};
    assert.deepEqual(example, JSON.parse(open({ experiment, ...start }).configuration()));
    assert.ok(valid(example) && valid(JSON.parse(small(experiment).snapshot())));
    const numbers = Object.keys(example.rules).filter((key) => key !== "life");
    // The reader also takes a number that is written as a string. The schema describes only the plain form.
    const strings = (key) => (typeof example.rules[key] === "number" ? ["many"] : ["01", "2"]);
    const changes = [
      ...numbers.flatMap((key) =>
        [0, 1, 8, 9, 31, 32, 64, 65, 100, 101, ...strings(key), [8], [9], {}].map((value) => ({
          rules: { [key]: value },
        })),
      ),
      ...[2, 3, 4096, 4097].map((width) => ({ field: { width, height: 3 } })),
      ...[{ id: "glider" }, { id: "convoys" }, { deadPercent: 1 }, { densityPercent: 101 }].map((start) => ({ start })),
      { extra: 1 },
    ];
    for (const change of changes)
      assert.equal(valid({ experiment, ...change }), accepts({ experiment, ...change }), JSON.stringify(change));
  }
});

test("use after free() throws a plain error, however often, and harms no other simulation", async () => {
  const [freed, other] = [small("015"), small("027")];
  const before = other.snapshot();
  freed.free();
  freed.free();
  for (let call = 0; call < 20_000; call++) {
    assert.throws(() => (call % 2 ? freed.stats() : freed.generation), /has been freed/);
  }
  await assert.rejects(png(freed), /has been freed/);
  assert.equal(other.snapshot(), before);
});

test("a replay of hours is refused, unless the caller raises the limit", () => {
  const run = (step) => JSON.stringify({ experiment: "015", replay: { step, edits: [] } });
  assert.throws(() => Simulation.import(run(1e9)), /raise replayLimit/);
  assert.throws(() => Simulation.import(run(10), { replayLimit: 1000 }), /the limit is 1000/);
  assert.equal(Simulation.import(run(10), { replayLimit: Infinity }).generation, 10);
});
