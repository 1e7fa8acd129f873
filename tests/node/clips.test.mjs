import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Simulation } from "../../dist/pastlife.js";

await init();

const open = (start) => Simulation.import(JSON.stringify({ experiment: "015", field: { width: 8, height: 6 }, start }));

function living(simulation) {
  const cells = Array.from({ length: 48 }, (_, place) => [place % 8, Math.floor(place / 8)]);
  return cells.filter((cell) => simulation.inspect(...cell).alive).join(" ");
}

test("paste flips, then turns, then places the corner of the result", () => {
  for (const [options, expected] of [
    [undefined, "2,2 3,2 4,2 2,3"],
    [{ x: 1, y: 0, flip: true }, "1,0 2,0 3,0 3,1"],
    [{ x: 1, y: 0, flip: true, turn: 1 }, "2,0 2,1 1,2 2,2"],
    [{ x: 1, y: 0, turn: -1 }, "1,0 1,1 1,2 2,2"],
    [{ x: 7, y: 5, turn: 4 }, "7,0 0,5 1,5 7,5"],
  ]) {
    const simulation = open({ id: "empty" });
    simulation.paste("3o$o!", options);
    assert.equal(living(simulation), expected, JSON.stringify(options));
  }
});

test("a bad argument to copy or paste throws, names itself, and changes nothing", () => {
  const simulation = open({ densityPercent: 40 });
  const [before, clip] = [simulation.snapshot(), simulation.copy()];
  for (const [call, message] of [
    [() => simulation.copy({ x: 0, y: 0, width: 9, height: 1 }), /region\.width must be/],
    [() => simulation.copy([0, 0, 2, 2]), /region must be/],
    [() => simulation.paste(7), /clip must be/],
    [() => simulation.paste(clip, 3), /options must be an object/],
    [() => simulation.paste(clip, { x: 1 }), /y must be a whole number from 0 to 5/],
    [() => simulation.paste(clip, { turn: 0.5 }), /turn must be a whole number/],
    [() => simulation.paste(clip, { turn: Number.POSITIVE_INFINITY }), /turn must be a whole number/],
    [() => simulation.paste(clip, { flip: "yes" }), /flip must be true or false/],
    [() => simulation.paste(clip, { turn: 1 }), /6 × 8 clip is larger than the 8 × 6 field/],
  ]) {
    assert.throws(call, message);
  }
  assert.equal(simulation.snapshot(), before);
});
