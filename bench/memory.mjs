// Peak memory at 4096². Each figure comes from a process of its own, which runs peak.mjs.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EXPERIMENTS, table } from "./measure.mjs";

const folder = mkdtempSync(join(tmpdir(), "pastlife-bench-"));
const peak = (job, experiment) =>
  Number(execFileSync(process.execPath, [join(import.meta.dirname, "peak.mjs"), job, experiment, folder]));

const row = table("Module: peak megabytes at 4096², above those of Node itself", ...EXPERIMENTS);
for (const [name, job] of [
  ["The default board", "open"],
  ["Playing 520 Steps, a Step back and Reset", "play"],
  ["520 Steps and a Step back in its view of time", "time"],
  ["One object for 200,000 Steps", "object"],
  ["snapshot() at Step 40", "save"],
  ["Opening that snapshot", "reopen"],
]) {
  row(name, ...EXPERIMENTS.map((experiment) => peak(job, experiment)));
}
rmSync(folder, { recursive: true });
