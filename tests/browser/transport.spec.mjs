import { expect, opening, reference, test } from "../support/fixtures.mjs";
import { saved } from "../support/storage.mjs";

for (const experiment of ["015", "027"]) {
  test(`${experiment} opens paused, steps, plays, resets and imports, with the right pixels`, async ({ lab, page }) => {
    await lab.openInColor(experiment);
    await expect(lab.activity).toHaveText("Paused · Toroidal");
    await expect(lab.clock).toHaveText("160 × 160 · Step 0");
    await expect(page.getByText(`Experiment index ${experiment} / 100`)).toBeAttached();
    await lab.shows(reference(opening(experiment)));

    await lab.button("Step").click();
    await lab.shows(reference(opening(experiment), 1));
    await lab.button("Play").click();
    await expect.poll(() => lab.generation()).toBeGreaterThan(15);
    await lab.button("Pause").click();
    await expect(lab.activity).toHaveText(/Paused/);
    const reached = reference(opening(experiment), await lab.generation());
    await lab.shows(reached);
    const counts = await page.locator(".legend .count").allTextContents();
    expect(counts.reduce((sum, count) => sum + Number(count.replace(",", "")), 0)).toBe(160 * 160);

    await lab.button("Reset").click();
    await lab.shows(reference(opening(experiment)));

    const pasted = { experiment, field: { width: 80, height: 80, topology: "bounded" }, seed: 9 };
    await lab.button("Play").click();
    await lab.tab("Share & reproduce");
    await lab.box.fill(JSON.stringify(pasted));
    await lab.button("Import").click();
    await expect(lab.activity).toHaveText("Paused · Bounded");
    await expect(lab.clock).toHaveText("80 × 80 · Step 0");
    await lab.shows(reference(pasted));
  });
}

test("the fastest speed runs far ahead of the frames, and shows its real rate", async ({ lab, page }) => {
  await lab.open("015");
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await expect(page.locator(".rate")).toHaveText("Fastest");
  await lab.button("Play").click();
  await expect(page.locator(".rate")).toHaveText(/\d,\d{3} Steps\/s/);
  await lab.call("pause");
  await lab.matches(reference({ experiment: "015" }, await lab.generation()));
});

test("a paused page asks for no frames and sets no timers", async ({ lab, page }) => {
  await page.addInitScript(() => {
    window.calls = 0;
    for (const [owner, name] of [
      [window, "requestAnimationFrame"],
      [window, "setTimeout"],
      [window, "setInterval"],
      [MessagePort.prototype, "postMessage"],
    ]) {
      const real = owner[name];
      owner[name] = function (...args) {
        // The test's own scripts have no URL.
        if (new Error().stack.includes("/some/folder/")) window.calls++;
        return real.apply(this, args);
      };
    }
  });
  await lab.open("027");
  await lab.load({ experiment: "027" });
  await lab.call("play");
  await expect.poll(() => lab.generation()).toBeGreaterThan(3);
  await lab.call("pause");
  // The board is saved once more, and then all is still.
  await saved(lab);
  const calls = await page.evaluate(() => window.calls);
  await page.waitForTimeout(1200);
  expect([calls > 0, await page.evaluate(() => window.calls)]).toEqual([true, calls]);
});

test("the views show dead and alive, and where history matters", async ({ lab, page }) => {
  await lab.open("015");
  await lab.call("step", 30);
  const simulation = reference({ experiment: "015" }, 30);
  const cells = Array.from({ length: 160 * 160 }, (_, cell) => simulation.inspect(cell % 160, Math.floor(cell / 160)));
  const kinds = {
    "Dead and alive": ({ alive }) => alive,
    "Where history matters": ({ alive, lifeResult, next }) =>
      next.alive === lifeResult ? alive : `overruled ${next.alive}`,
  };
  for (const [label, kindOf] of Object.entries(kinds)) {
    await page.getByRole("combobox", { name: "View" }).selectOption({ label });
    const expected = new Set(cells.map(kindOf)).size;
    await expect(page.locator(".legend li")).toHaveCount(expected);
    const colors = (await lab.colors()).split(",");
    expect([
      new Set(colors).size,
      new Set(cells.map((cell, place) => `${kindOf(cell)} ${colors[place]}`)).size,
    ]).toEqual([expected, expected]);
  }
});

test("enlarging the field during play keeps drawing, and resizing the window keeps the board", async ({
  lab,
  page,
}) => {
  await lab.open("015");
  await lab.button("Play").click();
  await lab.tab("Start");
  for (const side of ["2048", "320"]) {
    await page.getByRole("combobox", { name: "Size" }).selectOption(side);
    await expect(lab.clock).toContainText(`${side} × ${side}`);
    const before = await lab.colors();
    await expect.poll(async () => (await lab.colors()) !== before).toBe(true);
  }
  await lab.call("pause");
  const expected = reference({ experiment: "015", field: { width: 320, height: 320 } }, await lab.generation());
  for (const viewport of [
    { width: 360, height: 740 },
    { width: 1024, height: 768 },
    { width: 1440, height: 900 },
  ]) {
    await page.setViewportSize(viewport);
    await expect.poll(() => lab.canvas.evaluate((canvas) => canvas.width - canvas.clientWidth)).toBe(0);
    await lab.shows(expected);
  }
});
