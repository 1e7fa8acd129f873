// Every script and configuration in the docs runs, and does what it says.
//
// A script's comments that start with → are all that it prints, a line for each, and … there stands for any text.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { init, Simulation } from "../../dist/pastlife.js";
import { EXAMPLES } from "../support/examples.mjs";
import { PASTLIFE } from "../support/native.mjs";

await init();

function promisedOutput(code) {
  const lines = [...code.matchAll(/(?:\/\/|#) → (.*)/g)].map(([, line]) => `${line}\n`).join("");
  return new RegExp(`^${lines.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("…", ".*?")}$`, "s");
}

/** Runs a script in a folder that has the package and the command. Each file that it names must be there afterwards. */
function runAlone(command, name, code) {
  const cwd = mkdtempSync(join(tmpdir(), "pastlife-docs-"));
  try {
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(resolve("."), join(cwd, "node_modules/pastlife"));
    writeFileSync(join(cwd, name), code);
    const env = { ...process.env, PATH: dirname(resolve(PASTLIFE)) + delimiter + process.env.PATH };
    const printed = execFileSync(command[0], [...command.slice(1), name], {
      cwd,
      env,
      encoding: "utf8",
      stdio: "pipe",
    });
    assert.match(printed, promisedOutput(code));
    for (const [file] of code.matchAll(/(?<=[ "])[\w-]+\.(jsonl?|csv|png|gif|rle)\b(?!\()/g)) {
      assert.ok(statSync(join(cwd, file)).size > 0, `${file} is empty`);
    }
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const RUNNERS = {
  js: (code) => runAlone(["node"], "example.mjs", code),
  sh: (code) => runAlone(["bash", "-eo", "pipefail"], "example.sh", code),
  json(code) {
    const { format, experiment, replay } = JSON.parse(code);
    assert.equal(Simulation.import(code).generation, replay?.step ?? 0);
    // One that names its format is given as the experiment's default.
    const usual = Simulation.import(JSON.stringify({ experiment })).configuration();
    if (format) assert.deepEqual(JSON.parse(code), JSON.parse(usual));
  },
};

for (const { name, language, code } of EXAMPLES.filter(({ language }) => language !== "html")) {
  const skip = code.includes("| parallel") && !process.env.PASTLIFE_PARALLEL && "GNU parallel is not installed";
  test(name, { skip }, () => RUNNERS[language](code));
}
