import { expect, reference, test } from "../support/fixtures.mjs";
import { pastlife } from "../support/native.mjs";

test("a search in the page finds what the command finds, a click opens a find, and Undo returns", async ({
  lab,
  page,
}) => {
  await lab.open("015");
  await lab.call("step", 12);
  await lab.study("Find rules");
  await page.getByRole("combobox", { name: "Look" }).selectOption("Anywhere");
  await page.getByRole("textbox", { name: "Search seed" }).fill("8");
  await lab.button("Find variations").click();
  const tiles = page.locator(".finds .tile");
  await tiles.nth(2).waitFor({ timeout: 60_000 });
  await lab.stopSearch();
  await expect(lab.button("Find variations")).toBeVisible();

  const tried = (await page.locator(".tally").textContent()).split(" ")[0].replace(",", "");
  const native = pastlife(["search", "--seed", "8", "--candidates", tried, "--best", "8"]).trim().split("\n");
  await expect(tiles.locator("> span")).toHaveText(native.map((line) => JSON.parse(line).found.why));
  await expect
    .poll(() =>
      tiles
        .first()
        .locator("past-life")
        .evaluate((preview) => preview.generation),
    )
    .toBeGreaterThan(205);

  await tiles.nth(1).click();
  await expect(lab.activity).toHaveText(/Playing/);
  await lab.call("pause");
  await lab.matches(reference(native[1], await lab.generation()));
  await lab.button("Undo").click();
  await lab.matches(reference({ experiment: "015" }, 12));

  // A pause that follows the click at once comes after all that the click does.
  await lab.element.evaluate((element) => {
    element.shadowRoot.querySelector(".finds .tile").click();
    return element.pause();
  });
  await page.waitForTimeout(300);
  await expect(lab.activity).toHaveText(/Paused/);
});

test("a search keeps what is locked, leaves the board playing, and stops at once", async ({ lab, page }) => {
  // On one worker, the whole search takes far longer than its first find.
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await lab.open("027");
  await lab.study("Find rules");
  await page.getByRole("checkbox", { name: "Settled Life" }).check();
  await lab.call("play");
  await lab.button("Find variations").click();
  await expect(page.getByRole("progressbar", { name: "Search" })).toBeVisible();
  const from = await lab.generation();
  await page.locator(".finds .tile").first().waitFor({ timeout: 60_000 });
  expect(await lab.generation()).toBeGreaterThan(from);
  await lab.button("Stop").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(page.locator(".tally")).toHaveText(/^(\d,)?\d{1,3} tried.*Choose one/);
  const rules = await page
    .locator(".finds past-life")
    .evaluateAll((all) => all.map(({ config }) => JSON.parse(config).rules.life));
  expect(new Set(rules)).toEqual(new Set(["B367/S18"]));
});

test("a mistyped seed leaves the finds, and another experiment clears them", async ({ lab, page }) => {
  await lab.open("015");
  await lab.study("Find rules");
  const [seed, tiles, tally] = [
    page.getByRole("textbox", { name: "Search seed" }),
    page.locator(".finds .tile"),
    page.locator(".tally"),
  ];
  const refuse = async () => {
    await seed.fill("1x");
    await seed.press("Enter");
    await expect(page.getByRole("alert")).toContainText("seed");
  };
  await refuse();
  await expect(tally).toHaveText("");

  await seed.fill("1");
  await seed.press("Enter");
  await tiles.first().waitFor({ timeout: 60_000 });
  await lab.stopSearch();
  await expect(tally).toContainText("Choose one");
  const finds = await tiles.locator("> b").allTextContents();
  await refuse();
  await expect(tiles.locator("> b")).toHaveText(finds);

  await lab.load({ experiment: "027" });
  await expect(tiles).toHaveCount(0);
  await expect(tally).toHaveText("");
});
