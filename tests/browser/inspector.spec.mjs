import { expect, opening, reference, test } from "../support/fixtures.mjs";

const fact = (page, label) => page.locator(`.inspector dt:text-is("${label}") + dd`);
const selected = async (page) => (await fact(page, "Position and state").textContent()).match(/\d+/g).map(Number);

test("a rewinding cell's history shortens with each press of S, as the inspector foretold", async ({ lab, page }) => {
  await lab.open("015");
  await expect(fact(page, "Position and state")).toContainText("(80, 80)");
  await lab.button("Find a cell about to rewind").click();
  await expect(page.locator(".verdict")).toHaveText("Starts to rewind");
  const [cell, expected] = [await selected(page), reference({ experiment: "015" }, await lab.generation())];
  for (let press = 0; press < 5; press++) {
    const { history, neighbors, rewindSteps, lifeResult, next, reason } = expected.inspect(...cell);
    await expect(page.locator(".history .digits")).toHaveText(history);
    await expect(page.locator(".marks .alive")).toHaveCount(history.replaceAll("0", "").length);
    await expect(page.locator(".reason")).toHaveText(reason);
    await expect(fact(page, "Living neighbors")).toHaveText(`${neighbors} / 8`);
    await expect(fact(page, "History depth")).toHaveText(`${history.length} of 32 states`);
    await expect(fact(page, "Rewind steps")).toHaveText(`${rewindSteps} of at most 12`);
    await expect(fact(page, press ? "Forward release" : "Reverse trigger")).toHaveText(
      `${press ? "No: its rewind ends with 0" : "Yes: it turns back with 5 to 8"} neighbors, and it has ${neighbors}.`,
    );
    await expect(fact(page, "Ordinary Life would give")).toHaveText(
      lifeResult ? /^alive|would (survive|be born)/ : /^dead|would (die|stay dead)/,
    );
    await expect(fact(page, "Exact next result")).toHaveText(`${next.alive ? "alive" : "dead"}, ${next.direction}`);
    await page.keyboard.press("s");
    expected.step();
    await expect(page.locator(".history .digits")).toHaveText(history.slice(0, -1));
  }
});

test("the selection follows an entity until that is switched off, and its arrows are drawn", async ({ lab, page }) => {
  await lab.open("027");
  const has = (color) =>
    lab.canvas.evaluate(
      (canvas, color) =>
        new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(
          color,
        ),
      color,
    );
  const [GOLD, CYAN] = [0xff3dc8ff, 0xfff5e03f];
  expect([await has(GOLD), await has(CYAN)]).toEqual([false, false]);
  await lab.button("Find a traveler").click();
  await expect(fact(page, "Next entity action")).toHaveText(/^Moves [NESW]+$/);
  expect([await has(GOLD), await has(CYAN)]).toEqual([true, true]);

  const start = await selected(page);
  await lab.call("step", 3);
  expect(await selected(page)).toEqual(reference(opening("027"), 3).locate([0, ...start]));
  await expect(fact(page, "Identity")).toHaveText(`Began at (${start.join(", ")}), Step 0`);
  await expect(fact(page, "Previous action")).toHaveText("Moved");
  await expect(fact(page, "Next location")).toContainText("Vacated");
  await expect(page.locator(".facts .pointer")).toHaveCount(2);

  const left = await selected(page);
  await page.getByRole("switch", { name: "Follow the entity" }).click();
  await lab.call("step", 1);
  expect(await selected(page)).toEqual(left);
  await expect(fact(page, "Position and state")).toContainText("Vacant");
});

test("a matching code is marked in the history", async ({ lab, page }) => {
  await lab.open("027");
  await lab.load({ experiment: "027", start: { text: "x = 1, y = 1, rule = LifeHistory\nB!" } });
  await page.mouse.click(...(await lab.point([79, 79])));
  await lab.call("step", 4);
  await expect(page.locator(".marks .ringed")).toHaveCount(4);
  await expect(page.locator(".reason")).toContainText("Its history ends with 0000, so it settles");
});

test("inspecting pauses, outlines across a wrapped edge, and is announced once", async ({ lab, page }) => {
  await lab.open("015");
  await lab.load({ experiment: "015", start: { id: "empty" } });
  await lab.call("play");
  await page.mouse.click(...(await lab.point([0, 0])));
  await expect(lab.activity).toHaveText(/Paused/);
  const colors = (await lab.colors()).split(",");
  expect(colors[160 * 160 - 1]).not.toBe(colors[160 * 80 + 80]);

  const announced = page.locator("[aria-live=polite]");
  await expect(announced).toContainText("(0, 0): Forward dead, 0 of 8 neighbors alive.");
  const [text, from] = [await announced.textContent(), await lab.generation()];
  await lab.call("play");
  await expect.poll(() => lab.generation()).toBeGreaterThan(from + 10);
  await expect(announced).toHaveText(text);
});
