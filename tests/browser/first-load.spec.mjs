// What a page downloads before its board can be used.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, opening, reference, test } from "../support/fixtures.mjs";

/** Loose: it is there to catch an accident. The benchmark measures the time that loading takes. */
const LIMIT_BYTES = 500_000;
const ENGINE = "**/pastlife-engine-*.wasm";

for (const experiment of ["015", "027"]) {
  test(`the page of ${experiment} loads, plays and goes back within its limit`, async ({ lab, site }) => {
    site.requests.length = 0;
    await lab.openInColor(experiment);
    await lab.call("play");
    await expect.poll(() => lab.generation()).toBeGreaterThan(3);
    await lab.call("seek", 2);
    await lab.shows(reference(opening(experiment), 2));

    const folder = new URL(site.url).pathname;
    const files = [...new Set(site.requests)].map((path) => path.replace(folder, "").replace(/\/$/, "/index.html"));
    const sizes = files.map((file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length);
    expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(LIMIT_BYTES);
  });
}

for (const seed of [undefined, 8]) {
  test(`a Play that is pressed before the engine has come starts ${seed ? "a link's" : "the default"} board`, async ({
    lab,
    page,
    site,
  }) => {
    const held = [];
    await page.route(ENGINE, (route) => held.push(route));
    await page.goto(`${site.url}experiments/015/${seed ? reference({ experiment: "015", seed }, 5).linkToStep() : ""}`);
    await lab.button("Play").click();
    await expect(lab.button("Pause")).toBeVisible();
    await held[0].continue();
    await expect.poll(() => lab.generation()).toBeGreaterThan(10);
    await lab.button("Pause").click();
    await expect(lab.activity).toHaveText(/Paused/);
    await lab.matches(reference({ experiment: "015", seed }, await lab.generation()));
  });
}

test("the default board is not shown while a link's is on its way", async ({ page, site }) => {
  await page.route(ENGINE, () => {});
  await page.goto(`${site.url}experiments/015/${reference({ experiment: "015", seed: 8 }).linkToStep()}`);
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.getByRole("img", { name: "The opening board" })).toBeHidden();
});

test.describe(() => {
  test.use({ tolerated: /Failed to load resource/ });

  test("a link stays in the address until the engine has come", async ({ lab, page, site }) => {
    const linked = reference({ experiment: "015", seed: 8 }, 5);
    await page.route(ENGINE, (route) => route.abort());
    await page.goto(`${site.url}experiments/015/${linked.linkToStep()}`);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    expect(page.url()).toContain("#life=");
    await page.unrouteAll();
    await lab.button("Try again").click();
    await lab.matches(linked);
  });
});
