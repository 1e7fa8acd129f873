// The experiment pages and the element, in Chromium.
import { chromium } from "@playwright/test";
import { needBrowser } from "../scripts/setup.mjs";
import { serve } from "../tests/support/server.mjs";
import { alone, EXPERIMENTS, each, square, TIME_VIEWS, table } from "./measure.mjs";

needBrowser();
const site = await serve("dist");
const browser = await chromium.launch({ executablePath: process.env.PASTLIFE_CHROMIUM });

/** Notes when the board is first drawn, every later picture, and every long task. */
function instrument() {
  Object.assign(window, { pictures: [], longest: 0, sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) });
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    pictures.push(performance.now());
    drawImage.apply(this, args);
  };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
  }).observe({ type: "longtask" });
}

async function visit(path, work) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(instrument);
  await page.goto(site.url + path);
  await page.waitForFunction(() => pictures.length > 0);
  return work(page, page.locator("past-life").first()).finally(() => page.close());
}

/** Plays for three seconds, and gives the pictures and the Steps in each. */
const play = (element) =>
  element.evaluate(async (element) => {
    await element.play();
    await sleep(1000);
    const [drawn, step, start] = [pictures.length, element.generation, performance.now()];
    await sleep(3000);
    const seconds = (performance.now() - start) / 1000;
    const rates = { pictures: (pictures.length - drawn) / seconds, steps: (element.generation - step) / seconds };
    await element.pause();
    return rates;
  });

/** Opens a board in the view that it names, or else in colors. */
const load = (element, text) =>
  element.evaluate(
    (element, text) => element.import(text),
    JSON.stringify({ show: { view: "color" }, ...JSON.parse(text) }),
  );
const setSpeed = (page, place) => page.getByRole("slider", { name: "Speed" }).fill(place);

async function frames(page, element, experiment) {
  await load(element, square(experiment, 1024));
  await setSpeed(page, "6");
  await page.getByRole("tab", { name: "Study" }).click();
  return [(await play(element)).pictures];
}

async function framesOfTime(page, element, experiment) {
  await load(element, square(experiment, 1024, { show: { view: TIME_VIEWS[experiment] } }));
  await setSpeed(page, "6");
  return [(await play(element)).pictures];
}

async function nearlyEmpty(page, element, experiment) {
  await load(element, alone(experiment === "015" ? "spaceship" : "traveler", 4096));
  await setSpeed(page, "6");
  const { pictures } = await play(element);
  await setSpeed(page, "11");
  return [pictures, (await play(element)).steps / 1000];
}

/** The page's rate as a share of the module's, in the same browser and over the same Steps. */
async function flatOut(page, element, experiment) {
  await setSpeed(page, "11");
  return each([160, 1024, 4096], async (side) => {
    await load(element, square(experiment, side));
    const { steps } = await play(element);
    const own = await page.evaluate(
      async ([text, steps]) => {
        const { init, Simulation } = await import("/pastlife.js");
        await init();
        const simulation = Simulation.import(text);
        simulation.step(steps);
        const start = performance.now();
        simulation.step(3 * steps);
        const seconds = (performance.now() - start) / 1000;
        simulation.free();
        return (3 * steps) / seconds;
      },
      [square(experiment, side), Math.round(steps)],
    );
    return (100 * steps) / own;
  });
}

async function largest(page, element, experiment) {
  await load(element, square(experiment, 4096));
  const bytes = await page.workers()[0].evaluate(async () => (await import(self.location.href)).host.memoryBytes());
  await setSpeed(page, "11");
  await page.getByRole("button", { name: "Draw", exact: true }).click();
  await element.evaluate((element) =>
    element
      .play()
      .then(() => Object.assign(window, { longest: 0 }))
      .then(() => {}),
  );
  await page.mouse.move(700, 400);
  for (let turn = 0; turn < 6; turn++) await page.mouse.wheel(0, -200);
  await page.mouse.down();
  await page.mouse.move(900, 600, { steps: 40 });
  await page.mouse.up();
  const pauses = await each([130, 170, 210, 250, 290], (wait) =>
    element.evaluate(async (element, wait) => {
      await element.play();
      await sleep(wait);
      const start = performance.now();
      await element.pause();
      return performance.now() - start;
    }, wait),
  );
  return [(await page.evaluate(() => longest)) || "none", Math.max(...pauses), bytes / 4096 ** 2];
}

async function search(page) {
  await page.getByRole("tab", { name: "Study" }).click();
  await page.getByRole("button", { name: "Find rules" }).click();
  await page.getByRole("combobox", { name: "Look" }).selectOption("Anywhere");
  await page.evaluate(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }) && true);
  await page.getByRole("button", { name: "Find variations" }).click();
  await page.waitForTimeout(4000);
  return [Number.parseInt((await page.locator(".tally").textContent()).replace(",", ""), 10) / 4];
}

async function twenty(experiment) {
  site.pages.set("/twenty.html", {
    body: `<script type="module" src="embed.js"></script>${`<past-life experiment="${experiment}" autoplay></past-life>`.repeat(20)}`,
  });
  const scroll = async () => {
    const start = performance.now();
    for (let frame = 0; frame < 300; frame++)
      await new Promise((resolve) => requestAnimationFrame(() => resolve(scrollBy(0, 55))));
    return [300_000 / (performance.now() - start)];
  };
  return visit("twenty.html", (page) => page.evaluate(scroll));
}

const columns = await each(EXPERIMENTS, async (experiment) => [
  ...(
    await each([frames, framesOfTime, nearlyEmpty, flatOut, largest, search], (job) =>
      visit(`experiments/${experiment}/`, (page, element) => job(page, element, experiment)),
    )
  ).flat(),
  ...(await twenty(experiment)),
]);
const row = table(`Page: Chromium ${browser.version().split(".")[0]}, 1440 × 900`, ...EXPERIMENTS);
const NAMES = [
  "1024² at 60 Steps a second with the chart open, pictures a second",
  "1024² at 60 Steps a second in its view of time, pictures a second",
  "One object on 4096² at 60 Steps a second, pictures a second",
  "One object on 4096² as fast as possible, thousands of Steps a second",
  ...[160, 1024, 4096].map((side) => `As fast as possible at ${side}², % of the module's rate`),
  "Playing, zooming and painting at 4096²: longest main-thread task over 50 ms",
  "Slowest Pause at 4096², ms",
  "Engine's memory at 4096², bytes a cell",
  "Search anywhere on one worker, candidates a second",
  "Scrolling past twenty playing elements, frames a second",
];
for (const [place, name] of NAMES.entries()) row(name, ...columns.map((column) => column[place]));

await browser.close();
site.close();
