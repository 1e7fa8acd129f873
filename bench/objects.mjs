// The census and Identify: in the command, on a page's worker, and in the module.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findOrInstall, needBrowser, run } from "../scripts/setup.mjs";
import { serve } from "../tests/support/server.mjs";
import { composition, initSync, library, Simulation } from "../www/generated/pastlife-tools.js";
import { each, peakMegabytes, table, time } from "./measure.mjs";

run("cargo", "build", "--quiet", "--release", "--package", "pastlife");
initSync({ module: readFileSync("www/generated/pastlife-tools_bg.wasm") });
needBrowser();
const site = await serve("dist");
const browser = await chromium.launch({ executablePath: process.env.PASTLIFE_CHROMIUM });

const CENSUSES = [
  { name: "default rules, 6 × 6", rules: {}, side: 6, soups: 400_000 },
  { name: "the same, with a limit of 200", rules: {}, side: 6, soups: 40_000, limit: 200 },
  { name: "plain Life, 16 × 16", rules: { reverse: [] }, side: 16, soups: 2000 },
];

function commandLine({ rules, side, soups, limit }) {
  const options = ["--soups", soups, "--side", side, "--rules", JSON.stringify(rules), "--threads", 1];
  if (limit) options.push("--limit", limit);
  return ["target/release/pastlife", "census", ...options.map(String)];
}

async function rateInCommand(census) {
  const [program, ...options] = commandLine(census);
  return (1000 * census.soups) / (await time(() => execFileSync(program, options, { stdio: "ignore" }), { runs: 3 }));
}

/** From pressing Run soups to pressing Stop, so it includes starting the workers and drawing the gallery. */
async function rateInPage({ rules, side }) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  // A census leaves one core for the board, so this gives it one worker.
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await page.goto(`${site.url}experiments/015/`);
  await page.getByRole("tab", { name: "Study" }).click();
  await page
    .locator("past-life")
    .evaluate((board, text) => board.import(text), JSON.stringify({ experiment: "015", rules }));
  await page.getByRole("button", { name: "Find objects" }).click();
  await page.getByRole("combobox", { name: "Soup size" }).selectOption(String(side));
  const seconds = await page.getByRole("button", { name: "Run soups" }).evaluate(async (button) => {
    const start = performance.now();
    button.click();
    await new Promise((resolve) => setTimeout(resolve, 10_000));
    button.click();
    return (performance.now() - start) / 1000;
  });
  const summary = await page.locator(".soups").textContent();
  await page.close();
  return Number.parseInt(summary.replaceAll(",", ""), 10) / seconds;
}

let row = table("Census: soups a second on one core, identification included", ...CENSUSES.map(({ name }) => name));
row("The command", ...(await each(CENSUSES, rateInCommand)));
row("One worker of the page", ...(await each(CENSUSES, (census) => (census.limit ? "" : rateInPage(census)))));
await browser.close();
site.close();

const gnuTime = findOrInstall("time", "time");
if (gnuTime) {
  const sizes = [100_000, 400_000];
  row = table(
    "Census: the command's peak megabytes",
    ...sizes.map((soups) => `${soups.toLocaleString("en-US")} soups`),
  );
  for (const [name, id] of Object.entries({ "The default rules": "three-ways-out", Stutter: "stutter" })) {
    const { rules } = JSON.parse(composition("015", id)[0]);
    row(name, ...sizes.map((soups) => peakMegabytes(gnuTime, commandLine({ rules, side: 6, soups }))));
  }
}

row = table("Objects in WebAssembly", "ms");
const spaceship = Simulation.import("bob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!");
const soup = Simulation.import('{ "experiment": "015" }');
row("Identify the spaceship", await time(() => spaceship.identify()));
row("Identify a whole 160² soup, which never settles", await time(() => soup.identify()));
row("The library of 015, with its pictures", await time(() => library(soup.configuration())));
