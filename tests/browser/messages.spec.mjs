// A message goes away when it stops being true.
import { expect, test } from "../support/fixtures.mjs";

test("a search for a cell that found none is forgotten at the next Step or board", async ({ lab, page }) => {
  await lab.open("015");
  for (const change of [() => lab.call("step"), () => lab.load({ experiment: "015" })]) {
    await lab.load({ experiment: "015", start: { id: "empty" } });
    await lab.button("Find a cell about to rewind").click();
    await expect(page.locator(".note")).toBeVisible();
    await change();
    await expect(page.locator(".note")).toHaveCount(0);
  }
});

test("a red border and its message last only while the box holds the refused text", async ({ lab, page }) => {
  await lab.open("015");
  await lab.tab("Start");
  const density = page.getByRole("textbox", { name: "Density %" });
  const waysOn = [
    () => density.press("Escape"),
    () => density.fill("30").then(() => density.blur()),
    () => density.focus().then(() => density.blur()),
    () => lab.call("reset"),
  ];
  for (const wayOn of waysOn) {
    await density.fill("300");
    await density.blur();
    await expect(page.getByRole("alert")).toContainText("Density");
    await expect(density).toHaveValue("300");
    await expect(density).toHaveAttribute("aria-invalid", "true");
    await wayOn();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(density).toHaveValue("30");
    await expect(density).toHaveAttribute("aria-invalid", "false");
  }
});
