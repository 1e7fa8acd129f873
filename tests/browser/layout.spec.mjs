// The layout's rules at every size, with a finger.
import { audit } from "../support/audit.mjs";
import { expect, reference, test } from "../support/fixtures.mjs";
import { pointOf, swipe, touchScreen } from "../support/touch.mjs";

const SIZES = [
  [320, 480],
  [360, 640],
  [390, 664],
  [740, 360],
  [692, 360],
  [1024, 768],
  [1280, 620],
  [1920, 1080],
];
const EMPTY = { experiment: "015", start: { id: "empty" } };

async function expectEssentialsInView(lab, tool) {
  const essentials = [lab.canvas, lab.clock, lab.button("Play"), lab.button("Step"), lab.button(tool)];
  for (const part of essentials) await expect(part).toBeInViewport({ ratio: 0.999 });
  const overflow = await lab.page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    const panels = [...document.querySelector("past-life").shadowRoot.querySelectorAll(".panel")];
    return Math.max(
      scrollWidth - clientWidth,
      scrollHeight - clientHeight,
      ...panels.map((panel) => panel.scrollWidth - panel.clientWidth),
    );
  });
  expect(overflow).toBe(0);
}

/** The controls on show that are too small for a finger. */
function smallTargets(page) {
  return page.locator("button, select, input, summary, textarea, nav > a").evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { width, height } = (
          control.type === "checkbox" ? control.parentElement : control
        ).getBoundingClientRect();
        return control.checkVisibility() && Math.min(width, height) < 43.5;
      })
      .map((control) => control.outerHTML),
  );
}

/** Swipes up or down from near the end of each slider on show, and expects it to scroll and keep its value. */
async function swipeAcrossSliders(page) {
  const sliders = await page.getByRole("slider").all();
  for (const slider of sliders) {
    const isScrolled = await slider.evaluate((slider) => {
      slider.scrollIntoView({ block: "center" });
      return scrollY + (slider.closest(".panel")?.scrollTop ?? 0) > 0;
    });
    const [value, [x, y]] = [await slider.inputValue(), await pointOf(slider, 0.8)];
    await swipe(page, [[x, y]], [[x + 6, isScrolled ? y + 40 : y - 40]]);
    expect(await slider.inputValue()).toBe(value);
    if (isScrolled) await expect.poll(async () => (await pointOf(slider))[1]).toBeGreaterThan(y);
  }
  return sliders.length;
}

for (const [width, height] of SIZES) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use(touchScreen(width, height));

    test("the board, its Step, Play, Step and the tool stay in view, and no swipe changes a value", async ({
      lab,
      page,
    }) => {
      await lab.open("027");
      const configuration = { experiment: "027", rules: { settlementCode: "01".repeat(32) } };
      await lab.load(configuration);
      await lab.call("step", 30);
      let sliders = 0;
      for (const tab of await page.getByRole("tab").all()) {
        await tab.tap();
        await expect(page.locator(".loading")).toHaveCount(0);
        await expectEssentialsInView(lab, "Inspect cell");
        expect(await smallTargets(page)).toEqual([]);
        if (/Board|Rules/.test(await tab.textContent())) sliders += await swipeAcrossSliders(page);
      }
      expect(sliders).toBeGreaterThanOrEqual(9);
      await lab.matches(reference(configuration, 30));
      await expect(page.locator(".rate")).toHaveText("20 Steps/s");
    });

    test("a tap explains a cell at once, a finger draws, and axe finds nothing", async ({ lab, page }) => {
      await lab.open("015");
      await lab.call("step", 40);
      await lab.tab("Start");
      await lab.canvas.tap();
      await expect(page.locator(".forecast")).toBeInViewport({ ratio: 0.999 });
      await expectEssentialsInView(lab, "Inspect cell");
      await audit(page);

      await lab.load(EMPTY);
      await lab.button("Draw").tap();
      await expect(lab.button("Alive")).toBeInViewport({ ratio: 0.999 });
      await swipe(page, [await lab.point([80, 120])], [await lab.point([80, 40])]);
      await expect.poll(async () => Math.abs((await lab.call("stats")).alive - 81)).toBeLessThan(2);
      await expectEssentialsInView(lab, "Draw");
      expect(await smallTargets(page)).toEqual([]);
    });
  });
}

test.describe("on a phone", () => {
  test.use(touchScreen(360, 640));

  test("a sideways drag or a tap moves a slider", async ({ lab, page }) => {
    await lab.open("015");
    await lab.tab("Rules");
    const slider = page.getByRole("slider", { name: "Maximum rewind steps" });
    const duration = async () => (await lab.configuration()).rules.duration;
    await slider.scrollIntoViewIfNeeded();
    await swipe(page, [await pointOf(slider, 0.4)], [await pointOf(slider, 1)]);
    await expect.poll(duration).toBe(31);
    await slider.tap();
    await expect.poll(duration).toBe(16);
  });

  test("two fingers zoom without painting", async ({ lab, page }) => {
    await lab.open("015");
    await lab.load(EMPTY);
    await lab.draw("Alive");
    const fingers = (spread) => Promise.all([pointOf(lab.canvas, 0.5 - spread), pointOf(lab.canvas, 0.5 + spread)]);
    await swipe(page, await fingers(0.1), await fingers(0.4));
    await expect(lab.button("Fit")).toHaveAttribute("aria-disabled", "false");
    expect((await lab.call("stats")).alive).toBe(0);
  });

  for (const controls of ["transport", "full"]) {
    test(`an embed with controls="${controls}" lets its host scroll, and never scrolls it`, async ({
      lab,
      page,
      site,
    }) => {
      const body = `<!doctype html><meta name="viewport" content="width=device-width">
        <script type="module" src="${site.url}embed.js"></script>
        <body style="margin: 100px 0 900px"><past-life experiment="015" controls="${controls}"></past-life>`;
      site.pages.set("/host.html", { body });
      await page.goto(new URL("/host.html", site.url).href);
      await lab.drawn();
      await lab.call("step", 30);
      await page.touchscreen.tap(...(await pointOf(lab.canvas)));
      if (controls === "full") await expect(page.locator("[aria-live]")).toContainText("Step 30");
      expect(await page.evaluate(() => scrollY)).toBe(0);

      const [x, y] = await pointOf(lab.canvas);
      await swipe(page, [[x, y]], [[x, y - 60]]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
      expect(await swipeAcrossSliders(page)).toBe(2);
      await lab.matches(reference({ experiment: "015" }, 30));
    });
  }
});
