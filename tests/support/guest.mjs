// Fixtures for the element as a guest, on a page from a second origin.
import { test as base } from "./fixtures.mjs";
import { serve } from "./server.mjs";

export const test = base.extend({
  /** Pastlife's files, from a host that lets other origins read them. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  cdn: async ({}, use) => {
    const cdn = await serve("dist", { prefix: "/pastlife/", headers: { "access-control-allow-origin": "*" } });
    await use(cdn);
    cdn.close();
  },
  /** Opens a post with this HTML on another site, which also hosts the files of tests/saved. */
  visit: async ({ page, cdn }, use) => {
    const blog = await serve("tests/saved");
    await use(
      async (
        body,
        { headers, files = {}, script = `<script type="module" src="${cdn.url}embed.js"></script>` } = {},
      ) => {
        const head =
          '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
        blog.pages.set("/post.html", { body: `${head}<title>A post</title>${script}${body}`, headers });
        for (const [name, body] of Object.entries(files)) blog.pages.set(`/${name}`, { body });
        await page.goto(`${blog.url}post.html`);
      },
    );
    blog.close();
  },
});
