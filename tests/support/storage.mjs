// What a page has kept in the browser, and ways to give it something to keep.
import { expect } from "@playwright/test";

/** Every stored board, listed or not, with its texts. */
export const stored = (page) =>
  page.evaluate(async () => {
    const { store } = document.querySelector("past-life");
    return Promise.all((await store.rows()).map(({ id }) => store.read(id)));
  });

export async function listed(page) {
  return (await stored(page)).filter((board) => board?.row.isListed);
}

/** Waits until the board that is open is in the store as it is now. */
export async function saved(lab) {
  const isStored = async (element) => {
    const row = (await element.store.rows()).find(({ id }) => id === element.driver.keeping.storedId);
    return element.driver.settled && row?.step === element.generation;
  };
  await expect.poll(() => lab.element.evaluate(isStored)).toBe(true);
}

export const EMPTY = { experiment: "015", start: { id: "empty" } };

export async function dab(lab, cell) {
  await lab.page.mouse.click(...(await lab.point(cell)));
}

/** Opens an empty board with Alive in hand, and paints some cells. */
export async function paint(lab, ...cells) {
  await lab.open("015");
  await lab.load(EMPTY);
  await lab.draw("Alive");
  for (const cell of cells) await dab(lab, cell);
}

/** Makes the worker take its time over every message, as on a busy phone. */
export function slowWorker(page) {
  return page.workers()[0].evaluate(() => {
    addEventListener("message", () => {
      for (const end = performance.now() + 300; performance.now() < end; );
    });
    const { prototype } = MessagePort;
    const { postMessage } = prototype;
    prototype.postMessage = function (...args) {
      setTimeout(() => postMessage.apply(this, args), 60_000);
    };
  });
}

/** Makes the store refuse, as for lack of room, each value that holds `text`. `window.allowWrites()` ends that. */
export function refuseWrites(page, text = "") {
  return page.evaluate((text) => {
    const { put } = IDBObjectStore.prototype;
    window.allowWrites = () => void Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = function (value, ...key) {
      if (JSON.stringify(value).includes(text)) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, ...key);
    };
  }, text);
}

export const journals = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("pastlife-journal-")));

/** The names in a list of the Start tab. */
export const namesIn = (page, list) => () =>
  page
    .getByRole("list", { name: list })
    .getByRole("textbox")
    .evaluateAll((boxes) => boxes.map((box) => box.value));
