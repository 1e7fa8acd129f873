// What a person does most, in Safari's engine. Every press is a real one, since WebKit guards the clipboard by them.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { expect, opening, reference } from "../support/fixtures.mjs";
import { test as base } from "../support/guest.mjs";
import { launchWebKit } from "../support/webkit.mjs";

const driverPath = process.env.PASTLIFE_WEBKIT;

/** The page's first element, as a person uses it. */
class WebKitLab {
  constructor({ driver, downloads }) {
    Object.assign(this, { driver, downloads });
  }

  async open(url) {
    await this.driver.get(url);
    await this.find("canvas[width]");
  }

  /** Waits for a visible part of the element that matches `selector`, and has this text if one is given. */
  find(selector, text = null) {
    const search = (selector, text) =>
      [...(document.querySelector("past-life")?.shadowRoot?.querySelectorAll(selector) ?? [])].find(
        (part) => part.getClientRects().length > 0 && (text === null || part.textContent.trim() === text),
      );
    return this.driver.wait(() => this.driver.executeScript(search, selector, text), 20_000, `${selector} ${text}`);
  }

  async press(label) {
    const button = await this.find("button", label);
    await this.driver.executeScript((button) => button.scrollIntoView({ block: "center" }), button);
    await button.click();
  }

  call(method, ...args) {
    return this.driver.executeScript(
      (method, args) => document.querySelector("past-life")[method](...args),
      method,
      args,
    );
  }

  /** All that the panels' notes now say. */
  notes() {
    return this.driver.executeScript(() =>
      [...document.querySelector("past-life").shadowRoot.querySelectorAll(".note")]
        .map((note) => note.textContent)
        .join(),
    );
  }

  generation() {
    return this.driver.executeScript(() => document.querySelector("past-life").generation);
  }

  /** What Control+V pastes into a text box of the test's own. */
  async clipboard() {
    const box = await this.driver.executeScript(() => document.body.appendChild(document.createElement("textarea")));
    await box.sendKeys(Key.CONTROL, "v", Key.NULL);
    return this.driver.executeScript((box) => box.parentNode.removeChild(box).value, box);
  }

  async downloaded(name) {
    const path = join(this.downloads, name);
    await expect.poll(() => existsSync(path) && readFileSync(path).length > 0).toBe(true);
    return readFileSync(path);
  }
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  webkit: async ({}, use) => {
    const browser = await launchWebKit(driverPath);
    await use(new WebKitLab(browser));
    await browser.close();
  },
});

test.skip(!driverPath, "WebKit's driver or xvfb is not installed");

test("WebKit plays both experiments to the exact state and colors, and inspects a cell", async ({ webkit, site }) => {
  for (const experiment of ["015", "027"]) {
    await webkit.open(`${site.url}experiments/${experiment}/`);
    if (experiment === "027") await webkit.press("Trails");
    await webkit.press("Play");
    await expect.poll(() => webkit.generation()).toBeGreaterThan(5);
    await webkit.call("seek", 300);
    const expected = reference(opening(experiment), 300);
    expect((await webkit.call("snapshot")) === expected.snapshot()).toBe(true);

    const canvas = await webkit.find("canvas");
    const colors = await webkit.driver.executeScript((canvas) => {
      const context = canvas.getContext("2d");
      const middle = (cell) => Math.floor(((cell + 0.5) * canvas.width) / 160);
      return Array.from({ length: 160 }, (_, x) => context.getImageData(middle(x), middle(0), 1, 1).data.join());
    }, canvas);
    const pixels = expected.pixels();
    const same = colors.filter((color, x) => color === pixels.subarray(4 * x, 4 * x + 4).join());
    // A few kinds of cell are drawn with a mark in their middle.
    expect(same.length).toBeGreaterThan(140);

    const { width } = await canvas.getRect();
    const offset = Math.round((10.5 * width) / 160);
    await webkit.driver.actions().move({ origin: canvas, x: offset, y: offset }).click().perform();
    const inspector = await webkit.find(".inspector");
    await expect.poll(() => inspector.getProperty("textContent")).toContain("(90, 90)");
  }
});

test("WebKit saves a snapshot and a picture", async ({ webkit, site }) => {
  await webkit.open(`${site.url}experiments/015/`);
  await webkit.call("step", 12);
  const snapshot = reference({ experiment: "015" }, 12).snapshot();
  await webkit.press("Share & reproduce");
  await webkit.press("Download snapshot");
  expect(String(await webkit.downloaded("pastlife-015-step-12.json"))).toBe(snapshot);
  await webkit.press("Save PNG");
  expect(String(await webkit.downloaded("pastlife-015-step-12.png")).slice(1, 4)).toBe("PNG");
});

test("WebKit copies a link, a pattern, a snapshot and a snippet", async ({ webkit, site }) => {
  const configuration = { experiment: "015", field: { width: 30, height: 30 } };
  const board = reference(configuration, 12);
  await webkit.open(`${site.url}experiments/015/`);
  await webkit.call("import", configuration);
  await webkit.call("step", 12);
  await webkit.press("Share & reproduce");
  for (const [button, what, isRight] of [
    ["Copy link", "link", (text) => reference(text).snapshot() === board.snapshot()],
    ["Copy RLE", "RLE", (text) => text === board.pattern()],
    ["Copy snapshot", "snapshot", (text) => text === board.snapshot()],
    ["Copy iframe snippet", "snippet", (text) => text.startsWith(`<iframe src="${site.url}embed/`)],
  ]) {
    await webkit.press(button);
    await expect.poll(() => webkit.notes()).toContain(`Copied the ${what}.`);
    expect(isRight(await webkit.clipboard()), button).toBe(true);
  }
});

test("WebKit comes back to a painted board after a reload", async ({ webkit, site }) => {
  await webkit.open(`${site.url}experiments/027/`);
  await webkit.press("Draw");
  await (await webkit.find("canvas")).click();
  await webkit.call("step", 12);
  const snapshot = await webkit.call("snapshot");
  expect(snapshot === reference({ experiment: "027" }, 12).snapshot()).toBe(false);
  const storedSteps = async () => (await document.querySelector("past-life").store.rows()).map(({ step }) => step);
  await expect.poll(() => webkit.driver.executeScript(storedSteps)).toContain(12);
  await webkit.driver.navigate().refresh();
  await expect.poll(async () => (await webkit.call("snapshot")) === snapshot).toBe(true);
});

test("WebKit runs the element from another origin in a flex parent, and the iframe", async ({ webkit, site, cdn }) => {
  site.pages.set("/post.html", {
    body: `<!doctype html><script type="module" src="${cdn.url}embed.js"></script>
      <div style="display: flex"><past-life experiment="027" autoplay></past-life>
      <iframe src="${cdn.url}embed/?autoplay" width="560" height="315"></iframe></div>`,
  });
  await webkit.open(new URL("/post.html", site.url).href);
  for (const frame of [null, 0]) {
    await webkit.driver.switchTo().frame(frame);
    const { width, height } = await (await webkit.find("canvas[width]")).getRect();
    expect(Math.min(width, height)).toBeGreaterThan(280);
    await expect.poll(() => webkit.generation()).toBeGreaterThan(3);
  }
});
