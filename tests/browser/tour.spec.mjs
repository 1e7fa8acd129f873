// Each screen of the tour does what its text says, when a reader does what it asks.
import { expect, reference, test } from "../support/fixtures.mjs";
import { touchScreen } from "../support/touch.mjs";

test.use(touchScreen(360, 640));

async function openFigure(page, name) {
  const figure = page.locator(`life-figure[name="${name}"]`);
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator("canvas").last()).toBeVisible();
  return {
    readout: figure.locator(".readout"),
    marks: figure.locator(".marks"),
    progress: figure.locator(".progress"),
    press: (name) => figure.getByRole("button", { name, exact: true }).tap(),
    canvas: figure.locator("canvas"),
    /** A copy of its board. */
    board: async () => reference(await figure.locator("past-life").evaluate((board) => board.snapshot())),
  };
}

/** Presses Step through a story, in which each moment is the ringed cell's legend entry and its history. */
async function expectStory(figure, story) {
  for (const [step, moment] of story.entries()) {
    const [name, history] = moment.split(": ");
    if (step > 0) await figure.press("Step");
    await expect(figure.marks).toHaveText(history);
    await expect(figure.readout.locator("b").first()).toHaveText(`${name}.`);
  }
}

test("the directory and both experiments lead to the tour", async ({ page, site }) => {
  for (const path of ["", "experiments/015/", "experiments/027/"]) {
    await page.goto(site.url + path);
    await page.getByRole("link", { name: /Take the .*tour/ }).tap();
    await expect(page).toHaveURL(`${site.url}learn/`);
  }
});

test("the first screens teach neighbors, Life and a history", async ({ page, site }) => {
  await page.goto(`${site.url}learn/`);
  const neighbors = await openFigure(page, "neighbors");
  for (const [cell, count] of [
    ["Row 1, column 1", 2],
    ["Row 2, column 3", 3],
    ["Row 2, column 2", 2],
  ]) {
    await neighbors.press(cell);
    await expect(neighbors.readout).toContainText(`${count} living neighbors`);
  }

  const life = await openFigure(page, "life");
  await expect(life.readout).toContainText("is dead and has 3 living neighbors, so it will be born");
  await life.press("Step");
  await expect(life.readout).toContainText("is alive and has 1 living neighbor, so it will die");
  await life.press("Glider");
  await life.press("Play");
  await expect(life.progress).toHaveText(/^[2-9]|\d\d/);
  await life.press("Pause");

  const history = await openFigure(page, "history");
  for (const digits of ["01", "010"]) {
    await history.press("Step");
    await expect(history.marks).toHaveText(digits);
  }
  await history.press("Restart");
  await expect(history.marks).toHaveText("0");
});

test("the first figure's Try again can be tapped", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "" }));
  await page.goto(`${site.url}learn/`);
  const figure = page.locator('life-figure[name="neighbors"]');
  await expect(figure.getByRole("alert")).toBeVisible();
  await page.unroute("**/*.wasm");
  await figure.getByRole("button", { name: "Try again" }).tap();
  await expect(figure.locator(".readout")).toContainText("2 living neighbors");
});

test("a cell rewinds through violet, coral and indigo, and gets out in three ways", async ({ page, site }) => {
  await page.goto(`${site.url}learn/`);
  const rewind = await openFigure(page, "rewind");
  await expectStory(rewind, [
    "Forward life: 1111100111",
    "Rewinding life: 111110011",
    "Rewinding life: 11111001",
    "Exposed dead: 1111100",
    "Rewinding dead: 111110",
  ]);
  await rewind.press("Back");
  await expect(rewind.marks).toHaveText("1111100");

  const waysOut = await openFigure(page, "ways-out");
  for (const [scene, ...story] of [
    ["Alone", "Forward life: 11101", "Exposed dead: 1110", "Rewinding life: 111", "Condition release: 1110"],
    [
      "Time is up",
      "Forward life: 011011",
      "Rewinding life: 01101",
      "Exposed dead: 0110",
      "Rewinding life: 011",
      "Duration release: 0111",
    ],
    ["No past left", "Forward life: 1111", "Rewinding life: 111", "Rewinding life: 11", "Oldest entry: 1"],
  ]) {
    await waysOut.press(scene);
    await expectStory(waysOut, story);
    await expect(waysOut.progress).toHaveText(`${story.length - 1} of ${story.length - 1}`);
  }
});

test("the ringed clock counts down while those at the edge count up", async ({ page, site }) => {
  await page.goto(`${site.url}learn/`);
  const figure = await openFigure(page, "clocks");
  const board = reference(await page.locator('life-figure[name="clocks"] past-life').evaluate(({ config }) => config));
  const ringedAndCorner = () => [4 * 9 + 3, 0].map((cell) => board.clocks()[cell]);
  const [ringed, corner] = ringedAndCorner();
  for (let press = 0; press < 3; press++) await figure.press("Step");
  await expect(figure.progress).toHaveText("3");
  board.step(3);
  expect(ringedAndCorner()).toEqual([ringed - 3, corner + 3]);
});

test("the twins look alike and part, and the spaceship flies as described", async ({ page, site }) => {
  await page.goto(`${site.url}learn/`);
  const twins = await openFigure(page, "twins");
  // The white cells in each half of the canvas.
  const livingCells = () =>
    twins.canvas.evaluate((canvas) => {
      const { width, height } = canvas;
      const cell = height / 11;
      const isWhite = (x, y) => canvas.getContext("2d").getImageData(x, y, 1, 1).data[0] > 200;
      const middles = Array.from({ length: 11 }, (_, place) => (place + 0.5) * cell);
      return [0, width - height].map(
        (left) => middles.flatMap((y) => middles.filter((x) => isWhite(left + x, y))).length,
      );
    });
  await expect.poll(livingCells).toEqual([12, 12]);
  for (let press = 0; press < 3; press++) await twins.press("Step");
  await expect.poll(livingCells).toEqual([9, 0]);

  const ship = await (await openFigure(page, "spaceship")).board();
  const place = () => ship.pattern().match(/Pos=(?<x>-?\d+),(?<y>-?\d+)(?<shape>.*)/s).groups;
  const before = place();
  ship.step(20);
  expect([place().x - before.x, place().y - before.y, place().shape]).toEqual([2, 5, before.shape]);
});

test("an entity travels, sets out on one code and settles on another", async ({ page, site }) => {
  await page.goto(`${site.url}learn/`);
  await expectStory(await openFigure(page, "traveler"), ["Mobile life: Empty so far", "Mobile life: 1"]);

  const community = await openFigure(page, "community");
  await expectStory(community, ["Settled life: Empty so far", "Settled dead: 0"]);
  await community.press("Two neighbors");
  await expect(community.readout.locator("b").first()).toHaveText("Mobile life.");

  const compass = await openFigure(page, "compass");
  await expectStory(compass, ["Mobile life: Empty so far", "Mobile life: 1", "Mobile life: 11"]);
  const { entity } = (await compass.board()).inspect(3, 4);
  expect([entity.heading, entity.compass === entity.heading]).toEqual(["NE", false]);

  const setsOut = await openFigure(page, "sets-out");
  const blinking = ["Settled life: Empty so far", "Settled dead: 0", "Settled life: 01", "Settled dead: 010"];
  await expectStory(setsOut, [...blinking, "Mobile dead: 0100"]);
  await setsOut.press("Code 101");
  await expectStory(setsOut, [...blinking, "Settled life: 0101", "Mobile life: 01011"]);

  const settles = await openFigure(page, "settles");
  const traveling = ["Empty so far", "0", "00", "000", "0000"].map((history) => `Mobile dead: ${history}`);
  await expectStory(settles, [...traveling, "Settled dead: 00000"]);
});

test("the rules pages have the same figures", async ({ page, site }) => {
  await page.goto(`${site.url}experiments/015/rules/`);
  await expectStory(await openFigure(page, "rewind"), ["Forward life: 1111100111", "Rewinding life: 111110011"]);
  await page.goto(`${site.url}experiments/027/rules/`);
  await expectStory(await openFigure(page, "settles"), ["Mobile dead: Empty so far", "Mobile dead: 0"]);
});
