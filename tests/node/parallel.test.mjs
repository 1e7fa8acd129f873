// The census under GNU parallel, as the docs give it, stopped as Ctrl-C in a terminal would stop it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { PASTLIFE } from "../support/native.mjs";

const skip = !process.env.PASTLIFE_PARALLEL && "GNU parallel is not installed";
/** Rules under which most soups leave a new kind of object, so that the counts take a while to write. */
const FROST = "B37/S236/R3457/F/D31";

test("the shards that Ctrl-C stops are whole, and merge", { skip }, async (t) => {
  const [, census, merge] = readFileSync("docs/objects.md", "utf8").match(/^(.*\| parallel .*)\n(.*--merge.*)$/m);
  const cwd = mkdtempSync(join(tmpdir(), "pastlife-parallel-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const PATH = dirname(resolve(PASTLIFE)) + delimiter + process.env.PATH;
  const options = { cwd, env: { ...process.env, PATH, PARALLEL: "--jobs 2" }, encoding: "utf8" };

  const endless = census.replace(/--soups \d+/, `--soups 1000000000000 --rules ${FROST}`);
  const shell = spawn("bash", ["-c", endless], { ...options, detached: true });
  const closed = once(shell, "close");
  while (!existsSync(join(cwd, "part-2.jsonl")) && shell.exitCode === null) await setTimeout(50);
  await setTimeout(2000);
  process.kill(-shell.pid, "SIGINT");
  await closed;

  const merged = spawnSync("bash", ["-c", merge], options);
  assert.equal(merged.status, 0, merged.stderr);
  assert.match(merged.stderr, /The total lacks/);
  const lines = readFileSync(join(cwd, "objects.jsonl"), "utf8").trim().split("\n");
  const { kinds, coverage } = JSON.parse(lines[0]).census;
  assert.deepEqual([kinds, coverage.ranges.length, coverage.stopped], [lines.length, 2, true]);
});
