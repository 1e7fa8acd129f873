import { expect, test } from "../support/fixtures.mjs";

const CORNERS = [
  [0, 0],
  [159, 0],
  [0, 159],
  [159, 159],
];
const EMPTY = { experiment: "015", start: { id: "empty" } };
const position = (page) => page.locator(".scene dd").first();

for (const deviceScaleFactor of [1, 1.25, 2, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1400, height: 1300 } });

    for (const zoom of [1, 1.5]) {
      test(`a click hits each corner cell, after scrolling, at ${zoom * 100}% zoom`, async ({ lab, page }) => {
        await lab.open("015");
        await lab.load(EMPTY);
        await page.evaluate((zoom) => {
          document.body.style.cssText = `zoom: ${zoom}; height: 850px; margin: 60px 0 900px`;
          scrollTo(0, 53);
        }, zoom);
        await lab.button("Draw").dispatchEvent("click");
        await expect
          .poll(() =>
            lab.canvas.evaluate((canvas) =>
              Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio),
            ),
          )
          .toBeLessThan(1.5);
        for (const corner of CORNERS) await page.mouse.click(...(await lab.point(corner)));
        await expect.poll(async () => (await lab.call("stats")).alive).toBe(4);
        for (const corner of CORNERS) expect((await lab.call("inspect", ...corner)).alive).toBe(true);
        expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
      });
    }
  });
}

test("one fast drag there and back leaves 41 cells, and the brush and each tool do their part", async ({
  lab,
  page,
}) => {
  await lab.open("015");
  await lab.load(EMPTY);
  await lab.draw("Alive");
  await page.mouse.move(...(await lab.point([10, 10])));
  await page.mouse.down();
  await page.mouse.move(...(await lab.point([50, 10])));
  await page.mouse.move(...(await lab.point([10, 10])));
  await page.mouse.up();
  await expect.poll(async () => (await lab.call("stats")).alive).toBe(41);

  await lab.load({ ...EMPTY, experiment: "027" });
  await lab.button("Draw").click();
  await page.getByRole("spinbutton", { name: "Brush" }).fill("3");
  for (const [tool, expected] of [
    ["Alive", [9, 0]],
    ["Dead", [0, 9]],
    ["Erase", [0, 0]],
  ]) {
    await lab.button(tool).click();
    await page.mouse.click(...(await lab.point([30, 30])));
    await expect.poll(() => lab.call("stats").then(({ alive, mobileDead }) => [alive, mobileDead])).toEqual(expected);
  }
});

test("the wheel zooms about the pointer, a drag pans, and Fit goes back", async ({ lab, page }) => {
  await lab.open("015");
  const [x, y] = await lab.point([40, 100]);
  await page.mouse.move(x, y);
  for (let turn = 0; turn < 2; turn++) await page.mouse.wheel(0, -300);
  await expect(lab.button("Fit")).toHaveAttribute("aria-disabled", "false");
  await page.mouse.click(x, y);
  await expect(position(page)).toContainText("(40, 100)");

  await page.mouse.down();
  await page.mouse.move(x + 160, y, { steps: 3 });
  await page.mouse.up();
  await page.mouse.click(x, y);
  await expect(position(page)).toContainText("(30, 100)");

  await lab.button("Fit").click();
  await page.mouse.click(x, y);
  await expect(position(page)).toContainText("(40, 100)");
  for (const [name, zoomed] of [
    ["Zoom in", true],
    ["Zoom out", false],
  ]) {
    await lab.button(name).click();
    await expect(lab.button("Fit")).toHaveAttribute("aria-disabled", String(!zoomed));
  }
});

test("a drawing can be run again, and can become the start that Reset builds", async ({ lab, page }) => {
  await lab.open("015");
  const alive = () => expect.poll(async () => (await lab.call("stats")).alive);
  await lab.draw("Alive");
  await lab.button("Clear").click();
  await page.mouse.click(...(await lab.point([30, 30])));
  await alive().toBe(1);
  await lab.call("step");
  await alive().toBe(0);
  await lab.button("Back to Step 0").click();
  await alive().toBe(1);

  await lab.button("Reset").click();
  await expect(page.locator(".toast")).toContainText("Undo brings it back");
  await lab.button("Undo").click();
  await alive().toBe(1);
  await expect(page.locator(".toast")).toHaveCount(0);

  await lab.button("Use this board as the start").click();
  await lab.call("step");
  await lab.button("Reset").click();
  await alive().toBe(1);
  expect(await lab.generation()).toBe(0);
});
