import assert from "node:assert/strict";
import { test } from "node:test";
import { collide, init, Simulation } from "../../dist/pastlife.js";

await init();

test("collide takes texts and simulations, and gives clips that open as what their lines say", () => {
  const glider = Simulation.import("bo$2bo$3o!");
  assert.throws(() => collide(glider, "2o$2o!"), /The first object must be a spaceship/);
  glider.setRules({ reverse: [] });
  assert.throws(() => collide(glider, 7), /text must be/);
  const collisions = collide(glider, "2o$2o!");
  assert.equal(collisions.length, 6);
  for (const { clip, leaves, role, ...identification } of collisions) {
    assert.deepEqual(Simulation.import(clip).identify(), identification);
  }
  assert.equal(glider.generation, 0);
});
