import { expect, test } from "../support/fixtures.mjs";

test("keys work on a Cyrillic layout, and follow the letters on another Latin one", async ({ lab, page }) => {
  await lab.open("015");
  const session = await page.context().newCDPSession(page);
  const CONTROL = 2;
  for (const [key, code, modifiers, step] of [
    ["ы", "KeyS", 0, 1],
    ["ы", "KeyS", 0, 2],
    ["и", "KeyB", 0, 1],
    ["o", "KeyS", 0, 1],
    ["s", "Semicolon", 0, 2],
  ]) {
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
    await lab.call("pause");
    expect(await lab.generation()).toBe(step);
  }
  await lab.call("reset");
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "я", code: "KeyZ", modifiers: CONTROL });
  await expect.poll(() => lab.generation()).toBe(2);
});

test("a dropdown keeps its letters", async ({ lab, page }) => {
  await lab.open("015");
  await lab.tab("Start");
  await page.getByRole("combobox", { name: "Topology" }).press("b");
  await expect(lab.activity).toHaveText("Paused · Bounded");
});

test("single-letter keys can be turned off for good, and Space on the board still plays", async ({ lab, page }) => {
  await lab.open("015");
  await page.getByText("Keys", { exact: true }).click();
  await page.getByRole("switch", { name: "Single-letter keys" }).click();
  await lab.open("015");
  await lab.canvas.press("s");
  await lab.call("pause");
  expect(await lab.generation()).toBe(0);
  for (const activity of [/Playing/, /Paused/]) {
    await lab.canvas.press("Space");
    await expect(lab.activity).toHaveText(activity);
  }
});
