// Every example in the docs runs. A block that cannot, such as one with a placeholder, is marked `text`.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect, reference, test } from "../support/fixtures.mjs";
import { PASTLIFE } from "../support/native.mjs";

/** Runs a file in a folder that has the package and the command. */
function runAlone(command, name, code) {
  const cwd = mkdtempSync(join(tmpdir(), "pastlife-docs-"));
  try {
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(resolve("."), join(cwd, "node_modules/pastlife"));
    writeFileSync(join(cwd, name), code);
    const env = { ...process.env, PATH: dirname(resolve(PASTLIFE)) + delimiter + process.env.PATH };
    const printed = execFileSync(command[0], [...command.slice(1), name], {
      cwd,
      env,
      encoding: "utf8",
      stdio: "pipe",
    });
    expect(printed !== "" || readdirSync(cwd).length > 2, "it prints or writes something").toBe(true);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const RUNNERS = {
  json(code) {
    const written = JSON.parse(code);
    const simulation = reference(code);
    if (written.format)
      expect(written).toEqual(JSON.parse(reference({ experiment: written.experiment }).configuration()));
    expect(simulation.generation).toBe(written.replay?.step ?? 0);
  },
  js: (code) => runAlone(["node"], "example.mjs", code),
  sh(code) {
    test.skip(code.includes("| parallel") && !process.env.PASTLIFE_PARALLEL, "GNU parallel is not installed");
    runAlone(["bash", "-eo", "pipefail"], "example.sh", code);
  },
  async html(code, page, site) {
    site.pages.set("/example.html", {
      body: `<!doctype html>${code.replaceAll("https://example.org/pastlife/", site.url)}`,
    });
    await page.goto(new URL("/example.html", site.url).href);
    const element = (code.includes("<iframe") ? page.frameLocator("iframe") : page).locator("past-life");
    await expect.poll(() => element.evaluate(({ playing, generation }) => playing && generation > 0)).toBe(true);
  },
};

for (const file of [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
]) {
  const blocks = [...readFileSync(file, "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms)].filter(
    ([, language]) => language !== "text",
  );
  for (const [place, [, language, code]] of blocks.entries()) {
    test(`${file}: example ${place + 1} (${language})`, ({ page, site }) => RUNNERS[language](code, page, site));
  }
}
