// The package, installed from its tarball in an empty folder. PASTLIFE_PACKAGE names another source, such as a git URL.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build, createServer } from "vite";
import { expect, reference, test } from "../support/fixtures.mjs";
import { serve } from "../support/server.mjs";

test.describe.configure({ mode: "serial" });

let folder;
const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
const write = (name, text) => writeFileSync(join(folder, name), text);

test.beforeAll(() => {
  test.setTimeout(1_200_000);
  folder = mkdtempSync(join(tmpdir(), "pastlife-package-"));
  write("package.json", '{ "type": "module" }');
  // The site is built already, and other tests are reading it.
  const pack = () => run("npm", "pack", "--ignore-scripts", "--silent", resolve(".")).trim();
  run("npm", "install", "--no-audit", "--no-fund", process.env.PASTLIFE_PACKAGE ?? `./${pack()}`);
  write(
    "index.html",
    '<!doctype html><title>App</title><link rel="icon" href="data:,"><past-life experiment="027" controls="full"></past-life><script type="module" src="main.js"></script>',
  );
  write(
    "main.js",
    `import "pastlife/embed";
    import { init, Simulation } from "pastlife";
    init().then(() => { document.title = Simulation.import("3o!").stats().alive + " alive"; });`,
  );
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("a Node script steps both experiments, and its types check", () => {
  const script = `import { init, png, Simulation } from "pastlife";
    await init();
    for (const experiment of ["015", "027"]) {
      const simulation = Simulation.import(JSON.stringify({ experiment }));
      simulation.step(100);
      console.log([simulation.stats().alive, (await png(simulation)).length > 100].join(" "));
    }`;
  write("script.js", script);
  expect(run("node", "script.js")).toBe(
    ["015", "027"].map((experiment) => `${reference({ experiment }, 100).stats().alive} true\n`).join(""),
  );

  write(
    "typed.ts",
    `${script}
    import "pastlife/embed";
    const generation: number | undefined = document.querySelector("past-life")?.generation;
    // @ts-expect-error
    Simulation.import("").step("1");`,
  );
  run(
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "typed.ts",
  );
});

async function check(lab, url) {
  await lab.page.goto(url);
  await expect(lab.page).toHaveTitle("3 alive");
  await lab.call("step", 5);
  await lab.shows(reference({ experiment: "027" }, 5));
  await lab.tab("Start");
  await expect
    .poll(() =>
      lab.page
        .locator(".tile img")
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
  await lab.tab("Share & reproduce");
  expect((await lab.download("Save PNG")).length).toBeGreaterThan(100);
}

test("a page that Vite builds shows the element", async ({ lab }) => {
  await build({ root: folder, logLevel: "error" });
  const server = await serve(join(folder, "dist"));
  await check(lab, server.url).finally(server.close);
});

test("so does Vite's development server", async ({ lab }) => {
  const server = await createServer({ root: folder, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  await check(lab, server.resolvedUrls.local[0]).finally(() => server.close());
});

test("the packaged site runs", async ({ lab }) => {
  lab.site = await serve(join(folder, "node_modules/pastlife/dist"));
  await lab.open("015");
  await lab.call("step", 5);
  await lab.shows(reference({ experiment: "015" }, 5)).finally(lab.site.close);
});
