// Each tab, and each entry of its history, comes back to its own board.
import { expect, Lab, reference, test } from "../support/fixtures.mjs";
import { dab, listed, paint, saved, slowWorker } from "../support/storage.mjs";

const seeded = (seed) => reference({ experiment: "015", seed });
const alive = (lab) => async () => (await lab.call("stats")).alive;

test("Back and Forward go through links that were opened in the same tab", async ({ lab, page }) => {
  await lab.open("015");
  const boards = [reference(await lab.call("snapshot")), seeded(1), seeded(2)];
  for (const board of boards.slice(1)) {
    await lab.open("015", board.linkToStep());
    await lab.matches(board);
    await expect(page).not.toHaveURL(/#/);
  }
  for (const [travel, place] of [
    ["goBack", 1],
    ["goBack", 0],
    ["goForward", 1],
    ["reload", 1],
    ["goForward", 2],
  ]) {
    await page[travel]();
    await lab.drawn();
    await lab.matches(boards[place]);
  }
  expect(await listed(page)).toHaveLength(0);
});

test("Back leads to a painting as this tab last left it, and not to an older version", async ({ lab, page, site }) => {
  await paint(lab, [5, 5]);
  await saved(lab);
  await page.goto(`${site.url}guide/`);
  await lab.open("015");
  await expect.poll(alive(lab)).toBe(1);
  await dab(lab, [9, 9]);
  await saved(lab);
  await page.goBack();
  await page.goBack();
  await lab.drawn();
  await expect.poll(alive(lab)).toBe(2);
});

test("the directory opens the experiment that it names, after a link to the other", async ({ lab, page, site }) => {
  await lab.open("015", seeded(1).linkToStep());
  await expect(page).not.toHaveURL(/#/);
  await lab.call("import", reference({ experiment: "027" }).linkToStep());
  await expect(page).toHaveURL(/027/);
  await saved(lab);
  await page.goto(site.url);
  await page.getByRole("link", { name: "Open Rewind Life" }).click();
  await expect(page).toHaveURL(/015/);
  await lab.drawn();
  await lab.matches(seeded(1));
});

test("a page's first board outlasts a reload and Back, though nobody has touched it", async ({ lab, page }) => {
  await lab.open("027");
  const first = reference(await lab.call("snapshot"));
  await saved(lab);
  await page.reload();
  await lab.drawn();
  await lab.matches(first);
  await lab.open("027", reference({ experiment: "027", seed: 1 }).linkToStep());
  await expect(page).not.toHaveURL(/#/);
  await page.goBack();
  await lab.matches(first);
  expect(await listed(page)).toHaveLength(0);
});

test("a duplicate of a tab keeps its board when the first looks at another", async ({ lab, page, context, site }) => {
  await lab.open("015", seeded(1).linkToStep());
  await expect(page).not.toHaveURL(/#/);
  // A window that a page opens starts with a copy of its sessionStorage, as a duplicate does.
  const [opened] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void open(location.href))]);
  const duplicate = new Lab(opened, site);
  await duplicate.drawn();
  await duplicate.matches(seeded(1));
  const storedId = (tab) => tab.element.evaluate((element) => element.driver.keeping.storedId);
  await lab.load({ experiment: "015", seed: 2 });
  await expect.poll(() => storedId(duplicate)).not.toBe(await storedId(lab));
  await opened.reload();
  await duplicate.drawn();
  await duplicate.matches(seeded(1));
});

test("a stroke outlasts a reload in its middle, and another before the board is back", async ({ lab, page }) => {
  await paint(lab);
  await page.mouse.move(...(await lab.point([5, 5])));
  await page.mouse.down();
  await expect.poll(async () => (await listed(page)).length).toBe(1);
  await slowWorker(page);
  await page.mouse.move(...(await lab.point([14, 5])));
  // The second load gets as far as a board for the journal's commands, which never answers.
  await page.addInitScript(() => {
    if (sessionStorage.hasStalled) return;
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (JSON.stringify(message.argumentList ?? []).includes('"drag"')) sessionStorage.hasStalled = true;
      else postMessage.call(this, message, ...rest);
    };
  });
  await page.reload();
  await page.waitForFunction(() => sessionStorage.hasStalled);
  await page.reload();
  await lab.drawn();
  await expect.poll(alive(lab)).toBe(10);
  expect(await listed(page)).toHaveLength(1);
});

test("a reload during play comes back, paused, to a Step of the same run", async ({ lab, page }) => {
  await lab.open("015", seeded(4).linkToStep());
  await lab.matches(seeded(4));
  await lab.call("play");
  await expect.poll(() => lab.generation()).toBeGreaterThan(5);
  await page.reload();
  await lab.drawn();
  await expect.poll(() => lab.generation()).toBeGreaterThan(5);
  await lab.matches(reference({ experiment: "015", seed: 4 }, await lab.generation()));
});
