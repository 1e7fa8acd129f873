// The package, installed from its tarball in an empty folder, and used by the small apps in tests/apps.
// PASTLIFE_PACKAGE names another source, such as a git URL.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { build, createServer } from "vite";
import webpack from "webpack";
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
  for (const name of ["react", "react-dom"]) {
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name), "junction");
  }
  cpSync("tests/apps", folder, { recursive: true });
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

test("a server imports the element, and renders its tag with React", () => {
  expect(run("node", "server/render.js")).toBe('<past-life experiment="27" controls="full"></past-life>\n');
});

/** Each app shows 027 with the full controls, and uses the module to set its title. */
async function checkApp(lab, url) {
  await lab.page.goto(url);
  await expect(lab.page).toHaveTitle("3 alive");
  await lab.call("step", 5);
  await lab.shows(reference({ experiment: "027" }, 5));
  await lab.tab("Start");
  const thumbnail = lab.element.locator(".tile img").first();
  await expect.poll(() => thumbnail.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await lab.tab("Share & reproduce");
  expect((await lab.download("Save PNG")).length).toBeGreaterThan(100);
  await expect(lab.page.locator('a[href^="file:"]')).toHaveCount(0);
}

/** The React app also has a board whose `config` is a new object at every render. */
async function checkReactApp(lab, url) {
  await checkApp(lab, url);
  const seeded = lab.page.locator("#seeded");
  const snapshot = () => seeded.evaluate((element) => element.snapshot());
  await seeded.evaluate((element) => element.step(7));
  await expect(lab.page.locator("output")).toHaveText("Step 7");
  expect(await snapshot()).toBe(reference({ experiment: "015", seed: 1 }, 7).snapshot());
  await lab.button("Next seed").click();
  await expect(lab.page.locator("output")).toHaveText("Step 0");
  expect(await snapshot()).toBe(reference({ experiment: "015", seed: 2 }).snapshot());
}

test("a React app that Vite builds uses the element", async ({ lab }) => {
  await build({ root: join(folder, "react"), logLevel: "error" });
  const server = await serve(join(folder, "react/dist"));
  await checkReactApp(lab, server.url).finally(server.close);
});

test("so does the same app under Vite's development server", async ({ lab }) => {
  const server = await createServer({
    root: join(folder, "react"),
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0, fs: { allow: [folder] } },
  });
  await server.listen();
  await checkReactApp(lab, server.resolvedUrls.local[0]).finally(() => server.close());
});

test("an app that webpack builds uses the element, with no warning", async ({ lab }) => {
  const app = join(folder, "webpack");
  const stats = await promisify(webpack)({
    mode: "production",
    context: app,
    entry: "./main.js",
    output: { path: join(app, "dist") },
    optimization: { minimize: false },
    performance: false,
  });
  expect(stats.toString("errors-warnings")).toMatch(/^(webpack compiled successfully)?$/);
  const server = await serve(app);
  await checkApp(lab, server.url).finally(server.close);
});

test("the packaged site runs", async ({ lab }) => {
  lab.site = await serve(join(folder, "node_modules/pastlife/dist"));
  await lab.open("015");
  await lab.call("step", 5);
  await lab.shows(reference({ experiment: "015" }, 5)).finally(lab.site.close);
});
