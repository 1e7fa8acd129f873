// How soon an experiment's page can be used over a slow connection, with nothing in the browser's cache.
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { needBrowser } from "../scripts/setup.mjs";
import { serve } from "../tests/support/server.mjs";
import { EXPERIMENTS, each, table } from "./measure.mjs";

const CONNECTION = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

/** Each file is compressed once, as a host would have it. */
const compressed = new Map();
let bytesSent = 0;
function encode(body) {
  const key = body.toString("latin1");
  if (!compressed.has(key)) compressed.set(key, gzipSync(body, { level: 9 }));
  bytesSent += compressed.get(key).length;
  return compressed.get(key);
}

needBrowser();
const site = await serve("dist", { headers: { "content-encoding": "gzip" }, encode });
const browser = await chromium.launch({ executablePath: process.env.PASTLIFE_CHROMIUM });

/** Notes the first refresh of the screen at which each thing is so, in milliseconds since the page was asked for. */
function instrument() {
  window.times = {};
  const look = () => {
    const { driver, generation } = document.querySelector("past-life") ?? {};
    if (document.querySelector("[slot=poster]")?.naturalWidth) times.picture ??= performance.now();
    if (generation > 0) times.play ??= performance.now();
    if (driver && driver.status.tool !== "inspect") times.draw ??= performance.now();
    requestAnimationFrame(look);
  };
  look();
}

/** Clicks the middle of a button as soon as it is there. A locator's own click would look for it only now and then. */
async function press(page, name) {
  const middle = await page.waitForFunction((name) => {
    const buttons = document.querySelector("past-life")?.shadowRoot?.querySelectorAll("button") ?? [];
    const box = [...buttons].find((button) => button.textContent.trim() === name)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  }, name);
  await page.mouse.click(...(await middle.jsonValue()));
}

async function load(experiment) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(instrument);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.emulateNetworkConditions", CONNECTION);
  bytesSent = 0;
  await page.goto(`${site.url}experiments/${experiment}/`, { waitUntil: "commit" });
  await press(page, "Play");
  await press(page, "Draw");
  const { picture, play, draw } = await (
    await page.waitForFunction(() => times.play && times.draw && times)
  ).jsonValue();
  await page.close();
  return [bytesSent / 1000, picture, play, draw];
}

const columns = await each(EXPERIMENTS, (experiment) => each([0, 1, 2, 3, 4], () => load(experiment)));
const row = table("Loading at 1.6 Mbit/s with 150 ms round trips, median of five", ...EXPERIMENTS);
const NAMES = [
  "Downloaded, kB gzipped",
  "The board's picture shows, ms",
  "A click on Play has worked, ms",
  "Then one on Draw, ms",
];
for (const [index, name] of NAMES.entries()) {
  row(name, ...columns.map((loads) => loads.map((figures) => figures[index]).sort((a, b) => a - b)[2]));
}

await browser.close();
site.close();
