// What a page has kept in the browser.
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
    const row = (await element.store.rows()).find(({ id }) => id === element.driver.storedId);
    return element.driver.settled && row?.step === element.generation;
  };
  await expect.poll(() => lab.element.evaluate(isStored)).toBe(true);
}
