// Each failure has a message and a way on.
import { expect, opening, reference, test } from "../support/fixtures.mjs";
import { saved } from "../support/storage.mjs";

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
    await lab.load({ experiment: "015" });
    await lab.call("step", 3);
    await expect(page.locator(".toast")).toContainText("not letting Pastlife keep your board");
    await lab.call("step", 3);
    await lab.shows(reference({ experiment: "015" }, 6));
  });
}

test("a worker that dies gives a message, and the last board comes back", async ({ lab, page }) => {
  await lab.open("027");
  await lab.load({ experiment: "015" });
  await lab.call("step", 42);
  await saved(lab);
  await page.workers()[0].evaluate(() => setTimeout(() => self.close()));
  await expect(page.getByRole("alert")).toContainText("engine has stopped");
  await lab.button("Try again").click();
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
  await lab.openInColor("027");
  await lab.call("step", 7);
  await lab.tab("Start");
  await page.getByRole("combobox", { name: "Size" }).selectOption("4096");
  await expect(page.getByRole("alert")).toContainText("not enough memory");
  await expect(page.getByRole("combobox", { name: "Size" })).toHaveValue("160");
  await lab.call("step", 1);
  await lab.shows(reference(opening("027"), 8));
});

test.describe(() => {
  test.use({ tolerated: /Failed to load resource/ });

  test("if the engine does not arrive, Try again brings the board back", async ({ lab, page, context }) => {
    await lab.open("015");
    await lab.load({ experiment: "015", seed: 8 });
    await lab.call("step", 4);
    await saved(lab);
    await context.route("**/pastlife-engine-*.wasm", (route) => route.abort());
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await context.unrouteAll();
    await lab.button("Try again").click();
    await lab.shows(reference({ experiment: "015", seed: 8 }, 4));
  });
});

test("a browser without SIMD is told which ones have it", async ({ page, site }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(`${site.url}experiments/015/`);
  await expect(page.getByRole("alert")).toContainText("lacks WebAssembly SIMD, which Pastlife needs. Chrome 108");
});
