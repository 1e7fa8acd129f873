// The browser's storage itself: what earlier releases left in it, what is removed from it, and how it fails.
import { readFileSync } from "node:fs";
import { expect, Lab, reference, test } from "../support/fixtures.mjs";
import { dab, journals, listed, namesIn, paint, refuseWrites, saved } from "../support/storage.mjs";

/** Fills the browser's storage from a page that does not use it. */
async function restore(page, site, dump) {
  await page.goto(`${site.url}guide/`);
  await page.evaluate(async (dump) => {
    Object.assign(localStorage, dump.localStorage);
    for (const [name, { version, stores }] of Object.entries(dump.databases)) {
      const request = indexedDB.open(name, version);
      request.addEventListener("upgradeneeded", () => {
        for (const [storeName, { keyPath, entries }] of Object.entries(stores)) {
          const store = request.result.createObjectStore(storeName, { keyPath });
          for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
        }
      });
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    }
  }, dump);
}

/** Both databases and a journal as release 0.2 left them, with the names and the boards that it showed for them. */
const released = () => JSON.parse(readFileSync("tests/saved/browser-storage.json", "utf8"));

test("the boards, objects and journal that release 0.2 stored open whole", async ({ lab, page, site }) => {
  const { expected, ...dump } = released();
  await restore(page, site, dump);
  await lab.open("015");
  await expect.poll(() => journals(page)).toEqual([]);
  await lab.tab("Start");
  await expect.poll(namesIn(page, "My objects")).toEqual(expected.objects);
  await expect(page.getByRole("list", { name: "My objects" }).locator("img")).toHaveCount(expected.objects.length);
  await expect.poll(async () => (await namesIn(page, "My boards")()).sort()).toEqual(Object.keys(expected.snapshots));
  for (const [name, snapshot] of Object.entries(expected.snapshots)) {
    await lab.button(`Open ${name}`).click();
    await lab.matches(reference(snapshot));
  }
});

test("a stroke that release 0.2 left in a journal goes on the default board of that release", async ({
  lab,
  page,
  site,
}) => {
  const [[key, text]] = Object.entries(released().localStorage);
  const { place, commands } = JSON.parse(text);
  const tab = { ...place.tab, camera: { ...place.tab.camera, cells: [160, 160], focus: [80, 80] } };
  const journal = { place: { ...place, experiment: "027", board: null, tab }, saves: [], commands };
  await restore(page, site, { databases: {}, localStorage: { [key]: JSON.stringify(journal) } });
  await lab.open("015");
  await expect.poll(() => listed(page)).toHaveLength(1);
  const [{ opening, replay }] = await listed(page);
  expect(reference(opening).snapshot()).toBe(reference({ experiment: "027" }).snapshot());
  expect(JSON.parse(replay).edits).toHaveLength(1);
});

test("only boards that have long been out of the list are removed, with all their texts", async ({
  lab,
  page,
  site,
}) => {
  const { "pastlife-boards": boards } = released().databases;
  const rows = boards.stores.rows.entries.map(([, row]) => row);
  const isExpired = ({ name }) => name === "A long run";
  for (const row of rows) Object.assign(row, isExpired(row) && { isListed: false });
  for (const row of rows) row.time = row.isListed || isExpired(row) ? 1 : Date.now();
  await restore(page, site, { databases: { "pastlife-boards": boards } });
  await lab.open("015");

  const kept = rows.filter((row) => !isExpired(row)).map(({ id }) => id);
  const isRestored = (id) => rows.some((row) => row.id === id);
  const ids = () => lab.element.evaluate(async ({ store }) => (await store.rows()).map(({ id }) => id));
  await expect.poll(async () => (await ids()).filter(isRestored)).toEqual(kept);
  const textKeys = await lab.element.evaluate(({ store }) =>
    store.reading((transaction) => transaction.objectStore("texts").getAllKeys()),
  );
  expect(textKeys.filter(([id]) => isRestored(id))).toEqual(
    boards.stores.texts.entries.map(([key]) => key).filter(([id]) => kept.includes(id)),
  );
});

test("a hidden tab's journal is left alone until that tab has gone", async ({ lab, page, context, site }) => {
  await paint(lab, [5, 5]);
  await saved(lab);
  await refuseWrites(page);
  await dab(lab, [9, 9]);
  await expect(page.locator(".toast")).toContainText("not letting Pastlife keep your board");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });

  const other = new Lab(await context.newPage(), site);
  // A new page writes twice: its own board, and once it has seen to the journals, the removal of old boards.
  await other.page.addInitScript(() => {
    window.writes = 0;
    new BroadcastChannel("pastlife-boards").addEventListener("message", () => window.writes++);
  });
  await other.open("015");
  await other.page.waitForFunction(() => window.writes >= 2);
  expect((await listed(other.page))[0].replay).not.toContain("9,9");
  expect(await journals(other.page)).toHaveLength(1);

  await page.close();
  await other.page.reload();
  await expect.poll(() => journals(other.page)).toEqual([]);
  expect((await listed(other.page)).map(({ replay }) => replay)).toEqual([expect.stringContaining("9,9")]);
});

test("the browser is asked to keep the storage only once something has been made", async ({ lab, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.hasAsked = true);
  });
  await paint(lab);
  await saved(lab);
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
  await dab(lab, [5, 5]);
  await page.waitForFunction(() => window.hasAsked);
  const databases = await page.evaluate(() => indexedDB.databases());
  expect(databases.map(({ name }) => name)).not.toContain("pastlife");
});

test("painting is stored after every connection has died without a word", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...args) {
      connections.add(this);
      return transaction.apply(this, args);
    };
  });
  await paint(lab, [5, 5]);
  await saved(lab);
  await page.evaluate(() => {
    for (const connection of connections) connection.close();
  });
  await dab(lab, [9, 9]);
  await expect.poll(async () => (await listed(page))[0].replay).toContain("9,9");
});

test("an open page lets another delete the database, and then stores its painting again", async ({ lab, page }) => {
  await paint(lab, [5, 5]);
  await saved(lab);
  await page.evaluate(() => {
    indexedDB.deleteDatabase("pastlife-boards").addEventListener("success", () => (window.isDeleted = true));
  });
  await page.waitForFunction(() => window.isDeleted);
  await dab(lab, [9, 9]);
  await expect.poll(async () => (await listed(page)).at(0)?.replay).toMatch(/5,5.*9,9/);
});

test("a picture that cannot be made costs neither the engine nor the edit that it showed", async ({ lab, page }) => {
  await paint(lab, [5, 5]);
  await saved(lab);
  await page.workers()[0].evaluate(() => {
    const real = createImageBitmap;
    self.createImageBitmap = () => {
      self.createImageBitmap = real;
      return Promise.reject(new DOMException("No memory", "InvalidStateError"));
    };
  });
  await dab(lab, [9, 9]);
  await expect.poll(async () => (await listed(page))[0].replay).toContain("9,9");
  await expect(lab.button("Try again")).toHaveCount(0);
  await dab(lab, [13, 13]);
  await lab.shows(reference(await lab.call("snapshot")));
});
