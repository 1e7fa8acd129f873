// The census and Identify, in the command and in the WebAssembly that a page's workers run.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { run } from "../scripts/setup.mjs";
import { initSync, library, Simulation, Study } from "../www/generated/pastlife-tools.js";
import { each, table, time } from "./measure.mjs";

run("cargo", "build", "--quiet", "--release", "--package", "pastlife");
initSync({ module: readFileSync("www/generated/pastlife-tools_bg.wasm") });

const CENSUSES = [
  { name: "default rules, 6 × 6", rules: {}, side: 6, soups: 200_000 },
  { name: "plain Life, 16 × 16", rules: { reverse: [] }, side: 16, soups: 1000 },
];

function inCommand({ rules, side, soups }) {
  const options = ["--soups", soups, "--side", side, "--rules", JSON.stringify(rules), "--threads", 1];
  execFileSync("target/release/pastlife", ["census", ...options.map(String)], { stdio: "ignore" });
}

function inWasm({ rules, side, soups }) {
  const study = new Study({ census: { configuration: JSON.stringify({ experiment: "015", rules }), side, seed: "1" } });
  while (study.progress()[0] < soups) {
    const [start, end] = study.nextBatch();
    study.finish(start, end, study.run(start, end));
  }
  study.free();
}

let row = table("Census: soups a second on one core, identification included", ...CENSUSES.map(({ name }) => name));
for (const [name, count] of [
  ["The command", inCommand],
  ["WebAssembly", inWasm],
]) {
  const rate = async (census) => (1000 * census.soups) / (await time(() => count(census), { runs: 3 }));
  row(name, ...(await each(CENSUSES, rate)));
}

row = table("Objects in WebAssembly", "ms");
const spaceship = Simulation.import("bob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!");
const soup = Simulation.import('{ "experiment": "015" }');
row("Identify the spaceship", await time(() => spaceship.identify()));
row("Identify a whole 160² soup, which never settles", await time(() => soup.identify()));
row("The library of 015, with its pictures", await time(() => library(soup.configuration())));
