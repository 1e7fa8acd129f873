// `fork` and `difference`, and pictures of a comparison.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gif, init, png, Simulation } from "../../dist/pastlife.js";
import { readGif, readPng } from "../support/pictures.mjs";

await init();

const open = (configuration) => Simulation.import(JSON.stringify(configuration));
const BOARD = { experiment: "015", field: { width: 70, height: 20 } };

test("a fork has the same future until it is changed, and outlives its original", () => {
  const original = open(BOARD);
  original.step(30);
  const fork = original.fork();
  for (const simulation of [original, fork]) simulation.step(30);
  assert.equal(fork.snapshot(), original.snapshot());
  fork.paint(fork.inspect(3, 4).alive ? "dead" : "alive", [[3, 4]]);
  assert.deepEqual([fork.difference(original), fork.difference(fork)], [1, 0]);

  original.free();
  assert.throws(() => fork.difference(original), /has been freed/);
  assert.throws(() => fork.difference({}), /not a Simulation/);
  assert.throws(() => fork.difference(open({ experiment: "015" })), /70 × 20 field cannot be compared/);
  fork.seek(0);
  assert.equal(fork.difference(open(BOARD)), 0);
});

test("a picture of a comparison has each board on its side", async () => {
  const pair = open({ ...BOARD, replay: { step: 9, edits: [{ step: 0, compare: "rules.reverse=none" }] } });
  const separate = [open(BOARD), open({ ...BOARD, rules: { reverse: [] } })];
  const picture = readPng(await png(pair));
  assert.deepEqual(readGif(await gif(pair, 1))[0], picture);
  for (const [side, simulation] of separate.entries()) {
    simulation.step(9);
    const row = (y) => [...picture.pixels.subarray(4 * (141 * y + 71 * side), 4 * (141 * y + 71 * side + 70))];
    assert.deepEqual(Array.from({ length: 20 }, (_, y) => row(y)).flat(), [...simulation.pixels()]);
  }
});
