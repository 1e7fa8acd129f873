// Playwright cannot drive a stock Firefox, so Puppeteer does.
import puppeteer from "puppeteer-core";
import { expect, test } from "../support/fixtures.mjs";

const executablePath = process.env.PASTLIFE_FIREFOX;

/** Presses Play, lets it run, and then goes on to one Step that every browser can be compared at. */
async function play() {
  const element = document.querySelector("past-life");
  await element.reset();
  await element.updateComplete;
  element.shadowRoot.querySelector("button.run").click();
  while (element.generation < 10)
    await new Promise((resolve) => element.addEventListener("step", resolve, { once: true }));
  await element.seek(500);
  const canvas = element.shadowRoot.querySelector("canvas");
  const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  const picture = [...new Uint8Array(await crypto.subtle.digest("SHA-256", pixels))].join();
  return { picture, snapshot: await element.snapshot() };
}

test("Firefox plays both experiments to the same state and picture as Chromium", async ({ lab, page }) => {
  test.skip(!executablePath, "Firefox is not installed");
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1440, height: 900 },
  });
  try {
    const [other, errors] = [await firefox.newPage(), []];
    other.on("pageerror", (error) => errors.push(error));
    for (const experiment of ["015", "027"]) {
      await lab.open(experiment);
      await other.goto(page.url());
      await other.waitForFunction(() => document.querySelector("past-life").shadowRoot?.querySelector("canvas[width]"));
      expect(await other.evaluate(play)).toEqual(await page.evaluate(play));
    }
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
