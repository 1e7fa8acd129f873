// The element in other people's layouts and colors, and the iframe at any size.
import axe from "axe-core";
import { expect } from "../support/fixtures.mjs";
import { test } from "../support/guest.mjs";

const PARENTS = {
  flex: (element) => `<div style="display: flex">${element}</div>`,
  "flex beside text": (element) => `<div style="display: flex"><p>Some words</p>${element}</div>`,
  "centered flex column": (element) =>
    `<div style="display: flex; flex-flow: column; align-items: center">${element}</div>`,
  "centered grid": (element) => `<div style="display: grid; place-items: center">${element}</div>`,
  float: (element) =>
    `<div style="display: flow-root"><figure style="float: right; margin: 0">${element}</figure></div>`,
  table: (element) => `<table><tr><td>${element}</td></tr></table>`,
  dialog: (element) => `<dialog open style="position: static">${element}</dialog>`,
};

/** The names of the element's buttons, sliders and links that reach outside it. */
function partsThatStickOut(element) {
  return element.evaluate((host) => {
    const outer = host.getBoundingClientRect();
    const sticksOut = (part) => {
      const { left, right, bottom, width } = part.getBoundingClientRect();
      return width > 0 && (left < outer.left - 1 || right > outer.right + 1 || bottom > outer.bottom + 1);
    };
    const parts = [...host.shadowRoot.querySelectorAll("canvas, button, input, a, .clock")];
    return parts.filter(sticksOut).map((part) => part.textContent.trim() || part.localName);
  });
}

for (const width of [360, 1200]) {
  for (const controls of ["none", "transport", "full"]) {
    test(`with controls="${controls}" the board has room in any parent, on a page of ${width} px`, async ({
      page,
      visit,
    }) => {
      await page.setViewportSize({ width, height: 800 });
      const parents = Object.entries(PARENTS);
      await visit(
        parents.map(([name, wrap]) => wrap(`<past-life title="${name}" controls="${controls}"></past-life>`)).join(""),
      );
      for (const [name] of parents) {
        const element = page.locator(`past-life[title="${name}"]`);
        await element.evaluate((element) => element.pause());
        const board = await element.locator("canvas").first().boundingBox();
        expect(Math.min(board.width, board.height), name).toBeGreaterThan(200);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  }
}

test("nothing sticks out of a narrow element, or of one that is given a height", async ({ lab, visit }) => {
  for (const style of ["width: 300px", "width: 240px", "width: 180px", "height: 420px"]) {
    await visit(`<past-life style="${style}"></past-life>`);
    await lab.drawn();
    expect(await partsThatStickOut(lab.element), style).toEqual([]);
  }
});

test("the board alone takes the shape that the page gives it", async ({ lab, visit }) => {
  await visit('<past-life controls="none" style="width: 600px; aspect-ratio: 3"></past-life>');
  await lab.drawn();
  expect(await lab.canvas.boundingBox()).toMatchObject({ width: 600, height: 200 });
});

for (const [width, height, leastBoard] of [
  [560, 315, 280],
  [300, 150, 120],
  [300, 300, 120],
  [360, 480, 240],
  [480, 780, 440],
  [1000, 560, 500],
]) {
  test(`an iframe of ${width} × ${height} shows the board, its buttons and its link`, async ({ lab, page, site }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`${site.url}embed/?experiment=027`);
    await lab.drawn();
    const board = await lab.canvas.boundingBox();
    expect(Math.min(board.width, board.height)).toBeGreaterThan(leastBoard);
    for (const part of [lab.button("Play"), lab.button("Reset"), page.getByRole("link")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await partsThatStickOut(lab.element)).toEqual([]);
  });
}

const OWN_LIGHT_COLORS = `--past-life-background: #fff; --past-life-surface: #f6f6f6; --past-life-text: #111;
  --past-life-muted: #555; --past-life-border: #ccc; --past-life-accent: #0645ad; --past-life-on-accent: #fff`;

for (const [theme, attributes] of [
  ["the dark theme", ""],
  ["the light theme", 'theme="light"'],
  ["a page's own light colors", `style="${OWN_LIGHT_COLORS}"`],
]) {
  test(`text, errors and checkboxes can be read in ${theme}`, async ({ lab, page, visit }) => {
    await visit(`<past-life experiment="027" controls="full" ${attributes}></past-life>
      <past-life ${attributes}></past-life><past-life config="{" ${attributes}></past-life>`);
    for (const element of await page.locator("past-life").all()) await element.scrollIntoViewIfNeeded();
    await expect(lab.button("Try again")).toBeVisible();
    await lab.tab("Share & reproduce");
    await lab.box.fill("{");
    await lab.button("Import").click();
    await expect(lab.element.getByRole("alert")).toBeVisible();

    await page.evaluate(axe.source);
    const checkContrast = async () => {
      const { violations, passes } = await page.evaluate(() => axe.run({ runOnly: ["color-contrast"] }));
      expect(violations.flatMap(({ nodes }) => nodes.map(({ html, any }) => `${html}: ${any[0].message}`))).toEqual([]);
      expect(passes[0].nodes.length).toBeGreaterThan(10);
    };
    await checkContrast();
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await checkContrast();
    }

    // axe does not look at checkboxes. An empty one has the background's color, in an outline of the muted text's.
    const colors = await lab.element.evaluate(({ shadowRoot }) => {
      const root = shadowRoot.querySelector(".root");
      const box = root.appendChild(Object.assign(document.createElement("input"), { type: "checkbox" }));
      const sample = root.appendChild(document.createElement("i"));
      sample.style.cssText = "background: var(--ground); border: solid var(--muted)";
      return [box, sample].map((part) => [getComputedStyle(part).backgroundColor, getComputedStyle(part).borderColor]);
    });
    expect(colors[0]).toEqual(colors[1]);
  });
}

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 780 } });

  test("on a phone, a tap on the full board neither scrolls the host nor covers its menu", async ({
    lab,
    page,
    visit,
  }) => {
    await visit(`<nav style="position: sticky; top: 0; z-index: 1; height: 50px; background: #eee">Menu</nav>
      <past-life controls="full"></past-life><div style="height: 3000px"></div>`);
    await lab.drawn();
    await lab.canvas.tap();
    await expect(lab.element.locator(".inspector")).toBeVisible();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.evaluate(() => scrollTo(0, 200));
    expect(await page.evaluate(() => document.elementFromPoint(195, 25).localName)).toBe("nav");
  });
});
