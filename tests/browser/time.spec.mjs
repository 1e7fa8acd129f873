// The views of time, the slice through time, and full screen.
import { png, slice } from "../../dist/pastlife.js";
import { expect, opening, reference } from "../support/fixtures.mjs";
import { test } from "../support/guest.mjs";
import { readGif, readPng } from "../support/pictures.mjs";

const same = (a, b) => a.width === b.width && Buffer.from(a.pixels).equals(Buffer.from(b.pixels));

/** Waits until the board's top-left pixel of each cell is that of the module's picture in a view. */
async function shows(lab, simulation, view) {
  const { pixels } = readPng(await png(simulation, { view, scale: 4 }));
  const colors = new Uint32Array(pixels.buffer);
  const corners = Array.from(
    { length: 160 * 160 },
    (_, cell) => colors[4 * (640 * Math.floor(cell / 160) + (cell % 160))],
  );
  await expect.poll(async () => (await lab.colors()) === corners.join()).toBe(true);
}

test("Local time is one press away, and is the same in a link, a PNG and a GIF", async ({ lab, page }) => {
  await lab.open("015");
  await lab.call("step", 3000);
  await lab.button("Local time").click();
  const expected = reference({ experiment: "015" }, 3000);
  await shows(lab, expected, "local-time");
  const behind = 3000 - expected.clocks().reduce((a, b) => Math.min(a, b));
  await expect(page.locator(".scale")).toContainText(`${behind.toLocaleString("en-US")} at most`);

  await lab.tab("Share & reproduce");
  await page.getByRole("spinbutton", { name: "Steps in the GIF" }).fill("1");
  const picture = readPng(await png(expected, { view: "local-time", scale: 4 }));
  expect(same(readPng(await lab.download("Save PNG")), picture)).toBe(true);
  expect(same(readGif(await lab.download("Save GIF"))[0], picture)).toBe(true);

  await lab.button("Copy link").click();
  await expect.poll(() => lab.clipboard()).toContain("#life=");
  const link = await lab.clipboard();
  await page.goto("about:blank");
  await page.goto(link);
  await lab.drawn();
  await shows(lab, expected, "local-time");
  await lab.button("Local time").click();
  await lab.shows(expected);
});

test("the page of 027 opens with trails, and a link that names no view opens in color", async ({ lab, page }) => {
  await lab.open("027");
  await expect(lab.button("Trails")).toHaveAttribute("aria-pressed", "true");
  await shows(lab, reference(opening("027")), "trails");
  await lab.call("step", 50);
  await shows(lab, reference(opening("027"), 50), "trails");

  const linked = reference({ experiment: "027" }, 30);
  await page.goto("about:blank");
  await lab.open("027", linked.linkToStep());
  await lab.shows(linked);
});

test("an embed shows a view of time with its legend", async ({ lab, page, visit }) => {
  await visit('<past-life experiment="015" view="local-time"></past-life>');
  await lab.drawn();
  await lab.call("step", 100);
  const behind =
    100 -
    reference({ experiment: "015" }, 100)
      .clocks()
      .reduce((a, b) => Math.min(a, b));
  await expect(page.locator(".scale")).toContainText(`Steps behind${behind} at most`);
});

test("choosing a cell draws its slice, which keeps up with Steps and can be saved", async ({ lab, page }) => {
  await lab.open("015");
  await lab.call("step", 90);
  await page.mouse.click(...(await lab.point([30, 70])));
  const picture = page.getByRole("img", { name: /^Row 70 at each of the last Steps/ });
  await expect(page.locator(".slice .caption")).toContainText("this cell's clock");
  const drawn = () => picture.evaluate((canvas) => canvas.toDataURL());
  const before = await drawn();
  await lab.call("step", 1);
  await expect.poll(async () => (await drawn()) !== before).toBe(true);
  await lab.call("seek", 90);
  await expect.poll(async () => (await drawn()) === before).toBe(true);

  const expected = readPng(await slice(reference({ experiment: "015" }, 90), 30, 70));
  expect(same(readPng(await lab.download("Save slice")), expected)).toBe(true);
});

test("the slice of a large field waits to be asked for", async ({ lab, page }) => {
  await lab.open("015");
  await lab.load({ experiment: "015", field: { width: 1024, height: 1024 }, replay: { step: 70, edits: [] } });
  await lab.canvas.press("ArrowLeft");
  await lab.button("Draw the slice").click();
  await expect(page.locator(".slice canvas")).toHaveAttribute("height", /\d\d\d/);
});

test("full screen enlarges the board, and keeps the legend and the cell's sentence in large type", async ({
  lab,
  page,
}) => {
  await lab.open("015");
  await lab.button("Find a cell about to rewind").click();
  await lab.button("Full screen").click();
  await expect.poll(() => lab.canvas.evaluate((canvas) => canvas.width)).toBeGreaterThan(800);
  for (const text of [page.locator(".legend .name").last(), page.locator(".reason")]) {
    await expect(text).toBeInViewport({ ratio: 1 });
    expect(await text.evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize))).toBeGreaterThan(18);
  }
  await lab.button("Full screen").click();
  await expect.poll(() => lab.canvas.evaluate((canvas) => canvas.width)).toBe(640);
});
