// A page loads only what it needs to watch its board. The engine's editing part comes when it is needed.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, reference, test } from "../support/fixtures.mjs";
import { dab, listed } from "../support/storage.mjs";

const LIMIT_BYTES = 250_000;
const EDITING_PART = "**/pastlife-editing-*.wasm";

for (const experiment of ["015", "027"]) {
  test(`the page of ${experiment} loads, plays and goes back within its limit`, async ({ lab, site }) => {
    site.requests.length = 0;
    await lab.open(experiment);
    await lab.call("play");
    await expect.poll(() => lab.generation()).toBeGreaterThan(3);
    await lab.call("seek", 2);
    await lab.shows(reference({ experiment }, 2));

    const folder = new URL(site.url).pathname;
    const files = [...new Set(site.requests)].map((path) => path.replace(folder, "").replace(/\/$/, "/index.html"));
    const sizes = files.map((file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length);
    expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(LIMIT_BYTES);
  });
}

test("edits that are made while the editing part is on its way keep their order", async ({ lab, page }) => {
  const held = [];
  await page.route(EDITING_PART, (route) => held.push(route));
  await lab.open("015");
  await lab.button("Step").click();
  await page.getByRole("switch", { name: "Rewinding" }).click();
  await lab.button("Step").click();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();

  const expected = reference({ experiment: "015" }, 1);
  expected.setRules({ reverse: [] });
  expected.step(1);
  await lab.matches(expected);
});

test("a drag that is made while the editing part is on its way is drawn, and the wait shows", async ({ lab, page }) => {
  const held = [];
  await page.route(EDITING_PART, (route) => held.push(route));
  await lab.open("015");
  await page.getByRole("switch", { name: "Rewinding" }).click();
  await expect(page.getByText("Loading the editor")).toBeVisible();
  await lab.button("Draw").click();
  await page.mouse.move(...(await lab.point([20, 40])));
  await page.mouse.down();
  await page.mouse.move(...(await lab.point([59, 40])), { steps: 4 });
  await page.mouse.up();
  await held[0].continue();

  const expected = reference({ experiment: "015", rules: { reverse: [] } });
  expected.paint(
    "alive",
    Array.from({ length: 40 }, (_, place) => [20 + place, 40]),
  );
  await lab.matches(expected);
  await expect(page.getByText("Loading the editor")).toBeHidden();
});

test("the default board is not shown while a link's is on its way", async ({ page, site }) => {
  await page.route(EDITING_PART, () => {});
  await page.goto(`${site.url}experiments/015/${reference({ experiment: "015", seed: 8 }).linkToStep()}`);
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.getByRole("img", { name: "The opening board" })).toBeHidden();
});

test("a stroke survives a page that is closed before the editing part has come", async ({ lab, page }) => {
  await page.route(EDITING_PART, () => {});
  await lab.open("015");
  await lab.button("Draw").click();
  await dab(lab, [80, 80]);
  await page.goto("about:blank");
  await page.unrouteAll();
  await lab.open("015");
  await expect.poll(async () => (await listed(page)).length).toBe(1);
});

test.describe(() => {
  test.use({ tolerated: /Failed to load resource/ });

  test("without the editing part, a board can be watched and reloaded, and an edit says why it fails", async ({
    lab,
    page,
  }) => {
    await page.route(EDITING_PART, (route) => route.abort());
    await lab.open("027");
    await lab.button("Step").click();
    await lab.canvas.click();
    await lab.button("Step").click();
    await expect.poll(() => lab.generation()).toBe(2);
    await page.reload();
    await lab.drawn();
    await expect.poll(() => lab.generation()).toBe(2);

    await lab.button("Draw").click();
    await dab(lab, [80, 80]);
    await expect(page.getByRole("alert")).toContainText("Check the connection, and try again");
    await page.unrouteAll();
    await dab(lab, [3, 3]);
    const expected = reference({ experiment: "027" }, 2);
    expected.paint("alive", [[3, 3]]);
    await lab.matches(expected);
  });

  test("a link stays in the address until the part that reads it has come", async ({ lab, page, site }) => {
    const linked = reference({ experiment: "015", seed: 8 }, 5);
    await page.route(EDITING_PART, (route) => route.abort());
    await page.goto(`${site.url}experiments/015/${linked.linkToStep()}`);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    expect(page.url()).toContain("#life=");
    await page.unrouteAll();
    await lab.button("Try again").click();
    await lab.matches(linked);
  });
});
