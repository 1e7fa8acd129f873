// Pictures of a region, and GIFs that keep to a speed, follow an object and loop.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gif, init, png, Simulation } from "../../dist/pastlife.js";
import { OSCILLATOR, SPACESHIP } from "../support/objects.mjs";
import { enlarged, gifDelays, readGif, readPng } from "../support/pictures.mjs";

await init();

const open = (configuration) => Simulation.import(JSON.stringify(configuration));
const sum = (numbers) => numbers.reduce((total, number) => total + number);

test("a picture of a region is that part of the whole, across the edges of a torus too", async () => {
  for (const experiment of ["015", "027"]) {
    const simulation = open({ experiment, field: { width: 131, height: 45 }, start: { densityPercent: 30 } });
    simulation.step(9);
    for (const region of [
      { x: 3, y: 5, width: 70, height: 11 },
      { x: 125, y: 40, width: 20, height: 9 },
      { x: 130, y: 44, width: 131, height: 45 },
      { x: 64, y: 0, width: 1, height: 1 },
    ]) {
      const expected = enlarged(simulation, 3, region);
      assert.deepEqual(readPng(await png(simulation, { region, scale: 3 })), expected);
      assert.deepEqual(readGif(await gif(simulation, 1, { region, scale: 3 }))[0], expected);
    }
  }
});

test("a region that is not on the field is refused by name", async () => {
  const simulation = open({ experiment: "015", field: { width: 20, height: 20, topology: "bounded" } });
  for (const region of [
    { x: 20, y: 0, width: 1, height: 1 },
    { x: 15, y: 0, width: 6, height: 1 },
    { x: 0 },
    "0,0,5,5",
  ]) {
    await assert.rejects(png(simulation, { region }), /region/);
  }
});

test("one period of an oscillator loops without a repeated or a held frame", async () => {
  const simulation = open(OSCILLATOR);
  const region = { x: 68, y: 68, width: 24, height: 24 };
  const bytes = await gif(simulation, 12, { region, speed: 10, loop: true });
  assert.deepEqual(gifDelays(bytes), Array(12).fill(100));
  const frames = readGif(bytes);
  for (const frame of [...frames, frames[0]]) {
    assert.deepEqual(frame, enlarged(simulation, 1, region));
    simulation.step();
  }
});

test("a GIF lasts as long as its Steps do at its speed, with no frame too short for a viewer", async () => {
  const simulation = open(OSCILLATOR);
  for (const speed of [1, 7, 30, 60, 120, 300]) {
    const delays = gifDelays(await gif(simulation, 120, { speed, loop: true }));
    assert.ok(Math.abs(sum(delays) - 120_000 / speed) <= 10, `${sum(delays)} ms at ${speed} Steps a second`);
    assert.ok(Math.min(...delays) >= 20);
  }
});

test("a GIF that follows a spaceship shows each period the same, around the edges of the torus too", async () => {
  const simulation = open(SPACESHIP);
  const region = { x: 68, y: 72, width: 30, height: 30 };
  const frames = readGif(await gif(simulation, 800, { region, follow: true, loop: true }));
  assert.equal(frames.length, 800);
  assert.notDeepEqual(frames[0], frames[1]);
  for (let frame = 20; frame < 800; frame++) assert.deepEqual(frames[frame], frames[frame - 20], `frame ${frame}`);
});

test("clocks are given row by row, and 027 has none", () => {
  const simulation = open({ experiment: "015", field: { width: 7, height: 5 }, rules: { reverse: [2, 3] } });
  const expected = new Float64Array(35);
  for (let step = 0; step < 20; step++) {
    for (const cell of expected.keys()) {
      const { next } = simulation.inspect(cell % 7, Math.floor(cell / 7));
      expected[cell] += ["enter", "rewind", "oldest"].includes(next.event) ? -1 : 1;
    }
    simulation.step();
  }
  assert.deepEqual(simulation.clocks(), expected);
  assert.ok(expected.some((clock) => clock < 20));
  assert.throws(() => open({ experiment: "027" }).clocks(), /027 have no clocks/);
});

test("each frame of a GIF in a view of time is the picture of its Step", async () => {
  for (const [experiment, view] of [
    ["015", "local-time"],
    ["027", "trails"],
  ]) {
    const simulation = open({ experiment, field: { width: 50, height: 30 } });
    simulation.step(60);
    const [, , last] = readGif(await gif(simulation, 2, { view, scale: 3 }));
    simulation.step(2);
    assert.deepEqual(last, readPng(await png(simulation, { view, scale: 3 })));
  }
});
