// Identify, the library, Find objects and the field guide.
import { readFile } from "node:fs/promises";
import { audit } from "../support/audit.mjs";
import { expect, reference, test } from "../support/fixtures.mjs";

const SPACESHIP = "bob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!";
const SENTENCE = "A spaceship. Every 20 Steps it moves 2 right and 5 down. It needs its memory.";
const EMPTY = { experiment: "015", start: { id: "empty" } };

const onBoard = async (lab) => reference(await lab.call("snapshot")).identify();

test("Identify names a selection, loops it, keeps it for good, and follows it", async ({ lab, page }) => {
  const simulation = reference(SPACESHIP, 100);
  await lab.open("015", simulation.linkToStep());
  await lab.matches(simulation);
  await lab.button("Select").click();
  await lab.button("Select all").click();
  await lab.button("Identify").click();
  const dialog = page.getByRole("dialog", { name: "Identify" });
  await expect(dialog).toContainText(SENTENCE);
  await expect(dialog.getByRole("img")).toHaveCount(20);
  await audit(page);

  expect((await lab.download("Loop as a GIF")).subarray(0, 6).toString()).toBe("GIF89a");
  await lab.button("Keep").click();
  await expect(dialog).toContainText("Kept in the library");
  await lab.matches(simulation);
  await lab.button("Follow it").click();
  await expect(lab.activity).toHaveText(/Playing/);
  expect(await lab.element.evaluate(({ driver }) => driver.status.viewFollows)).toBe(true);

  await page.reload();
  await lab.drawn();
  await lab.load(EMPTY);
  await lab.tab("Start");
  await lab.button("Place Spaceship, (5, 2)c/20").click();
  await lab.button("Place").click();
  await expect.poll(async () => (await onBoard(lab)).sentence).toBe(SENTENCE);

  await lab.tab("Start");
  await lab.button("Delete Spaceship, (5, 2)c/20").click();
  await expect(page.getByRole("list", { name: "My objects" })).toHaveCount(0);
  await lab.button("Bring it back").click();
  await expect(page.getByRole("textbox", { name: "Object name" })).toHaveValue("Spaceship, (5, 2)c/20");

  const file = { name: "boards.json", mimeType: "application/json", buffer: await lab.download("Download all") };
  await lab.button("Delete Spaceship, (5, 2)c/20").click();
  await expect(page.getByRole("list", { name: "My objects" })).toHaveCount(0);
  await page.locator(".boards input[type=file]").setInputFiles(file);
  await expect(page.locator(".boards .note")).toContainText("Added 1 object to the library.");
  await expect(lab.button("Place Spaceship, (5, 2)c/20")).toBeVisible();
});

test("Identify names a puffer, and keeps even what it cannot name", async ({ lab, page }) => {
  const dialog = page.getByRole("dialog", { name: "Identify" });
  await lab.open("015");
  for (const [text, sentence] of [
    ["bo2bo$o$2b2o$b4o$2b3o$bobo!", "a puffer. Every 22 Steps it moves 6 down, and leaves two blocks."],
    ["b2o$2o$bo!", "It explodes"],
  ]) {
    await lab.load({ experiment: "015", start: { text } });
    await lab.button("Select").click();
    await lab.button("Select all").click();
    await lab.button("Identify").click();
    await expect(dialog).toContainText(sentence);
    await lab.button("Keep").click();
    await expect(dialog).toContainText("Kept in the library");
    await page.keyboard.press("Escape");
  }
  await lab.tab("Start");
  await expect(page.getByRole("list", { name: "My objects" }).getByRole("listitem")).toHaveCount(2);
  expect(reference("b2o$2o$bo!").identify(undefined, { maxSteps: 50 }).steps).toBe(50);
});

test("keeping an object again leaves it the name that it was given", async ({ lab, page }) => {
  await lab.open("015", reference(SPACESHIP, 100).linkToStep());
  await lab.button("Select").click();
  const keep = async () => {
    await lab.button("Identify").click();
    await lab.button("Keep").click();
    await expect(page.getByRole("dialog")).toContainText("Kept in the library");
    await lab.button("Close").click();
  };
  await lab.button("Select all").click();
  await keep();
  await lab.tab("Start");
  await page.getByRole("textbox", { name: "Object name" }).fill("Mine");
  await page.keyboard.press("Enter");
  await expect(lab.button("Place Mine")).toBeVisible();
  await keep();
  await page.reload();
  await lab.tab("Start");
  await expect(page.getByRole("textbox", { name: "Object name" })).toHaveValue("Mine");
});

test("the outcome of a lone spaceship is its own period, in the page and the module", async ({ lab, page }) => {
  const configuration = {
    experiment: "015",
    field: { width: 40, height: 40 },
    start: { kind: "pattern", text: SPACESHIP },
  };
  const { period, sentence } = reference(configuration).settle(10_000);
  expect(period).toBe(800);
  expect(sentence).toContain("a spaceship. Every 20 Steps");
  await lab.open("015");
  await lab.load(configuration);
  await lab.element.evaluate(({ driver }) => driver.send({ show: { speed: "fastest" } }));
  await lab.call("play");
  await expect(page.locator(".outcome")).toHaveText(sentence);
});

test("the library says that a classic start falls apart, and opens it under the rules that it needs", async ({
  lab,
  page,
}) => {
  await lab.open("015");
  await lab.load({ experiment: "015", start: { id: "glider" } });
  await lab.tab("Start");
  await expect(page.locator(".library .caveat")).toContainText("It needs Plain Life rules.");
  await expect(page.getByRole("list", { name: "Objects for these rules" })).not.toContainText("Glider");
  await audit(page);
  await lab.button("Open it that way").click();
  await expect(page.getByText("Opened alone, under Plain Life rules.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Objects for these rules" })).toContainText("Glider");
  await expect(page.locator(".library .caveat")).toHaveCount(0);
  expect((await onBoard(lab)).code).toBe("xq4_153");
});

test("an object can be tried alone, away from a crowded board that Undo brings back", async ({ lab }) => {
  await lab.open("015");
  await lab.tab("Start");
  await lab.button("Slant spaceship").click();
  await lab.button("Try alone").click();
  await expect(lab.activity).toHaveText(/Playing/);
  await lab.call("pause");
  expect((await onBoard(lab)).sentence).toContain("A spaceship. Every 20 Steps");
  await lab.button("Undo").click();
  await lab.matches(reference({ experiment: "015" }));
});

test("a double click does not press what takes a button's place", async ({ lab, page }) => {
  await lab.open("015", reference(SPACESHIP, 100).linkToStep());
  await lab.button("Select").click();
  await lab.button("Select all").click();
  await lab.button("Identify").dblclick();
  await expect(page.getByRole("dialog", { name: "Identify" })).toContainText(SENTENCE);
  await lab.button("Close").click();

  await lab.study("Find objects");
  await lab.button("Run soups").dblclick();
  await expect(page.locator(".soups")).toContainText("soups gave", { timeout: 30_000 });
  await lab.button("Stop").click();
});

test("Find objects counts soups until it is stopped, and a click stamps one", async ({ lab, page }) => {
  await lab.open("015");
  await lab.load(EMPTY);
  await lab.study("Find objects");
  await page.getByRole("combobox", { name: "Symmetry" }).selectOption("Mirror, between cells");
  await lab.button("Run soups").click();
  const exhibits = page.getByRole("list", { name: "Objects found" });
  await expect(exhibits).toContainText("Keep", { timeout: 60_000 });
  await lab.button("Stop").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(page.locator(".soups")).toHaveText(/soups gave \d+ kinds of object\. [\d,]+ soups did not settle/);
  await audit(page);

  await lab.button("Keep").first().click();
  await expect(lab.button("Kept")).toHaveCount(1);
  await lab.tab("Start");
  await page
    .getByRole("list", { name: "My objects" })
    .getByRole("button", { name: /^Delete/ })
    .click();
  await lab.tab("Study");
  await expect(lab.button("Kept")).toHaveCount(0);
  await exhibits.getByRole("button", { name: /^Blinker/ }).click();
  await lab.button("Place").click();
  await expect.poll(async () => (await onBoard(lab)).code).toBe("xp2_7");
  await expect(exhibits.getByRole("button", { name: /Still life.*Not in the library/ })).toHaveCount(0);

  await lab.load({ ...EMPTY, rules: { duration: 4 } });
  await exhibits.getByRole("button", { name: /^Blinker/ }).click();
  await expect(page.getByText("It was made for other rules")).toBeVisible();
});

test("the field guide shows the committed counts, and opens an object", async ({ lab, page, site }) => {
  const lines = (await readFile("data/census/three-ways-out.jsonl", "utf8")).trim().split("\n");
  const { code, count, census } = lines.map((line) => JSON.parse(line)).find(({ kind }) => kind === "spaceship");
  await page.goto(`${site.url}objects/`);
  const section = page.locator("#three-ways-out");
  await expect(section.locator("pre")).toHaveText(`pastlife census --soups ${census.soups}`);
  await expect(section.getByRole("listitem").first()).toContainText(`(${count.toLocaleString("en-US")} found)`);
  const oneIn = Number(((census.soups - census.givenUp) / count).toPrecision(2)).toLocaleString("en-US");
  await expect(section.getByRole("listitem").first()).toContainText(`1 in ${oneIn} settled soups`);
  await section.getByRole("listitem").first().getByRole("link").click();
  await lab.drawn();
  await expect.poll(async () => (await onBoard(lab)).code).toBe(code);
});
