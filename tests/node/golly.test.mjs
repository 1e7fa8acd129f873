// With no reverse trigger, 015 is plain Life, so Golly must agree with it cell for cell.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { init, Simulation } from "../../dist/pastlife.js";

await init();
const bgolly = process.env.PASTLIFE_BGOLLY;

/** The rows of a pattern, without its header or its line breaks. */
const rows = (rle) => rle.replace(/^[#x].*\n/gm, "").replace(/\s/g, "");

const needsGolly = { skip: !bgolly && "bgolly is not installed" };

/** What Golly saves after running `rle` for some Steps. The extension of `output` chooses the format. */
function runGolly(rle, steps, output) {
  const folder = mkdtempSync(join(tmpdir(), "pastlife-"));
  try {
    writeFileSync(join(folder, "in.rle"), rle);
    const algorithm = output.endsWith(".mc") ? "HashLife" : "QuickLife";
    const options = ["-q", "-q", "-a", algorithm, "-m", `${steps}`, "-o", output];
    execFileSync(bgolly, [...options, "in.rle"], { cwd: folder, stdio: "ignore" });
    return readFileSync(join(folder, output), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The living cells of a macrocell file, from the center of the grid. Unlike Golly's RLE, it keeps their position. */
function cellsOfMacrocell(text) {
  const nodes = [[]];
  let side = 8;
  for (const line of text.split("\n").filter((line) => /^[.*$\d]/.test(line))) {
    if (/^\d/.test(line)) {
      const [level, ...quarters] = line.split(" ").map(Number);
      side = 2 ** level;
      const moved = (node, place) =>
        nodes[node].map(([x, y]) => [x + ((place % 2) * side) / 2, y + ((place >> 1) * side) / 2]);
      nodes.push(quarters.flatMap(moved));
    } else {
      nodes.push(line.split("$").flatMap((row, y) => [...row.matchAll(/\*/g)].map(({ index }) => [index, y])));
    }
  }
  // Golly's tree is centered one row below its origin.
  return nodes.at(-1).map(([x, y]) => `${x - side / 2},${y - side / 2 + 1}`);
}

/** Our living cells, from the center of the field. */
function cellsOf(simulation) {
  const { width, height } = simulation;
  return Array.from({ length: width * height }, (_, cell) => [cell % width, Math.floor(cell / width)])
    .filter(([x, y]) => simulation.inspect(x, y).alive)
    .map(([x, y]) => `${x - Math.floor(width / 2)},${y - Math.floor(height / 2)}`);
}

for (const [topology, life] of [
  ["toroidal", "B3/S23"],
  ["bounded", "B3/S23"],
  ["toroidal", "B36/S125"],
]) {
  test(`Golly opens our RLE and agrees after 1,000 Steps: ${life}, ${topology}`, needsGolly, () => {
    const field = { width: 131, height: 90, topology };
    const simulation = Simulation.import(JSON.stringify({ experiment: "015", field, rules: { life, reverse: [] } }));
    // With its left side empty, the pattern is right only if its position is.
    simulation.paint(
      "dead",
      Array.from({ length: 30 * 90 }, (_, cell) => [cell % 30, Math.floor(cell / 30)]),
    );
    const theirs = runGolly(simulation.pattern(), 1000, "out.rle");
    simulation.step(1000);
    assert.ok(simulation.stats().alive > 100);
    assert.equal(rows(theirs), rows(simulation.pattern()));
    assert.equal(rows(Simulation.import(theirs).pattern()), rows(theirs));
  });
}

for (const grid of ["P12,10", "P11,13", "T12,10", "T11,13"]) {
  test(`RLE lands where Golly puts it, whatever size its header gives: ${grid}`, needsGolly, () => {
    for (const size of [
      "x = 4, y = 4",
      "x = 5, y = 7",
      "x = 8, y = 5",
      "x = 11, y = 10",
      "x = 0, y = 0",
      "x = 40, y = 4",
    ]) {
      const rle = `${size}, rule = B3/S23:${grid}\n$2b2o$b2o$2bo!\n`;
      const simulation = Simulation.import(rle);
      simulation.setRules({ reverse: [] });
      for (const steps of [0, 6]) {
        simulation.step(steps);
        assert.deepEqual(cellsOf(simulation).sort(), cellsOfMacrocell(runGolly(rle, steps, "out.mc")).sort(), rle);
      }
    }
  });
}
