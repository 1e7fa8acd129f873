// Twins and sweeps, in Node and in Chromium.
import { chromium } from "@playwright/test";
import { init, Simulation } from "../dist/pastlife.js";
import { needBrowser } from "../scripts/setup.mjs";
import { serve } from "../tests/support/server.mjs";
import { EXPERIMENTS, each, square, table, time } from "./measure.mjs";

await init();
needBrowser();
const site = await serve("dist");
const browser = await chromium.launch({ executablePath: process.env.PASTLIFE_CHROMIUM });

async function inPage(experiment, work) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  // A sweep leaves one core for the board, so this gives it one worker.
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await page.goto(`${site.url}experiments/${experiment}/`);
  await page.locator("past-life canvas").first().waitFor();
  return work(page, page.locator("past-life").first()).finally(() => page.close());
}

function picturesASecond(experiment, view, edits) {
  const text = square(experiment, 512, { replay: { step: 0, edits }, show: { view, speed: 60 } });
  return inPage(experiment, (_, element) =>
    element.evaluate(async (element, text) => {
      let pictures = 0;
      await element.import(text);
      const context = element.shadowRoot.querySelector("canvas").getContext("2d");
      const drawImage = context.drawImage.bind(context);
      context.drawImage = (...args) => {
        pictures++;
        drawImage(...args);
      };
      await element.play();
      await new Promise((resolve) => setTimeout(resolve, 4000));
      return pictures / 4;
    }, text),
  );
}

/** The rate of a sweep's worker, as a percentage of the module's on the same runs in the same browser. */
function sweepRate(experiment) {
  const [densities, seeds, steps] = [[2, 30], 150, 3500];
  const runs = densities.flatMap((densityPercent) =>
    Array.from({ length: seeds }, (_, seed) => square(experiment, 128, { seed, start: { densityPercent } })),
  );
  return inPage(experiment, async (page, element) => {
    await element.evaluate((element, text) => element.import(text), runs[0]);
    await page.getByRole("tab", { name: "Study" }).click();
    await page.getByRole("button", { name: "Sweep", exact: true }).click();
    await page.getByRole("combobox", { name: "Sweep of" }).selectOption({ index: 1 });
    await page.getByRole("combobox", { name: "Vary", exact: true }).selectOption("start.densityPercent");
    for (const [name, value] of Object.entries({
      Values: densities,
      Seeds: seeds,
      Steps: steps,
      "Average from": 3000,
    })) {
      await page.getByRole("textbox", { name, exact: true }).fill(String(value));
    }
    const button = page.getByRole("button", { name: "Run sweep" });
    const sweeping = await button.evaluate(async (button) => {
      const start = performance.now();
      button.click();
      do await new Promise((resolve) => setTimeout(resolve, 20));
      while (button.textContent === "Stop");
      return performance.now() - start;
    });
    const stepping = await page.evaluate(
      async ([runs, steps]) => {
        const { init, Simulation } = await import("/pastlife.js");
        await init();
        const start = performance.now();
        for (const text of runs) {
          const simulation = Simulation.import(text);
          simulation.step(steps);
          simulation.free();
        }
        return performance.now() - start;
      },
      [runs, steps],
    );
    return (100 * stepping) / sweeping;
  });
}

async function onBoard(experiment, work) {
  const simulation = Simulation.import(square(experiment, 1024));
  simulation.step(100);
  return time(() => work(simulation)).finally(() => simulation.free());
}

const TWIN = [{ step: 0, compare: "rules.life=B36/S23" }];
const ROWS = {
  "`fork()` of 1024², ms": (experiment) => onBoard(experiment, (board) => board.fork().free()),
  "`difference()` of 1024², ms": (experiment) => onBoard(experiment, (board) => board.difference(board)),
  "512² alone, pictures a second": (experiment) => picturesASecond(experiment, "color", []),
  "512² beside its twin, pictures a second": (experiment) => picturesASecond(experiment, "color", TWIN),
  "512² with differences marked, pictures a second": (experiment) => picturesASecond(experiment, "difference", TWIN),
  "A sweep's worker, % of the module's stepping rate": sweepRate,
};
const row = table("Twins and sweeps", ...EXPERIMENTS);
for (const [name, measure] of Object.entries(ROWS)) row(name, ...(await each(EXPERIMENTS, measure)));
await browser.close();
site.close();
