// Collide: from a spaceship to an eater at work, and back.
import { audit } from "../support/audit.mjs";
import { expect, reference, test } from "../support/fixtures.mjs";
import { SPACESHIP } from "../support/objects.mjs";
import { touchScreen } from "../support/touch.mjs";

const alive = (lab) => lab.element.evaluate(async (element) => (await element.stats()).alive);

/** Collides the spaceship with a block, and watches an eater. `press` is a click or a tap. */
async function watchAnEater(lab, page, press) {
  const dialog = page.getByRole("dialog", { name: "Collide" });
  await dialog.getByRole("button", { name: "Block", exact: true })[press]();
  await expect(dialog).toContainText("Choose one to open it.", { timeout: 60_000 });
  const first = dialog.getByRole("list", { name: "Collisions" }).getByRole("button").first();
  await expect(first).toHaveText(/Eater\s*Leaves a block/);
  await audit(page);
  await first[press]();
  await expect(lab.button("Others")).toBeVisible();
  expect(await lab.generation()).toBe(0);
  expect(await alive(lab)).toBeGreaterThan(4);
  await lab.button("Play")[press]();
  await expect.poll(() => alive(lab)).toBe(4);
  await lab.call("pause");
  expect(reference(await lab.call("snapshot")).identify().code).toBe("xs4_33");
  await lab.button("Others")[press]();
  await expect(first).toHaveText(/Eater/);
  await lab.button("Close")[press]();
}

test("Identify leads to an eater, and Undo brings the board back", async ({ lab, page }) => {
  const board = reference(SPACESHIP);
  await lab.open("015", board.linkToStep());
  await lab.matches(board);
  await lab.button("Select").click();
  await lab.button("Select all").click();
  await lab.button("Identify").click();
  await lab.button("Collide it with… (Slant spaceship)").click();
  await watchAnEater(lab, page, "click");
  await lab.button("Undo").click();
  await lab.matches(board);
});

test.describe("by touch", () => {
  test.use(touchScreen(375, 553));

  test("the library leads to an eater", async ({ lab, page }) => {
    await lab.open("015");
    await lab.tab("Start");
    await lab.button("Collide it with… (Period-3 spaceship)").tap();
    await watchAnEater(lab, page, "tap");
  });
});

test("the field guide's table opens a collision that does what its column says", async ({ lab, page, site }) => {
  await page.goto(`${site.url}objects/#collisions`);
  const table = page.getByRole("table", { name: "Collisions of the period-3 spaceship" });
  await table.getByRole("row", { name: "Blinker" }).getByRole("link").click();
  await lab.drawn();
  expect(reference(await lab.call("snapshot")).identify().sentence).toContain("a slant spaceship and two blocks");
});
