import { writeFile } from "node:fs/promises";
import { audit } from "../support/audit.mjs";
import { expect, reference, test } from "../support/fixtures.mjs";
import { pastlife } from "../support/native.mjs";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const choice = (page, name) => page.getByRole("combobox", { name, exact: true });

test("the example draws the known curve, and a point opens its run", async ({ lab, page }) => {
  test.slow();
  await lab.open("015");
  await lab.study("Sweep");
  await lab.button("Run sweep").click();
  await expect(page.getByText("30 of 30 runs")).toBeVisible({ timeout: 100_000 });
  const points = page.getByRole("group", { name: "Maximum rewind steps" }).getByRole("button");
  await expect(points).toHaveText([/^1: 40\.\d ±/, /^4: 37\./, /^8: 2[34]/, /^12: 11\./, /^20: 4\./, /^31: 2\./]);
  await audit(page);

  await page.locator(".curve .u-over").click({ position: { x: 4, y: 40 } });
  await expect(lab.activity).toHaveText(/Playing/, { timeout: 30_000 });
  await lab.call("pause");
  const configuration = { experiment: "015", field: { width: 128, height: 128 }, seed: 1, rules: { duration: 1 } };
  expect(await lab.generation()).toBeGreaterThanOrEqual(3000);
  await lab.matches(reference(configuration, await lab.generation()));
});

test("two settings give a heat map, and the table that the command gives", async ({ lab, page }) => {
  const configuration = { experiment: "027", field: { width: 70, height: 50 }, start: { densityPercent: 9 } };
  await lab.open("027");
  await lab.load(configuration);
  await lab.study("Sweep");
  await choice(page, "Sweep of").selectOption("This board's start and rules");
  await box(page, "Values").fill("2.5..10:2.5");
  await choice(page, "And vary").selectOption("Settlement code");
  await box(page, "Its values").fill("0, 00, 11");
  for (const [name, text] of Object.entries({ Seeds: "3", Steps: "60", "Average from": "40", Every: "3" })) {
    await box(page, name).fill(text);
  }
  await lab.button("Run sweep").click();
  await expect(page.getByText("36 of 36 runs")).toBeVisible({ timeout: 30_000 });
  await expect(page.locator(".heat button")).toHaveCount(12);
  await audit(page);

  const command =
    "sweep - --vary start.densityPercent=2.5..10:2.5 --vary rules.settlementCode=0,00,11 --seeds 3 --steps 60 --from 40 --every 3";
  expect(String(await lab.download("Download CSV"))).toBe(pastlife(command.split(" "), JSON.stringify(configuration)));

  await page.locator(".heat button").nth(5).click();
  await expect.poll(async () => (await lab.configuration()).rules.settlementCode).toBe("11");
  expect((await lab.configuration()).start.densityPercent).toBe(5);
});

test("a sweep stops at once, and one that is too large gives its command", async ({ lab, page }, testInfo) => {
  await lab.open("015");
  await lab.study("Sweep");
  await box(page, "Seeds").fill("300");
  await lab.button("Run sweep").click();
  await expect(page.getByText("of 1,800 runs")).toBeVisible();
  await lab.button("Stop").click();
  await expect.poll(() => page.workers().length).toBe(1);

  await box(page, "Values").fill("1..40");
  await lab.button("Run sweep").click();
  await expect(page.getByRole("alert")).toHaveText("Maximum rewind steps must be a whole number from 1 to 31, not 32.");

  await box(page, "Values").fill("1..7");
  await lab.button("Run sweep").click();
  await expect(page.getByRole("alert")).toContainText("This sweep has 2,100 runs");
  const file = testInfo.outputPath("configuration.json");
  await writeFile(file, await lab.download("Download its configuration"));
  const words = (await page.getByRole("alert").textContent()).split("pastlife ")[1].replaceAll('"', "").split(" ");
  const firstRun = [...words.map((word) => (word === "configuration.json" ? file : word)), "--shard", "1/2100"];
  expect(pastlife(firstRun)).toMatch(/^rules\.duration,seed,.*\n1,1,65\d\d\..*\n$/);
});

test("a sweep says what it ran, and its results outlast a refusal and a reload", async ({ lab, page }) => {
  await lab.open("015");
  await lab.load({ experiment: "015", field: { width: 30, height: 30 }, start: { id: "glider" } });
  await lab.canvas.press("Enter");
  await lab.study("Sweep");
  await choice(page, "Sweep of").selectOption("This board's start and rules");
  await expect(page.getByText("without your drawing")).toBeVisible();
  await lab.button("Use this board as the start").click();
  await expect(page.getByText("without your drawing")).toHaveCount(0);
  await lab.button("Run sweep").click();
  const results = page.locator("section.sweep");
  await expect(results).toContainText("30 of 30 runs");
  await expect(results).toContainText("Start: your pattern. Field: 30 × 30, toroidal.");
  const table = await lab.download("Download CSV");

  await box(page, "Seeds").fill("5x");
  await lab.button("Run sweep").click();
  await expect(page.getByRole("alert")).toContainText("Seeds must be");
  await box(page, "Seeds").fill("5");
  await choice(page, "Vary").selectOption("Width");
  await box(page, "Values").fill("3");
  await choice(page, "And vary").selectOption("Start");
  await box(page, "Its values").fill("pulsar");
  await lab.button("Run sweep").click();
  await expect(page.getByRole("alert")).toContainText("Pulsar");
  expect(await lab.download("Download CSV")).toEqual(table);

  await page.reload();
  await lab.study("Sweep");
  expect(await lab.download("Download CSV")).toEqual(table);
  await expect(choice(page, "Sweep of")).toHaveValue("This board's start and rules");
});
