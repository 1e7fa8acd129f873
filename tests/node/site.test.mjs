// The built site, as files.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const SITE = pathToFileURL("dist/").href;
const read = (url) => readFileSync(url.pathname.endsWith("/") ? new URL("index.html", url) : url, "utf8");

test("only the documented scripts have no hash in their names", () => {
  const fixed = readdirSync("dist").filter((name) => /(?<!-\w{8})\.(js|css|wasm)$/.test(name));
  assert.deepEqual(fixed, ["embed-server.js", "embed.js", "pastlife.js"]);
});

for (const path of readdirSync("dist", { recursive: true }).filter((path) => path.endsWith(".html"))) {
  test(`${path} describes itself, and has no broken link`, () => {
    const page = new URL(path, SITE);
    const html = read(page).replace(/<(pre|code)\b.*?<\/\1>/gs, "");
    assert.match(html, /<meta name="description" content="[^"]*\w{3,} /);
    for (const [, link] of html.matchAll(/ (?:href|src|property="og:image" content)="([^"]*)"/g)) {
      if (/^https:\/\/(100gol|conwaylife)\.com\//.test(link)) continue;
      const url = new URL(link.replace(process.env.PASTLIFE_SITE_URL || SITE, SITE), page);
      assert.ok(url.href.startsWith(SITE), `${link} leaves the site`);
      const [target, anchor] = [read(url), url.hash.slice(1)];
      if (anchor && !anchor.startsWith("life=")) assert.ok(target.includes(`id="${anchor}"`), `${link} has no target`);
    }
  });
}
