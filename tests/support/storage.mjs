// What a page has kept in the browser.
import { expect } from "@playwright/test";

/** The records in the page's storage. */
export const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("pastlife"));
    const records = await done(database.transaction("boards").objectStore("boards").getAll());
    return Promise.all(records.map(async ({ step, document }) => ({ step, text: await document.text() })));
  });

/** Waits until storage holds `count` boards at this Step. */
export async function saved(lab, step, count = 1) {
  await expect.poll(() => lab.page.evaluate(() => history.state?.board)).toBeTruthy();
  await expect.poll(async () => (await stored(lab.page)).filter((record) => record.step === step)).toHaveLength(count);
}
