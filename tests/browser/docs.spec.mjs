// Every HTML example in the docs plays. tests/node/docs.test.mjs runs the others.
import { EXAMPLES } from "../support/examples.mjs";
import { expect, test } from "../support/fixtures.mjs";

for (const { name, code } of EXAMPLES.filter(({ language }) => language === "html")) {
  test(name, async ({ page, site }) => {
    site.pages.set("/example.html", {
      body: `<!doctype html>${code.replaceAll("https://example.org/pastlife/", site.url)}`,
    });
    await page.goto(new URL("/example.html", site.url).href);
    const element = (code.includes("<iframe") ? page.frameLocator("iframe") : page).locator("past-life");
    await expect.poll(() => element.evaluate(({ playing, generation }) => playing && generation > 0)).toBe(true);
  });
}
