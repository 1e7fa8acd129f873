// What is on show: the attributes that frame a board, and the links, snippets and pictures that carry it.
import { readFileSync } from "node:fs";
import { expect, Lab, reference } from "../support/fixtures.mjs";
import { test } from "../support/guest.mjs";
import { enlarged, gifDelays, readPng } from "../support/pictures.mjs";

const GLIDER = { experiment: "015", start: { id: "glider" }, rules: { reverse: [] } };
const CLOSE_UP = { x: 70, y: 70, width: 20, height: 20 };
const embedded = (configuration, attributes = "") =>
  `<past-life config='${JSON.stringify(configuration)}' ${attributes}></past-life>`;

/** How a board is being shown, once it has been drawn and has caught up with every command. */
async function shown(element) {
  await expect(element.locator("canvas").first()).toHaveAttribute("width", /\d/);
  await expect.poll(() => element.evaluate(({ driver }) => driver.settled && !driver.status.journey)).toBe(true);
  return element.evaluate(({ driver: { status } }) => ({
    step: status.step,
    region: status.region,
    view: status.view,
    speed: status.chosenRate,
    follows: status.viewFollows,
  }));
}

test("the element and the iframe take a region, a view, a speed and following", async ({ lab, page, visit, site }) => {
  const expected = { step: 0, region: CLOSE_UP, view: "dead-and-alive", speed: 7, follows: true };
  await visit(embedded(GLIDER, 'region="70,70,20,20" view="dead-and-alive" speed="7" follow'));
  expect(await shown(lab.element)).toEqual(expected);
  await lab.call("step", 100);
  const { x, y } = (await shown(lab.element)).region;
  expect(Math.max(Math.abs(x - 95), Math.abs(y - 95))).toBeLessThan(3);

  await page.setViewportSize({ width: 400, height: 400 });
  await page.goto(
    `${site.url}embed/?controls=none&region=70,70,20,20&view=dead-and-alive&speed=7&follow${reference(GLIDER).linkToStep()}`,
  );
  expect(await shown(lab.element)).toEqual(expected);
});

test("a region fills the board", async ({ lab, visit }) => {
  await visit('<past-life controls="none" region="30,50,20,20" style="width: 400px"></past-life>');
  const expected = enlarged(reference({ experiment: "015" }), 1, { x: 30, y: 50, width: 20, height: 20 });
  const middles = (canvas) => {
    const middle = (cell) =>
      canvas.getContext("2d").getImageData(10 + 20 * (cell % 20), 10 + 20 * Math.floor(cell / 20), 1, 1);
    return Array.from({ length: 400 }, (_, cell) => middle(cell).data.join()).join();
  };
  await lab.drawn();
  await expect.poll(() => lab.canvas.evaluate(middles)).toBe(expected.pixels.join());
});

test("they can change as properties without restarting the board, outlast an import, and be removed", async ({
  lab,
  visit,
}) => {
  await visit(embedded(GLIDER));
  const plain = await shown(lab.element);
  await lab.call("step", 3);
  await lab.element.evaluate(
    (element, region) => Object.assign(element, { region, speed: 2, view: "overruled" }).pause(),
    CLOSE_UP,
  );
  const framed = { step: 3, region: CLOSE_UP, view: "overruled", speed: 2, follows: false };
  expect(await shown(lab.element)).toEqual(framed);
  await lab.load({ experiment: "015", seed: 2 });
  expect(await shown(lab.element)).toEqual({ ...framed, step: 0 });
  await lab.element.evaluate((element) => Object.assign(element, { region: null, speed: null, view: null }).pause());
  expect(await shown(lab.element)).toEqual(plain);
});

test("a loop plays its Steps again and again", async ({ lab, visit }) => {
  await visit(embedded({ ...GLIDER, replay: { step: 10, edits: [] } }, 'loop="4" speed="30"'));
  await shown(lab.element);
  const steps = await lab.element.evaluate(async (element) => {
    const steps = [];
    element.play();
    while (steps.length < 16) {
      await new Promise((resolve) => element.addEventListener("step", resolve, { once: true }));
      steps.push(element.generation);
    }
    return steps;
  });
  expect([Math.min(...steps), Math.max(...steps)]).toEqual([10, 13]);
});

test("a value that is refused is named, and the board and the other values stay", async ({ lab, page, visit }) => {
  for (const [name, value] of Object.entries({ region: "0,0,900,9", view: "pretty", follow: "it", loop: "" })) {
    await visit(`<past-life ${name}="${value}" speed="3" onerror="window.message = event.message"></past-life>`);
    await expect(page.getByRole("alert")).toContainText(name);
    expect(await page.evaluate(() => window.message)).toContain(name);
    expect((await shown(lab.element)).speed).toBe(3);
  }
});

test("Reset goes back to the snapshot and the framing that were embedded", async ({ lab, visit }) => {
  await visit('<past-life src="027-snapshot.json" region="2,2,8,8" follow></past-life>');
  const opening = await shown(lab.element);
  await lab.call("step", 40);
  await lab.button("Reset").click();
  await lab.matches(reference(readFileSync("tests/saved/027-snapshot.json", "utf8")));
  expect(await shown(lab.element)).toEqual(opening);
});

test("a src that was saved as UTF-16 opens", async ({ lab, visit }) => {
  const files = { "wide.json": Buffer.from('\ufeff{"experiment": "027", "seed": 3}', "utf16le") };
  await visit('<past-life src="wide.json"></past-life>', { files });
  await lab.matches(reference({ experiment: "027", seed: 3 }));
});

test("Open in Pastlife opens what is on show, from a snapshot that is too long to share too", async ({
  lab,
  page,
  visit,
  context,
}) => {
  const files = { "board.json": reference({ experiment: "015" }, 50).snapshot() };
  await visit('<past-life src="board.json" region="70,70,20,20" speed="5"></past-life>', { files });
  await lab.call("step", 4);
  const link = page.getByRole("link", { name: "Open in Pastlife" });
  await expect.poll(async () => reference(await link.getAttribute("href")).generation).toBe(54);
  const [tab] = await Promise.all([context.waitForEvent("page"), link.click()]);
  const full = new Lab(tab);
  await full.drawn();
  await full.matches(reference({ experiment: "015" }, 54));
  expect(await shown(full.element)).toEqual(await shown(lab.element));
});

test("a board that is too large for any address can be saved from the embed instead", async ({ lab, visit }) => {
  const large = reference({ experiment: "015", field: { width: 768, height: 768 } }, 40).snapshot();
  await visit('<past-life src="board.json"></past-life>', { files: { "board.json": large } });
  expect(reference(String(await lab.download("Save to open in Pastlife"))).snapshot() === large).toBe(true);
});

test.describe("from the Share tab", () => {
  /** Presses a button, and returns what it put on the clipboard. */
  async function copiedBy(lab, name) {
    await lab.page.evaluate(() => navigator.clipboard.writeText(""));
    await lab.button(name).click();
    await expect.poll(() => lab.clipboard()).not.toBe("");
    return lab.clipboard();
  }

  test.beforeEach(async ({ lab, page, cdn }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`${cdn.url}experiments/015/`);
    await lab.drawn();
    await lab.tab("Share & reproduce");
  });

  test("a link and both snippets carry the drawing, the Step, the zoom, the view, the speed and following", async ({
    lab,
    page,
    visit,
  }) => {
    await lab.draw("Alive");
    await lab.button("Clear").click();
    await lab.canvas.click();
    await lab.call("step", 1);
    await lab.canvas.click();
    for (let times = 0; times < 3; times++) await lab.button("Zoom in").click();
    await page.getByRole("combobox", { name: "View" }).selectOption({ index: 1 });
    await page.getByRole("slider", { name: "Speed" }).fill("2");
    await page.getByRole("switch", { name: "Move the view along" }).check();
    const [expected, snapshot] = [await shown(lab.element), await lab.call("snapshot")];
    expect(expected).toMatchObject({ step: 1, view: "dead-and-alive", speed: 5, follows: true });
    expect(reference(snapshot).stats().alive).toBe(1);

    const link = await copiedBy(lab, "Copy link");
    const snippets = (await copiedBy(lab, "Copy script snippet")) + (await copiedBy(lab, "Copy iframe snippet"));
    const check = async (element) => {
      await element.scrollIntoViewIfNeeded();
      await expect.poll(() => element.evaluate((element) => element.snapshot())).toBe(snapshot);
      const { region, ...rest } = await shown(element);
      expect({ ...rest, region: expected.region }).toEqual(expected);
      // The follower centers the living cell, and a board of another shape shows more along one side.
      expect(Math.abs(Math.min(region.width, region.height) - expected.region.width)).toBeLessThan(2);
    };
    await visit(snippets, { script: "" });
    await check(lab.element);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await check(page.frameLocator("iframe").locator("past-life"));
    await page.goto(link);
    await check(lab.element);
  });

  test("a board that is too large for a link comes as a file, with a snippet that names it", async ({
    lab,
    page,
    visit,
  }) => {
    const board = reference({ experiment: "015" }, 50);
    await lab.call("import", board.snapshot());
    await lab.button("Copy iframe snippet").click();
    await expect(page.getByRole("alert")).toContainText("The script snippet comes with a file to host");
    await lab.button("Copy link").click();
    await expect(page.getByRole("alert")).toHaveText("This board is too large for a link.");
    expect(reference(String(await lab.download("Download it as a file that Import opens"))).generation).toBe(50);

    const [download, snippet] = await Promise.all([
      page.waitForEvent("download"),
      copiedBy(lab, "Copy script snippet"),
    ]);
    await expect(page.getByText(`${download.suggestedFilename()}. Put that file beside your page.`)).toBeVisible();
    await visit(snippet, {
      script: "",
      files: { [download.suggestedFilename()]: readFileSync(await download.path()) },
    });
    await lab.matches(board);
  });

  test("pictures are of what is in view, and a GIF keeps to the speed, follows and loops", async ({ lab, page }) => {
    await lab.load({ ...GLIDER, show: { region: CLOSE_UP, speed: 10 }, replay: { step: 8, edits: [] } });
    const board = reference(GLIDER, 8);
    expect(readPng(await lab.download("Save PNG"))).toEqual(enlarged(board, 32, CLOSE_UP));

    await page.getByRole("spinbutton", { name: "Pixels for a cell" }).fill("1");
    await page.getByRole("checkbox", { name: "loop without a seam" }).check();
    await page.getByRole("switch", { name: "Move the view along" }).check();
    await shown(lab.element);
    const gif = await lab.download("Save GIF");
    expect(gifDelays(gif)).toEqual(Array(4).fill(100));

    await page.getByRole("combobox", { name: "Area" }).selectOption("field");
    expect(readPng(await lab.download("Save PNG")).width).toBe(640);
  });

  test("Save PNG leaves a GIF that is under way alone", async ({ lab, page }) => {
    await lab.load({ experiment: "015", field: { width: 900, height: 900 } });
    await page.getByRole("spinbutton", { name: "Steps in the GIF" }).fill("2000");
    await lab.button("Save GIF").click();
    expect(readPng(await lab.download("Save PNG")).width).toBe(900);
    const progress = page.getByRole("progressbar", { name: "GIF" });
    const before = await progress.evaluate(({ value }) => value);
    await expect.poll(() => progress.evaluate(({ value }) => value)).toBeGreaterThan(before);
    await lab.button("Cancel GIF").click();
    await expect(progress).toBeHidden();
    await expect.poll(() => page.workers().length).toBe(1);
  });
});
