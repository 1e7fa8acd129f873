// Work survives a reload, and each failure has a message and a way on.
import { readFileSync } from "node:fs";
import { expect, Lab, reference, test } from "../support/fixtures.mjs";
import { saved, stored } from "../support/storage.mjs";

test("a reload offers each tab its own board, and a new tab the latest", async ({ lab, context, site }) => {
  const tabs = [lab, new Lab(await context.newPage(), site)];
  const snapshots = [];
  for (const [place, tab] of tabs.entries()) {
    await tab.open("027");
    await tab.call("step", 5);
    await tab.canvas.press("Enter");
    await tab.call("step", 10 + place);
    await saved(tab, 15 + place);
    snapshots.push(await tab.call("snapshot"));
  }
  for (const [place, tab] of tabs.entries()) {
    // A reload that ignores the offer loses nothing either.
    await tab.page.reload();
    await expect(tab.button("Restore")).toBeVisible();
    await tab.page.reload();
    await expect(tab.clock).toContainText("Step 0");
    await tab.button("Restore").click();
    await tab.matches(reference(snapshots[place]));
    // A restored board is saved anew, which makes it the latest.
    await saved(tab, 15 + place, 2);
    await tab.page.close();
  }
  const later = new Lab(await context.newPage(), site);
  await later.open("027");
  await expect(later.page.locator(".toast")).toContainText("Your last board, at Step 16, was kept.");
});

test("a board that was not restored can still be reached after other work", async ({ lab, page }) => {
  for (const step of [777, 1]) {
    await lab.open("015");
    await lab.call("step", step);
    await saved(lab, step);
  }
  await lab.tab("Share & reproduce");
  await page.getByText("Boards kept in this browser").click();
  await page.getByRole("button", { name: "Step 777" }).click();
  await lab.matches(reference({ experiment: "015" }, 777));
});

test("a painted board stays kept after a Reset, and any board after a link", async ({ lab, page }) => {
  await lab.open("015");
  await lab.canvas.press("Enter");
  const link = reference({ experiment: "015", seed: 4 }).linkToStep();
  for (const [step, leave] of [
    [7, () => lab.call("reset")],
    [8, () => lab.call("reset")],
    [9, () => lab.call("import", link)],
    [10, () => {}],
  ]) {
    await lab.call("step", step);
    await saved(lab, step);
    await leave();
  }
  expect((await stored(page)).map(({ step }) => step).sort((a, b) => a - b)).toEqual([7, 9, 10]);
});

test("an edit during play is saved without the wait that Steps have", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const real = setTimeout;
    window.setTimeout = (run, delay) => (delay >= 3000 ? 0 : real(run, delay));
  });
  await lab.open("015");
  await lab.draw("Alive");
  await lab.call("play");
  await lab.canvas.click();
  await expect.poll(() => page.evaluate(() => history.state?.board)).toBeTruthy();
  expect((await stored(page))[0].text).toContain('"paint":"alive"');
});

test("a damaged link does not stand in the way of later work", async ({ lab, page }) => {
  await lab.open("015", "#life=abc");
  await lab.call("step", 6);
  await saved(lab, 6);
  await page.reload();
  await expect(lab.button("Restore")).toBeVisible();
});

test("a large field is stored as its log", async ({ lab, page }) => {
  await lab.open("015");
  await lab.load({ experiment: "015", field: { width: 2048, height: 2048 } });
  await lab.call("step", 33);
  await saved(lab, 33);
  expect((await stored(page))[0].text.length).toBeLessThan(1000);
});

test("a board that an earlier release stored is offered back", async ({ lab, page }) => {
  const text = readFileSync("tests/saved/stored-run.json", "utf8");
  await lab.open("027");
  await lab.call("step", 1);
  await saved(lab, 1);
  await page.evaluate(async (text) => {
    const request = indexedDB.open("pastlife");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction("boards", "readwrite");
    transaction
      .objectStore("boards")
      .put({ experiment: "027", step: 30, time: 1, document: new Blob([text]) }, history.state.board);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, text);
  await page.reload();
  await lab.button("Restore").click();
  await lab.matches(reference(text));
});

for (const [state, sabotage] of Object.entries({
  blocked: () => {
    indexedDB.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${state}, the page works and says so`, async ({ lab, page }) => {
    await page.addInitScript(sabotage);
    await lab.open("015");
    await lab.call("step", 3);
    await expect(page.locator(".toast")).toContainText("a reload will lose it");
    await lab.call("step", 3);
    await lab.shows(reference({ experiment: "015" }, 6));
  });
}

test("a worker that dies gives a message, and the last board comes back", async ({ lab, page }) => {
  await lab.open("027");
  await lab.load({ experiment: "015" });
  await lab.call("step", 42);
  await saved(lab, 42);
  await page.workers()[0].evaluate(() => setTimeout(() => self.close()));
  await expect(page.getByRole("alert")).toContainText("engine has stopped");
  await lab.button("Try again").click();
  await lab.button("Restore").click();
  await lab.shows(reference({ experiment: "015" }, 42));
});

test("a seek fails if the worker dies on the way", async ({ lab, page }) => {
  await lab.open("015");
  const outcome = lab.call("seek", 9e8).catch((error) => error.message);
  await expect(lab.activity).toHaveText(/Seeking/);
  await page.workers()[0].evaluate(() => setTimeout(() => self.close()));
  expect(await outcome).toContain("engine has stopped");
});

test("a refused allocation gives a message, and keeps the board", async ({ lab, page, context }) => {
  // This lowers the limit that the wasm file declares for its memory to 64 MB.
  await context.route("**/pastlife-engine-*.wasm", async (route) => {
    const bytes = await (await route.fetch()).body();
    let place = 8;
    const number = () => {
      let value = 0;
      for (let shift = 0; shift === 0 || bytes[place - 1] > 127; shift += 7) value += (bytes[place++] & 127) << shift;
      return value;
    };
    while (bytes[place++] !== 5) {
      const length = number();
      place += length;
    }
    const limited = Buffer.from([5, 1, 1, bytes[place + 3], 0x80, 0x08]);
    await route.fulfill({ body: Buffer.concat([bytes.subarray(0, place), limited, bytes.subarray(place + 4)]) });
  });
  await lab.open("027");
  await lab.call("step", 7);
  await lab.tab("Start");
  await page.getByRole("combobox", { name: "Size" }).selectOption("4096");
  await expect(page.getByRole("alert")).toContainText("not enough memory");
  await expect(page.getByRole("combobox", { name: "Size" })).toHaveValue("160");
  await lab.call("step", 1);
  await lab.shows(reference({ experiment: "027" }, 8));
});

test.describe(() => {
  test.use({ tolerated: /Failed to load resource/ });

  test("a failed download gives a message, and Try again offers the last board", async ({ lab, page, context }) => {
    await lab.open("015");
    await lab.call("step", 4);
    await saved(lab, 4);
    await context.route("**/*.wasm", (route) => route.abort());
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await context.unroute("**/*.wasm");
    await lab.button("Try again").click();
    await lab.button("Restore").click();
    await lab.shows(reference({ experiment: "015" }, 4));
  });
});

test("a browser without SIMD is told which ones have it", async ({ page, site }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(`${site.url}experiments/015/`);
  await expect(page.getByRole("alert")).toContainText("lacks WebAssembly SIMD, which Pastlife needs. Chrome 108");
});
