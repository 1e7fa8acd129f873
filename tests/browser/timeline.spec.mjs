import { expect, opening, reference, test } from "../support/fixtures.mjs";
import { enlarged, readGif, readPng } from "../support/pictures.mjs";

const goTo = async (page, step) => {
  await page.getByRole("textbox", { name: "Step number" }).fill(step);
  await page.getByRole("button", { name: "Go to Step" }).click();
};

test("Step back, the scrubber and Go to Step reach the past exactly, and an edit there starts a new future", async ({
  lab,
  page,
}) => {
  await lab.open("027");
  const expected = reference(opening("027"), 30);
  await lab.call("step", 30);
  await lab.canvas.press("Enter");
  expected.paint("alive", [[80, 80]]);
  await lab.study("Chart");
  const scrubber = page.getByRole("slider", { name: "Timeline" });
  for (const [use, step] of [
    [() => goTo(page, "2,000"), 2000],
    [() => lab.button("Step back").click(), 1999],
    [() => scrubber.fill("12"), 12],
    [() => scrubber.fill("700"), 700],
  ]) {
    await use();
    expected.seek(step);
    await lab.matches(expected);
  }
  await lab.canvas.press("Enter");
  await expect(scrubber).toHaveAttribute("max", "700");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(scrubber).toHaveAttribute("max", "2000");
  await lab.matches(expected);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(scrubber).toHaveAttribute("max", "700");
  await goTo(page, "-4");
  await expect(page.getByRole("alert")).toContainText("The Step must be a whole number from 0");
});

test("Undo and Redo cover Reset", async ({ lab }) => {
  await lab.open("015");
  await lab.call("step", 77);
  for (const [name, step] of [
    ["Reset", 0],
    ["Undo", 77],
    ["Redo", 0],
  ]) {
    await lab.button(name).click();
    await lab.shows(reference({ experiment: "015" }, step));
  }
});

test("a long jump shows progress and can be cancelled", async ({ lab, page }) => {
  await lab.open("015");
  await lab.study("Chart");
  await goTo(page, "900000000");
  await expect(page.getByRole("progressbar", { name: "Going to Step 900,000,000" })).toBeVisible();
  await lab.button("Cancel").click();
  await expect(lab.activity).toHaveText(/Paused/);
  await lab.shows(reference({ experiment: "015" }, await lab.generation()));
});

test("the chart has the legend's colors, goes where it is clicked, and exports true numbers", async ({ lab, page }) => {
  await lab.open("015");
  await lab.call("step", 1000);
  await lab.study("Chart");
  const hasViolet = () =>
    page
      .locator(".chart canvas")
      .evaluate((canvas) =>
        new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(
          0xffff8bb9,
        ),
      );
  await expect.poll(hasViolet).toBe(true);
  await page.getByRole("group", { name: "Series" }).getByRole("button", { name: "Rewinding" }).click();
  await expect.poll(hasViolet).toBe(false);

  const [header, ...rows] = String(await lab.download("Export CSV"))
    .trim()
    .split("\n");
  expect([header, rows.length > 30]).toEqual(["step,alive,rewinding,condition,duration,oldest", true]);
  const expected = reference({ experiment: "015" });
  for (const row of rows) {
    expected.seek(Number.parseInt(row, 10));
    expect(row).toBe([expected.generation, ...Object.values(expected.stats())].join());
  }
  await page.locator(".u-over").click();
  await expect.poll(async () => Math.abs((await lab.generation()) - 500)).toBeLessThan(20);
});

test("the outcome is reported, and play can pause at it", async ({ lab, page }) => {
  await lab.open("015");
  await lab.load({ experiment: "015", start: { id: "glider" }, rules: { reverse: [] } });
  await lab.study("Chart");
  await page.getByRole("switch", { name: "Pause when it dies out or settles" }).click();
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await lab.button("Play").click();
  await expect(page.locator(".outcome")).toHaveText(/^Repeats every 640 Steps from Step [\d,]+$/);
  await expect(lab.activity).toHaveText(/Paused/);

  await lab.load({ experiment: "027", field: { topology: "bounded" }, start: { text: "o!" } });
  await lab.call("step", 300);
  await expect(page.locator(".outcome")).toHaveText(/^Nothing has moved since Step \d+$/);
  await lab.button("Pause there").click();
  await expect.poll(async () => (await lab.call("stats")).moved).toBe(1);
  await lab.call("step", 1);
  expect((await lab.call("stats")).moved).toBe(0);
});

test("a PNG and a GIF have the right pixels, can be cancelled, and leave the board alone", async ({ lab, page }) => {
  await lab.openInColor("027");
  await lab.call("step", 8);
  await lab.tab("Share & reproduce");
  const field = (name, value) => page.getByRole("spinbutton", { name }).fill(value);
  await field("Pixels for a cell", "2");
  await field("Steps in the GIF", "3");
  const expected = [8, 9, 10, 11].map((step) => enlarged(reference(opening("027"), step), 2));
  const same = (a, b) => a.width === b.width && Buffer.from(a.pixels).equals(Buffer.from(b.pixels));
  expect(same(readPng(await lab.download("Save PNG")), expected[0])).toBe(true);
  expect(readGif(await lab.download("Save GIF")).map((frame, place) => same(frame, expected[place]))).toEqual([
    true,
    true,
    true,
    true,
  ]);

  await field("Pixels for a cell", "6");
  await field("Steps in the GIF", "2000");
  await lab.button("Save GIF").click();
  await expect(page.getByRole("progressbar", { name: "GIF" })).toHaveAttribute("value", /0\.\d/);
  await lab.button("Cancel GIF").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await field("Pixels for a cell", "99");
  await lab.button("Save PNG").click();
  await expect(page.getByRole("alert")).toContainText("from 1 to 51");
  await lab.matches(reference(opening("027"), 8));
});
