// The command line, beside the naive oracle and Golly.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { findOrInstall, output, run, which } from "../scripts/setup.mjs";
import { alone, EXPERIMENTS, each, peakMegabytes, square, table, time } from "./measure.mjs";

run("cargo", "build", "--quiet", "--release", "--package", "pastlife");
const oracle = output("cargo", "run", "--quiet", "--release", "--package", "pastlife-oracle", "--example", "rate")
  .trim()
  .split("\n");

const [binary, cwd] = [resolve("target/release/pastlife"), mkdtempSync(join(tmpdir(), "pastlife-bench-"))];
const took = (program, args, input) =>
  time(() => execFileSync(program, args.split(" "), { input, cwd, stdio: ["pipe", "ignore", "inherit"] }), { runs: 3 });
const SIZES = [
  [160, 20_000],
  [1024, 1000],
  [4096, 100],
];

let row = table("Command: billions of cell updates a second, start-up included", ...SIZES.map(([side]) => `${side}²`));
const rates = (milliseconds) =>
  each(SIZES, async ([side, steps]) => (side * side * steps) / (await milliseconds(side, steps)) / 1e6);
for (const [place, experiment] of EXPERIMENTS.entries()) {
  row(
    `${experiment}, default`,
    ...(await rates((side, steps) => took(binary, `run - --steps ${steps}`, square(experiment, side)))),
  );
  row(
    `${experiment}, with a CSV row for each Step`,
    ...(await rates((side, steps) => took(binary, `run - --steps ${steps} --csv -`, square(experiment, side)))),
  );
  row(`${experiment}, the naive oracle`, Number(oracle[place]) / 1e9, "", "");
}
if (which("bgolly")) {
  // Golly skips what has settled, so it gets a rule that keeps boiling, as 015 does.
  const golly = async (side, steps) => {
    await took(binary, "run - --rle soup.rle", square("015", side, { rules: { life: "B34/S34" } }));
    return took("bgolly", `-q -q -m ${steps} -i ${steps} soup.rle`);
  };
  row("Golly's QuickLife, plain B34/S34", ...(await rates(golly)));
}

row = table("Command: ms under plain Life, start-up included", "Pastlife", "QuickLife, torus", "QuickLife, plane");
for (const [name, side, steps] of [
  ["R-pentomino", 2048, 1104],
  ["acorn", 2048, 5206],
  ["Gosper gun", 4096, 7000],
  ["glider", 4096, 1_000_000],
]) {
  execFileSync(binary, ["run", "-", "--rle", "torus.rle"], { input: alone(name, side), cwd });
  writeFileSync(join(cwd, "plane.rle"), readFileSync(join(cwd, "torus.rle"), "utf8").replace(/:T\d+,\d+/, ""));
  const golly = (file) => (which("bgolly") ? took("bgolly", `-a QuickLife -q -q -m ${steps} -i ${steps} ${file}`) : "");
  row(
    `The ${name} on ${side}², for ${steps.toLocaleString("en-US")} Steps`,
    await took(binary, `run - --steps ${steps}`, alone(name, side)),
    ...(await each(["torus.rle", "plane.rle"], golly)),
  );
}

row = table("Command: one object on 4096²", ...EXPERIMENTS);
const [objects, gnuTime] = [["spaceship", "traveler"].map((name) => alone(name, 4096)), findOrInstall("time", "time")];
row("Opening it, ms", ...(await each(objects, (text) => took(binary, "run -", text))));
if (gnuTime) {
  const command = [binary, "run", "-", "--steps", "200000"];
  row("Peak megabytes in 200,000 Steps", ...objects.map((text) => peakMegabytes(gnuTime, command, text)));
}

row = table("Command: other jobs", ...EXPERIMENTS);
const everything = "run - --steps 100 --snapshot a.json --png a.png --rle a.rle --gif a.gif --every 10";
row(
  "100 Steps of 1024² to a snapshot, PNG, RLE and 11-frame GIF, ms",
  ...(await each(EXPERIMENTS, (experiment) => took(binary, everything, square(experiment, 1024)))),
);
for (const [name, flag] of [
  ["anywhere", ""],
  ["near the default", " --near"],
]) {
  const rate = async (experiment) =>
    2_000_000 / (await took(binary, `search --experiment ${experiment} --candidates 2000 --threads 1${flag}`));
  row(`Search ${name} on one thread, candidates a second`, ...(await each(EXPERIMENTS, rate)));
}
rmSync(cwd, { recursive: true });
