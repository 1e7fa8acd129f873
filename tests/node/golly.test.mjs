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

for (const [topology, life] of [
  ["toroidal", "B3/S23"],
  ["bounded", "B3/S23"],
  ["toroidal", "B36/S125"],
]) {
  test(`Golly opens our RLE and agrees after 1,000 Steps: ${life}, ${topology}`, {
    skip: !bgolly && "bgolly is not installed",
  }, (t) => {
    const folder = mkdtempSync(join(tmpdir(), "pastlife-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const field = { width: 131, height: 90, topology };
    const simulation = Simulation.import(JSON.stringify({ experiment: "015", field, rules: { life, reverse: [] } }));
    // With its left side empty, the pattern is right only if its position is.
    simulation.paint(
      "dead",
      Array.from({ length: 30 * 90 }, (_, cell) => [cell % 30, Math.floor(cell / 30)]),
    );
    writeFileSync(join(folder, "in.rle"), simulation.pattern());
    execFileSync(bgolly, ["-q", "-q", "-m", "1000", "-i", "1000", "-o", "out.rle", "in.rle"], {
      cwd: folder,
      stdio: "ignore",
    });
    simulation.step(1000);
    const theirs = readFileSync(join(folder, "out.rle"), "utf8");
    assert.ok(simulation.stats().alive > 100);
    assert.equal(rows(theirs), rows(simulation.pattern()));
    assert.equal(rows(Simulation.import(theirs).pattern()), rows(theirs));
  });
}
