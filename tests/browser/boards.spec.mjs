// Nothing that a person made is lost: My boards, reloads, Back, and second tabs.
import { readFileSync } from "node:fs";
import { expect, Lab, reference, test } from "../support/fixtures.mjs";
import { seeded } from "../support/random.mjs";
import { dab, EMPTY, listed, paint, refuseWrites, saved, slowWorker } from "../support/storage.mjs";

const rows = (lab) => lab.page.getByRole("list", { name: "My boards" }).getByRole("listitem");

test("looking at other boards neither adds to the list nor pushes a painting out", async ({ lab, context, site }) => {
  await paint(lab, [5, 5], [9, 9]);
  const painting = await lab.call("snapshot");
  await lab.tab("Start");
  await expect(rows(lab)).toHaveCount(1);

  const other = new Lab(await context.newPage(), site);
  await other.open("015");
  for (let seed = 0; seed < 10; seed++) {
    await other.load({ experiment: "015", seed });
    await other.call("step", 3);
  }
  await other.tab("Start");
  await other.button("Open Empty, painted").click();
  await other.matches(reference(painting));
  expect(await listed(other.page)).toHaveLength(1);
});

test("a board can be named, deleted and brought back, and other tabs see each change", async ({
  lab,
  context,
  site,
}) => {
  const other = new Lab(await context.newPage(), site);
  await other.open("027");
  await other.tab("Start");
  await paint(lab, [5, 5]);
  await lab.call("step", 12);
  await lab.tab("Start");
  await expect(rows(other)).toContainText(["Step 12"]);
  await expect(rows(other).locator("img")).toHaveAttribute("src", /^data:image\/png/);

  await lab.page.getByRole("textbox", { name: "Name" }).fill("<i>Mine</i>");
  await lab.page.keyboard.press("Enter");
  await expect(lab.page.getByRole("heading", { name: "<i>Mine</i>" })).toBeVisible();
  for (const name of ["From afar", "<i>Mine</i>"]) {
    await other.page.getByRole("textbox", { name: "Name" }).fill(name);
    await other.page.keyboard.press("Enter");
    await expect(lab.page.getByRole("heading", { name })).toBeVisible();
  }
  await other.button("Delete <i>Mine</i>").click();
  await expect(rows(lab)).toHaveCount(0);
  await other.button("Bring it back").click();
  await expect(lab.page.getByRole("textbox", { name: "Name" })).toHaveValue("<i>Mine</i>");
});

test("a reload, Back and the rules page's link all return each tab to its own board", async ({
  lab,
  context,
  site,
}) => {
  const tabs = [lab, new Lab(await context.newPage(), site)];
  const boards = [{ experiment: "015", rules: { duration: 31 } }, { experiment: "027" }];
  for (const [place, tab] of tabs.entries()) {
    await tab.open("015", reference(boards[place]).linkToStep());
    await expect(tab.page).not.toHaveURL(/#/);
    await tab.call("step", 30);
    await tab.call("seek", 10 + place);
  }
  for (const [place, tab] of tabs.entries()) {
    const rules = `${site.url}experiments/${boards[place].experiment}/rules/`;
    for (const travel of [
      () => tab.page.reload(),
      () => tab.page.goto(rules).then(() => tab.page.goBack()),
      () => tab.page.goto(rules).then(() => tab.page.getByRole("link", { name: "Open the experiment" }).click()),
    ]) {
      await travel();
      await tab.drawn();
      await tab.matches(reference(boards[place], 10 + place));
      await expect(tab.page.getByRole("slider", { name: "Timeline" })).toHaveAttribute("max", "30");
    }
  }
  expect(await listed(lab.page)).toHaveLength(0);
});

for (const ending of ["a reload", "closing the tab"]) {
  test(`an edit that the worker has not answered outlasts ${ending}`, async ({ lab, page, context, site }) => {
    await paint(lab, [5, 5]);
    await lab.button("Zoom in").click();
    await saved(lab);
    await slowWorker(page);
    await dab(lab, [40, 40]);

    const next = ending === "a reload" ? lab : new Lab(await context.newPage(), site);
    if (next === lab) {
      await page.reload();
    } else {
      await page.goto("about:blank");
      await next.open("015");
      await next.tab("Start");
      await expect.poll(async () => (await listed(next.page)).at(0)?.replay).toContain("60,60");
      await next.button("Open Empty, painted").click();
    }
    await expect.poll(async () => (await next.call("stats")).alive).toBe(2);
    expect((await next.call("inspect", 60, 60)).alive).toBe(true);
    expect(await listed(next.page)).toHaveLength(1);
  });
}

test("a save that fails is tried again, and its warning goes when it is in", async ({ lab, page }) => {
  await paint(lab);
  await refuseWrites(page);
  await dab(lab, [5, 5]);
  await expect(page.locator(".toast")).toContainText("not letting Pastlife keep your board");
  await page.evaluate(() => allowWrites());
  await expect(page.locator(".toast")).toBeHidden();
  expect((await listed(page))[0].replay).toContain("5,5");
});

test("a board that the store refuses holds up no other", async ({ lab, page }) => {
  await paint(lab);
  await refuseWrites(page, "5,5");
  await dab(lab, [5, 5]);
  await lab.load(EMPTY);
  await dab(lab, [9, 9]);
  await expect.poll(async () => (await listed(page)).at(0)?.replay).toContain("9,9");
  await expect(page.locator(".toast")).toContainText("not letting Pastlife keep your board");
});

test("the file of all boards can be dropped on the page", async ({ lab, page }) => {
  await paint(lab, [5, 5]);
  await lab.tab("Start");
  await expect(rows(lab)).toHaveCount(1);
  const text = String(await lab.download("Download all"));
  await lab.button("Delete Empty, painted").dblclick();
  await expect(lab.button("Bring it back")).toBeVisible();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "boards.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, text);
  await expect(page.locator(".toast")).toContainText("Added 1 board to My boards.");
  expect(await listed(page)).toHaveLength(1);
});

test("a board from the first storage format joins the list, whole and with a picture", async ({ lab, page, site }) => {
  const text = readFileSync("tests/saved/stored-run.json", "utf8");
  await page.goto(`${site.url}guide/`);
  await page.evaluate(async (text) => {
    const request = indexedDB.open("pastlife");
    request.addEventListener("upgradeneeded", () => {
      const record = { experiment: "027", step: 30, time: 1, document: new Blob([text]) };
      request.result.createObjectStore("boards").put(record, "027-1-0.5-0");
    });
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, text);
  await lab.open("015");
  await lab.tab("Start");
  await expect(rows(lab).locator("img")).toBeVisible();
  await lab.button("Open An earlier board").click();
  await lab.matches(reference(text));
  await lab.call("seek", 11);
  await page.reload();
  await expect(lab.clock).toContainText("Step 11");
  expect(await listed(page)).toHaveLength(1);
});

test("a key that is pressed while a file is being read goes to the new board", async ({ lab, page }) => {
  await lab.open("015");
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([text], "board.json"));
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      dispatchEvent(new KeyboardEvent("keydown", { key: "s" }));
    },
    JSON.stringify({ experiment: "015", seed: 3 }),
  );
  await lab.matches(reference({ experiment: "015", seed: 3 }, 1));
});

test("a damaged link does not stand in the way of later work", async ({ lab, page }) => {
  await lab.open("015", "#life=abc");
  await lab.call("step", 6);
  await page.reload();
  await expect(lab.clock).toContainText("Step 6");
});

test("in a seeded order of painting, opening, playing, reloading and a second tab, every dab is kept", async ({
  lab,
  context,
  site,
}) => {
  const tabs = [lab, new Lab(await context.newPage(), site)];
  for (const tab of tabs) await paint(tab);
  const [random, dabs] = [seeded(Number(process.env.PASTLIFE_SEED ?? 12)), []];
  const newDab = async (tab) => {
    const cell = [3 + 3 * dabs.length, 7];
    await dab(tab, cell);
    dabs.push(`"path":"${cell}"`);
  };
  const actions = [
    newDab,
    newDab,
    (tab) => tab.call("step", 1 + random(50)),
    (tab) => tab.call("seek", 0),
    (tab) => tab.button("Clear").click(),
    (tab) => tab.call("reset"),
    (tab) => tab.load(EMPTY).then(() => tab.call("undo")),
    (tab) => tab.page.reload().then(() => tab.drawn()),
    async (tab) => {
      await tab.tab("Start");
      const count = (await listed(tab.page)).length;
      if (count > 0) await rows(tab).locator(".picture").nth(random(count)).click();
      await tab.call("step", 0);
    },
  ];
  for (let turn = 0; turn < 50; turn++) await actions[random(actions.length)](tabs[random(2)]);
  const missing = async () => {
    const replays = (await listed(lab.page)).map(({ replay }) => replay).join();
    return dabs.filter((dab) => !replays.includes(dab));
  };
  await expect.poll(missing).toEqual([]);
  expect(dabs.length).toBeGreaterThan(5);
});
