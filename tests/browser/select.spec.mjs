// The Select tool and the clipboard, by mouse, finger and keyboard.
import { audit } from "../support/audit.mjs";
import { expect, Lab, reference, test } from "../support/fixtures.mjs";
import { test as guestTest } from "../support/guest.mjs";
import { swipe, touchScreen } from "../support/touch.mjs";

const SPACESHIP = "bob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!";
const EMPTY = { experiment: "015", start: { id: "empty" } };

const selection = (lab) =>
  lab.element.evaluate(async ({ driver }) => {
    await driver.change(() => Promise.resolve());
    return driver.status.selection;
  });
const middle = ({ x, y, width, height }) => [x + (width >> 1), y + (height >> 1)];

/** Opens a lone spaceship in flight, and chooses Select. Resolves to the same run in the module, and a cell of it. */
async function openSpaceship(lab) {
  const simulation = reference(SPACESHIP, 100);
  await lab.open("015", simulation.linkToStep());
  await lab.matches(simulation);
  await lab.button("Select").click();
  await expect(lab.button("Select all")).toBeVisible();
  const cells = Array.from({ length: 160 * 160 }, (_, place) => [place % 160, Math.floor(place / 160)]);
  return { simulation, cell: cells.find((cell) => simulation.inspect(...cell).alive) };
}

/** Aims a second spaceship at the first. `hand` taps and drags on cells. */
async function collide(lab, hand) {
  const { simulation, cell } = await openSpaceship(lab);
  await hand.tap(cell);
  const { region } = await selection(lab);
  await hand.press("Copy");
  const clip = simulation.copy(region);
  await expect.poll(() => lab.clipboard()).toBe(clip);

  await hand.press("Paste");
  await expect(lab.button("Place")).toBeVisible();
  await hand.press("Turn clockwise");
  await hand.press("Turn clockwise");
  const [x, y] = middle((await selection(lab)).region);
  await hand.drag([x, y], [x + 11, y + 29]);
  // On a phone a cell is less than two pixels, so a drag may miss by one. Nudges are exact.
  const [dropped, corner] = [(await selection(lab)).region, { x: region.x + 12, y: region.y + 30 }];
  for (let x = dropped.x; x < corner.x; x++) await hand.press("Nudge right");
  for (let y = dropped.y; y < corner.y; y++) await hand.press("Nudge down");
  expect(await selection(lab)).toEqual({ region: { ...region, ...corner }, floating: true, spare: false });
  await lab.matches(simulation);
  await hand.press("Place");
  await lab.call("step", 150);
  simulation.paste(clip, { ...corner, turn: 2 });
  simulation.step(150);
  await lab.matches(simulation);

  const other = new Lab(await lab.page.context().newPage(), lab.site);
  await other.open("015", await lab.element.evaluate(({ driver }) => driver.ask((session) => session.linkToStep())));
  await other.matches(simulation);
  await other.page.close();

  await hand.press("Undo");
  simulation.undo();
  await lab.matches(simulation);

  await hand.press("Nudge right");
  await hand.press("Place");
  simulation.paste(clip, { x: corner.x + 1, y: corner.y, turn: 2 });
  await lab.matches(simulation);
}

test("two spaceships collide by mouse, and the result opens from its link", async ({ lab, page }) => {
  await collide(lab, {
    press: (name) => lab.button(name).click(),
    tap: async (cell) => page.mouse.click(...(await lab.point(cell))),
    async drag(from, to) {
      await page.mouse.move(...(await lab.point(from)));
      await page.mouse.down();
      await page.mouse.move(...(await lab.point(to)), { steps: 3 });
      await page.mouse.up();
    },
  });
});

test.describe("on a phone", () => {
  test.use(touchScreen(375, 553));

  test("two spaceships collide by touch", async ({ lab, page }) => {
    await collide(lab, {
      press: (name) => lab.button(name).tap(),
      tap: async (cell) => page.touchscreen.tap(...(await lab.point(cell))),
      drag: async (from, to) => swipe(page, [await lab.point(from)], [await lab.point(to)]),
    });
  });

  test("a pinch whose first finger drifts paints nothing, and a stroke as short does", async ({ lab, page }) => {
    await lab.open("015", reference(EMPTY).linkToStep());
    await lab.button("Draw").tap();
    const [x, y] = await lab.point([70, 70]);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ id, x, y })) });
    await touch("touchStart", x);
    await touch("touchMove", x - 17);
    await touch("touchStart", x - 17, x + 40);
    await touch("touchMove", x - 40, x + 80);
    await touch("touchEnd");
    await expect.poll(() => lab.element.evaluate(({ driver }) => driver.status.zoomed)).toBe(true);
    expect((await lab.call("stats")).alive).toBe(0);
    await swipe(page, [[x, y]], [[x + 18, y]]);
    await expect.poll(async () => (await lab.call("stats")).alive).toBeGreaterThan(2);
  });
});

test("the keys alone mark out a region, turn it, cut it and paste it", async ({ lab, page }) => {
  const simulation = reference({ experiment: "027" }, 40);
  await lab.open("027", simulation.linkToStep());
  await lab.matches(simulation);
  await lab.button("Select").press("Enter");
  await expect(lab.button("Select all")).toBeVisible();
  await lab.canvas.focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Enter", "Shift+ArrowRight", "Shift+ArrowDown", "Enter");
  const region = { x: 80, y: 80, width: 11, height: 11 };
  expect(await selection(lab)).toEqual({ region, floating: false, spare: false });
  await audit(page);

  const clip = simulation.copy(region);
  await press(">", "Control+z", "Control+x");
  await expect.poll(() => lab.clipboard()).toBe(clip);
  simulation.paint(
    "erase",
    Array.from({ length: 121 }, (_, place) => [80 + (place % 11), 80 + Math.floor(place / 11)]),
  );
  await lab.matches(simulation);

  await press("Control+v");
  await expect(lab.button("Place")).toBeVisible();
  await audit(page);
  await press("x", "Shift+ArrowLeft", "ArrowUp", "Enter");
  simulation.paste(clip, { x: 70, y: 79, flip: true });
  await lab.matches(simulation);
  await press("Escape");
  expect(await selection(lab)).toBeFalsy();
});

test("Cut takes what was selected, however long the clipboard takes", async ({ lab, page }) => {
  const simulation = reference({ experiment: "015" }, 10);
  await lab.open("015", simulation.linkToStep());
  await lab.button("Select").click();
  await expect(lab.button("Select all")).toBeVisible();
  await page.evaluate(() => {
    navigator.clipboard.write = () => new Promise((resolve) => Object.assign(window, { allowCopying: resolve }));
  });
  for (const key of ["Enter", "Shift+ArrowRight", "Enter", "Control+x", "Control+a"]) await lab.canvas.press(key);
  await page.evaluate(() => allowCopying());
  await expect(page.getByText("Copied as a clip.")).toBeVisible();

  simulation.paint(
    "dead",
    Array.from({ length: 11 }, (_, place) => [80 + place, 80]),
  );
  await lab.matches(simulation);
});

test("a pasted pattern joins the board only while Select is chosen", async ({ lab, page }) => {
  await lab.open("015");
  await lab.load(EMPTY);
  await page.evaluate((text) => navigator.clipboard.writeText(text), SPACESHIP);
  await page.keyboard.press("Control+v");
  const simulation = reference(SPACESHIP);
  await lab.matches(simulation);

  await lab.button("Select").click();
  await expect(lab.button("Select all")).toBeVisible();
  await page.evaluate(() => navigator.clipboard.writeText("x = 3, y = 1, rule = B36/S23\n3o!"));
  await page.keyboard.press("Control+v");
  await expect(page.getByText("It was made for other rules")).toContainText("B36/S23");
  await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.press("Enter");
  simulation.paste("3o!", { x: 78, y: 69 });
  await lab.matches(simulation);
});

test("Paste takes the last clip after a link was copied, and what floats outlasts a reload", async ({ lab, page }) => {
  const { simulation, cell } = await openSpaceship(lab);
  await page.evaluate((link) => navigator.clipboard.writeText(link), reference(EMPTY).linkToStep());
  await lab.button("Paste").click();
  await expect(page.getByRole("alert")).toContainText("holds a whole board");
  await page.mouse.click(...(await lab.point(cell)));
  await lab.button("Copy").click();
  await expect(page.getByText("Copied as a clip.")).toBeVisible();
  const clip = await lab.clipboard();
  await page.evaluate((link) => navigator.clipboard.writeText(link), reference(EMPTY).linkToStep());
  await lab.button("Paste").click();
  await expect(lab.button("Place")).toBeVisible();
  await page.mouse.click(...(await lab.point([30, 30])));
  const { x, y } = (await selection(lab)).region;

  await page.reload();
  await expect(lab.button("Place")).toBeVisible();
  await lab.canvas.press("Shift+Enter");
  await expect(lab.button("Done")).toBeVisible();
  for (const key of ["Shift+ArrowRight", "Shift+ArrowRight", "Enter"]) await lab.canvas.press(key);
  for (const dx of [0, 20]) simulation.paste(clip, { x: x + dx, y });
  await lab.matches(simulation);
});

guestTest("Ctrl+V pastes in an embed that may not read the clipboard", async ({ lab, page, visit }) => {
  await visit(`<past-life config='${JSON.stringify(EMPTY)}' controls="full"></past-life>`);
  await lab.button("Select").click();
  await expect(lab.button("Select all")).toBeVisible();
  await page.evaluate(async () => {
    await navigator.clipboard.writeText("3o!");
    navigator.clipboard.readText = () => Promise.reject(new Error("Refused"));
  });
  await lab.canvas.press("Control+v");
  await expect(lab.button("Place")).toBeVisible();
});

test("the rarer actions fill and clear, and Copy and Paste work where the clipboard is refused", async ({
  lab,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const { simulation, cell } = await openSpaceship(lab);
  await lab.button("Paste").click();
  await expect(page.getByRole("alert")).toContainText("There is nothing to paste");
  await page.mouse.click(...(await lab.point(cell)));
  await lab.button("Copy").click();
  await expect(page.getByText("only the Paste button on this page has it")).toBeVisible();

  const alive = async () => (await lab.call("stats")).alive;
  await lab.button("More actions").click();
  await lab.button("Fill at random").click();
  await expect.poll(alive).toBeGreaterThan(50);
  await lab.button("Clear inside").click();
  await expect.poll(alive).toBe(0);
  await lab.button("Fewer actions").click();
  await lab.button("Paste").click();
  await lab.button("Place").click();
  await expect
    .poll(() => lab.element.evaluate(({ driver }) => driver.ask((board) => board.pattern())))
    .toBe(simulation.pattern());
});

test("RLE that would lose the board's memory comes with a warning, and the clip is beside it", async ({
  lab,
  page,
}) => {
  const { simulation } = await openSpaceship(lab);
  await lab.tab("Share");
  await lab.button("Copy RLE").click();
  await expect(page.getByText("it may not behave as this board does")).toBeVisible();
  await lab.button("Copy clip").click();
  await expect.poll(() => lab.clipboard()).toBe(simulation.copy());

  await lab.load({ experiment: "015", rules: { reverse: [] } });
  await lab.button("Copy RLE").click();
  await expect(page.getByText("Copied the RLE.", { exact: true })).toBeVisible();
});
