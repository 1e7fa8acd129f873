// What a page shows while the engine loads, and when its files cannot be had: after a new release, or from disk.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { png } from "../../dist/pastlife.js";
import { expect, opening, reference } from "../support/fixtures.mjs";
import { test as base } from "../support/guest.mjs";
import { serve } from "../support/server.mjs";

const HASH = /-\w{8}(?=\.(js|css|wasm)\b)/;

const test = base.extend({
  /** A copy of the site that browsers cache for ten minutes, as they do one on GitHub Pages. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "pastlife-release-"));
    cpSync("dist", folder, { recursive: true });
    const headers = { "access-control-allow-origin": "*", "cache-control": "max-age=600" };
    const server = await serve(folder, { headers });
    await use({ url: server.url, redeploy: (changes) => redeploy(folder, changes) });
    server.close();
    rmSync(folder, { recursive: true });
  },
});

/** Replaces the site in `folder` with a release in which each hashed file that `changes` matches has a new name. */
function redeploy(folder, changes = /./) {
  const renamed = readdirSync(folder).filter((name) => HASH.test(name) && changes.test(name));
  const withNewNames = (text) => renamed.reduce((text, name) => text.replaceAll(name, name.replace(".", "2.")), text);
  for (const file of readdirSync(folder, { recursive: true }).filter((file) => /\.(html|js|css|wasm)$/.test(file))) {
    const contents = readFileSync(join(folder, file), "latin1");
    rmSync(join(folder, file));
    writeFileSync(join(folder, withNewNames(file)), withNewNames(contents), "latin1");
  }
}

test("an experiment's page shows its opening board until the engine has loaded", async ({ lab, page, site }) => {
  const { promise: held, resolve: release } = deferred();
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(`${site.url}experiments/027/`, { waitUntil: "domcontentloaded" });
  await page.waitForFunction(() => document.querySelector("past-life").hasUpdated);
  const poster = page.locator("[slot=poster]");
  await expect(poster).toBeInViewport();
  expect((await poster.boundingBox()).height).toBeGreaterThan(400);
  const picture = await page.request.get(await poster.evaluate(({ src }) => src));
  const expected = await png(reference(opening("027")), { view: "trails" });
  expect((await picture.body()).equals(expected)).toBe(true);

  release();
  await lab.drawn();
  await expect(poster).toBeHidden();
});

function deferred() {
  let resolve;
  const promise = new Promise((resolver) => {
    resolve = resolver;
  });
  return { promise, resolve };
}

test.describe(() => {
  test.use({ tolerated: /Failed to load resource|blocked by CORS policy/ });

  for (const [what, changes, controls, message] of [
    ["everything", /./, "transport", "Pastlife has been updated"],
    ["only scripts", /\.js$/, "transport", "Pastlife has been updated"],
    ["only the scripts that load on demand", /shared/, "full", "Part of Pastlife could not be loaded"],
  ]) {
    test(`after a release that changes ${what}, an open page says so, and its button mends it`, async ({
      lab,
      page,
      visit,
      host,
    }) => {
      const script = `<script type="module" src="${host.url}embed.js"></script>`;
      await visit(`<div style="height: 3000px"></div><past-life controls="${controls}"></past-life>`, { script });
      host.redeploy(changes);
      await lab.element.scrollIntoViewIfNeeded();
      await expect(page.getByRole("alert")).toContainText(message);
      await Promise.all([page.waitForEvent("load"), lab.button("Reload the page").click()]);
      await lab.call("step", 3);
      await lab.matches(reference({ experiment: "015" }, 3));
    });
  }

  test("a page from the browser's cache whose script has gone says so, and its button mends it", async ({
    lab,
    page,
    host,
  }) => {
    await page.goto(`${host.url}guide/`);
    await page.evaluate(async () => (await fetch("../experiments/015/")).text());
    host.redeploy();
    await page.goto(`${host.url}experiments/015/`);
    await expect(page.getByRole("alert")).toContainText("could not load its script");
    await lab.button("Reload the page").click();
    await lab.drawn();
  });

  test("on the directory, Try again loads the preview and stays on the page", async ({ lab, page, site }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(site.url);
    await expect(lab.button("Try again")).toHaveCount(2);
    await page.unroute("**/*.wasm");
    await lab.button("Try again").first().click();
    await lab.drawn();
    await expect(page).toHaveURL(site.url);
    await lab.canvas.click();
    await expect(page).toHaveURL(`${site.url}experiments/015/`);
  });

  for (const path of ["", "experiments/015/", "embed/"]) {
    test(`/${path} says how to serve it when it is opened from disk`, async ({ page }) => {
      await page.goto(pathToFileURL(resolve("dist", path, "index.html")).href);
      await expect(page.getByRole("alert")).toContainText(/needs a web server.*npx serve/);
    });
  }
});

test("a browser that lacks the CSS for the layout is told which ones have it", async ({ page, site }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto(`${site.url}experiments/015/`);
  await expect(page.getByRole("alert")).toContainText("Chrome 108, Firefox 115, Safari 16.4 and later have it");
});
