import { audit } from "../support/audit.mjs";
import { expect, reference, test } from "../support/fixtures.mjs";
import { readGif } from "../support/pictures.mjs";

const SMALL = { experiment: "015", field: { width: 40, height: 40 } };

/** Opens a board whose twin has not rewound since Step 5, at Step 12. Returns how many cells differ there. */
async function compare(lab) {
  await lab.open("015");
  await lab.load(SMALL);
  await lab.call("step", 5);
  await lab.study("Compare");
  await lab.button("Make a twin").click();
  await lab.call("step", 7);
  const twin = reference(SMALL, 5);
  twin.setRules({ reverse: [] });
  twin.step(7);
  return twin.difference(reference(SMALL, 12));
}

test("a twin steps with the board, is inspected with it, and goes away again", async ({ lab, page }) => {
  const differing = await compare(lab);
  await expect(page.getByText(`${differing} cells differ`)).toBeVisible();
  await expect(page.locator(".panes p")).toHaveText(["Original", "Twin: No rewinding"]);

  const { width, height } = await lab.canvas.boundingBox();
  await lab.canvas.click({ position: { x: width - height / 80, y: height / 80 } });
  await expect(page.locator(".inspector .state")).toHaveText([/^\(39, 0\)/, /^\(39, 0\)/]);
  await audit(page);

  await page.getByRole("switch", { name: "One board" }).click();
  await expect(page.locator(".legend .name").last()).toHaveText("Only in the twin");
  await lab.button("Stop comparing").click();
  await expect(page.locator(".panes")).toHaveCount(0);
  await expect(page.locator(".legend .name").last()).toHaveText("Oldest entry");
  await lab.matches(reference(SMALL, 12));
});

test("a comparison is in its link, its embed and its GIF", async ({ lab, page, site }) => {
  const differing = await compare(lab);
  await lab.tab("Share");
  await page.getByRole("spinbutton", { name: "Pixels for a cell" }).fill("1");
  await page.getByRole("spinbutton", { name: "Steps in the GIF" }).fill("2");
  const [frame] = readGif(await lab.download("Save GIF"));
  expect([frame.width, frame.height]).toEqual([81, 40]);

  await lab.button("Copy link").click();
  await expect.poll(() => lab.clipboard()).toContain("#");
  const link = await lab.clipboard();
  await page.goto(`${site.url}embed/${new URL(link).hash}`);
  await expect(page.locator(".panes p")).toHaveText(["Original", "Twin: No rewinding"]);
  await page.goto(link);
  await lab.study("Compare");
  await expect(page.getByText(`${differing} cells differ`)).toBeVisible();
});

test("both boards are in view on a small phone", async ({ lab, page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await compare(lab);
  await expect(lab.canvas).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".panes p")).toHaveCount(2);
  expect((await lab.canvas.boundingBox()).width).toBeGreaterThan(300);
});
