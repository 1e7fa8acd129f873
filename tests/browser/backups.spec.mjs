// Whatever Download all writes, Add from a file reads, and one bad entry harms no other.
import { readFileSync } from "node:fs";
import { expect, Lab, reference, test } from "../support/fixtures.mjs";
import { dab, EMPTY, listed, namesIn, paint, refuseWrites } from "../support/storage.mjs";

const CLIP = readFileSync("tests/saved/015-clip.txt", "utf8").trim();

const entry = (name, board = EMPTY, label = {}) => ({
  label: { name, revision: name, time: 1, picture: "", ...label },
  board,
});
const backup = (boards, objects = []) => JSON.stringify({ format: "pastlife-boards/1", boards, objects });

/** Resolves to the note on what came of it. */
async function add(lab, contents) {
  await lab.tab("Start");
  const file = { name: "boards.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  await lab.page.locator(".boards input[type=file]").setInputFiles(file);
  const note = lab.page.locator(".boards .note");
  await expect(note).toContainText("Added");
  return note;
}

async function anotherBrowser(browser, site) {
  const lab = new Lab(await browser.newPage(), site);
  await lab.open("027");
  return lab;
}

test("all boards go to one file, and come back from it once", async ({ lab, page, browser, site }) => {
  await paint(lab, [5, 5]);
  await lab.call("step", 3);
  await dab(lab, [7, 7]);
  const painting = await lab.call("snapshot");
  await lab.button("Clear").click();
  await dab(lab, [50, 50]);
  await lab.tab("Start");
  await expect.poll(namesIn(page, "My boards")).toHaveLength(2);
  const file = await lab.download("Download all");

  const elsewhere = await anotherBrowser(browser, site);
  await expect(await add(elsewhere, file)).toContainText("Added 2 boards to My boards.");
  const asUtf16 = Buffer.from(`\ufeff${file}`, "utf16le");
  await expect(await add(elsewhere, asUtf16)).toContainText("2 were here already");
  await elsewhere.button("Open Empty, painted").click();
  await elsewhere.matches(reference(painting));
  await elsewhere.page.close();
  expect(await listed(page)).toHaveLength(2);
});

test("a file that is longer than any string is read", async ({ lab, page }) => {
  await lab.open("015");
  const [first, last] = backup([entry("First"), "gap", entry("Last")]).split('"gap",');
  await page.evaluate(
    ([first, last]) => {
      const dataTransfer = new DataTransfer();
      const gap = Array(130).fill(new Blob([" ".repeat(4 << 20)]));
      dataTransfer.items.add(new File([first, ...gap, last], "boards.json"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [first, last],
  );
  await expect(page.locator(".toast")).toContainText("Added 2 boards to My boards.", { timeout: 90_000 });
});

test("adding many boards does not read the whole list for each", async ({ lab, page }) => {
  await lab.open("015");
  await page.evaluate(() => {
    const { getAll } = IDBObjectStore.prototype;
    window.listings = 0;
    IDBObjectStore.prototype.getAll = function () {
      window.listings++;
      return getAll.call(this);
    };
  });
  const label = { picture: "data:image/png;base64," };
  const boards = Array.from({ length: 100 }, (_, number) => entry(`Board ${number}`, EMPTY, label));
  await expect(await add(lab, backup(boards))).toContainText("Added 100 boards");
  await expect.poll(namesIn(page, "My boards")).toHaveLength(100);
  expect(await page.evaluate(() => listings)).toBeLessThan(50);
});

test("a bad board, and one that there is no room for, are skipped and named", async ({ lab, page }) => {
  await lab.open("015");
  await refuseWrites(page, "Heavy");
  const narrow = entry("Narrow", { ...EMPTY, field: { width: 1 } });
  const boards = [entry("First"), narrow, entry("Heavy"), entry("Late", EMPTY, { time: 1e16 })];
  const objects = [
    { name: "Torn", time: 1, clip: CLIP.slice(0, 30) },
    { name: "Whole", time: 1, clip: CLIP },
  ];
  const note = await add(lab, backup(boards, objects));
  await expect(note).toContainText("Board 2 was skipped. “Narrow”: board.field.width must be");
  await expect(note).toContainText("Board 3 was skipped. “Heavy”: This browser has no room for it.");
  await expect(note).toContainText("Object 1 was skipped. “Torn”: This clip is cut short");
  await expect.poll(namesIn(page, "My boards")).toEqual(["Late", "First"]);
  await expect.poll(namesIn(page, "My objects")).toEqual(["Whole"]);
});

test("a stored time that is no date leaves the list whole", async ({ lab, page }) => {
  await lab.open("015");
  await add(lab, backup([entry("Good"), entry("Undated")]));
  await lab.element.evaluate(({ store }) => store.update("added-Undated", { time: 1e16 }));
  await page.reload();
  await lab.tab("Start");
  await expect.poll(namesIn(page, "My boards")).toEqual(["Undated", "Good"]);
});

test("an object that is too large to identify leaves the library whole", async ({ lab, page }) => {
  await lab.open("015");
  const wide = { name: "Wide", time: 2, clip: reference("2o1496b2o$2o1496b2o!").copy() };
  await add(lab, backup([], [wide, { name: "Small", time: 1, clip: CLIP }]));
  await page.reload();
  await lab.tab("Start");
  await expect.poll(namesIn(page, "My objects")).toEqual(["Wide", "Small"]);
  await expect(page.getByRole("list", { name: "My objects" }).locator("img")).toHaveCount(1);
  await expect(lab.button("Slant spaceship")).toBeVisible();
  expect(JSON.parse(await lab.download("Download all")).objects).toEqual([wide, expect.anything()]);
});

test("Download all has the edits that the store has refused, and names a board that it cannot write", async ({
  lab,
  page,
}) => {
  await paint(lab, [5, 5]);
  await add(lab, backup([entry("Damaged")]));
  await lab.element.evaluate(({ store }) =>
    store.add({
      label: { name: "Damaged", revision: "Damaged", time: 1, picture: "" },
      experiment: "015",
      step: 0,
      opening: "{",
    }),
  );
  await refuseWrites(page);
  await dab(lab, [6, 6]);
  await lab.load(EMPTY);
  await dab(lab, [9, 9]);
  await expect.poll(async () => (await lab.call("stats")).alive).toBe(1);
  await lab.tab("Start");
  const { boards } = JSON.parse(await lab.download("Download all"));
  const paths = boards.map(({ board }) => board.replay.edits.map(({ path }) => path).join(" "));
  expect(paths.sort()).toEqual(["5,5 6,6", "9,9"]);
  await expect(page.locator(".boards .note")).toContainText("“Damaged” was left out.");
});

test("Download all has the edits that a full store left in a journal", async ({ lab, page }) => {
  await paint(lab);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await refuseWrites(page);
  await dab(lab, [5, 5]);
  await expect(page.locator(".toast")).toContainText("not letting Pastlife keep your board");
  await page.reload();
  await expect(page.locator(".toast")).toBeVisible();
  await lab.tab("Start");
  expect(String(await lab.download("Download all"))).toContain('"path":"5,5"');
});

test("names are kept as they are typed, and a backup takes the newer ones elsewhere", async ({
  lab,
  page,
  browser,
  site,
}) => {
  const older = backup([entry("Board")], [{ name: "Object", time: 1, clip: CLIP }]);
  const elsewhere = await anotherBrowser(browser, site);
  await elsewhere.open("015");
  await lab.open("015");
  for (const each of [lab, elsewhere]) await add(each, older);

  for (const list of ["My boards", "My objects"]) {
    await page.getByRole("list", { name: list }).getByRole("textbox").press("End");
    await page.keyboard.type(" of mine", { delay: 20 });
    const other = new Lab(await page.context().newPage(), site);
    await other.open("015");
    await other.tab("Start");
    await expect.poll(namesIn(other.page, list)).toEqual([expect.stringMatching(/^\w+ of mine$/)]);
    await other.page.close();
    await page.reload();
    await lab.tab("Start");
  }
  await expect(await add(elsewhere, await lab.download("Download all"))).toContainText("Took 2 newer names");
  await expect(await add(elsewhere, older)).not.toContainText("newer name");
  await expect.poll(namesIn(elsewhere.page, "My boards")).toEqual(["Board of mine"]);
  await expect.poll(namesIn(elsewhere.page, "My objects")).toEqual(["Object of mine"]);
  await elsewhere.page.close();
});
