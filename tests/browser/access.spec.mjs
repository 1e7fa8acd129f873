import { audit } from "../support/audit.mjs";
import { expect, opening, reference, test } from "../support/fixtures.mjs";

for (const [experiment, width] of [
  ["015", 1440],
  ["027", 360],
]) {
  test(`axe finds nothing on ${experiment} at ${width} px, with each panel open`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height: 900 });
    await lab.open(experiment);
    await lab.call("step", 50);
    await page.getByText("More", { exact: true }).click();
    await audit(page);
    await page.getByText("More", { exact: true }).click();
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await expect(page.locator(".panel > .loading")).toHaveCount(0);
      const closed = page.locator("past-life details:not([open]) > summary:visible");
      while (await closed.count()) await closed.first().click();
      if (await lab.button("Find rules").isVisible()) {
        await audit(page);
        await lab.button("Find rules").click();
        await lab.button("Find variations").click();
        await page.locator(".finds .tile").first().waitFor({ timeout: 60_000 });
        await lab.stopSearch();
      }
      await audit(page);
    }
  });
}

for (const path of [
  "",
  "experiments/",
  "experiments/015/rules/",
  "experiments/027/rules/",
  "agents/",
  "guide/",
  "learn/",
  "embedding/",
  "search/",
  "embed/",
]) {
  test(`axe finds nothing on /${path}, which fits a phone`, async ({ page, site }) => {
    await page.goto(site.url + path);
    for (const board of await page.locator("past-life").all()) {
      await board.scrollIntoViewIfNeeded();
      await expect(board.locator("canvas")).toBeVisible();
    }
    await audit(page);
    await page.setViewportSize({ width: 320, height: 480 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element.getAttribute("aria-label") ?? (element.closest("label") ?? element).textContent.trim();
  });

async function tabTo(page, name) {
  for (let presses = 0; !name.test(await focused(page)); presses++) {
    expect(presses, `Tab reaches ${name}`).toBeLessThan(150);
    await page.keyboard.press("Tab");
  }
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the keyboard alone paints, inspects, steps and plays", async ({ lab, page }) => {
  await lab.open("027");
  const expected = reference(opening("027"));
  await tabTo(page, /Wandering Memory board/);
  await press(page, "Shift+ArrowLeft", "Shift+ArrowLeft", "ArrowDown", "Enter");
  expected.paint("alive", [[60, 81]]);
  await expect(page.locator(".scene dd").first()).toHaveText("(60, 81) · Mobile life");
  await tabTo(page, /^Draw$/);
  await press(page, "Space");
  await expect(lab.button("Dead")).toBeVisible();
  await tabTo(page, /^Dead$/);
  await press(page, "Space", ...Array(20).fill("Shift+Tab"));
  await tabTo(page, /Wandering Memory board/);
  await press(page, "ArrowRight", "Enter", "s", "S", "s", "b");
  expected.paint("dead", [[61, 81]]);
  expected.step(2);
  await lab.matches(expected);
  // Tab leaves the board, and P works away from it too.
  await tabTo(page, /^Rules$/);
  await press(page, "p");
  await expect(lab.activity).toHaveText(/Playing/);
  await press(page, "p");
  await expect(lab.activity).toHaveText(/Paused/);
});

for (const experiment of ["015", "027"]) {
  test(`the keyboard alone edits every rule of ${experiment}, and moves between panels`, async ({ lab, page }) => {
    await lab.open(experiment);
    const flat = ({ repetition = {}, ...rules }) => Object.entries({ ...rules, ...repetition }).map(String);
    const before = flat((await lab.configuration()).rules);
    await tabTo(page, /^Rules$/);
    await press(page, "Tab", "Tab");
    while ((await focused(page)) !== "Randomize rules") {
      const name = await focused(page);
      // Space presses a toggle, and the arrow moves a slider.
      if (!/Life rule|Randomize/.test(name)) await press(page, "Space", "ArrowRight");
      await press(page, "Tab");
    }
    await expect
      .poll(async () => flat((await lab.configuration()).rules).filter((rule) => before.includes(rule)))
      .toEqual([]);
    await page.getByRole("tab", { name: "Rules" }).focus();
    await press(page, "ArrowLeft");
    await expect(lab.box).toBeVisible();
  });
}
