// What every browser test has: the built site in a sub-folder of a plain server, and no errors in the console.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { init, Simulation } from "../../dist/pastlife.js";
import { serve } from "./server.mjs";

await init();

export { expect };

/** What the module makes of a configuration after some Steps: the truth that a page is compared with. */
export function reference(configuration, steps = 0) {
  const simulation = Simulation.import(
    typeof configuration === "string" ? configuration : JSON.stringify(configuration),
  );
  simulation.step(steps);
  return simulation;
}

/** The configuration that an experiment's own page opens with. */
export const opening = (experiment) => ({ experiment, ...(experiment === "027" && { start: { id: "frontier" } }) });

/** An experiment page, as a person uses it. */
export class Lab {
  constructor(page, site) {
    Object.assign(this, { page, site, element: page.locator("past-life").first() });
    this.canvas = this.element.locator("canvas").first();
    this.clock = this.element.locator(".clock");
    this.activity = this.element.locator(".activity");
    this.box = page.getByRole("textbox", { name: "Configuration, snapshot" });
  }

  async open(experiment, fragment = "") {
    await this.page.goto(`${this.site.url}experiments/${experiment}/${fragment}`);
    await this.drawn();
  }

  /** Opens a page, and chooses the view whose colors `shows` knows. */
  async openInColor(experiment) {
    await this.open(experiment);
    await this.page.getByRole("combobox", { name: "View" }).selectOption("color");
  }

  async drawn() {
    await expect(this.canvas).toHaveAttribute("width", /\d/);
  }

  /** Calls a method of the element. */
  call(method, ...args) {
    return this.element.evaluate((element, [method, args]) => element[method](...args), [method, args]);
  }

  load(configuration) {
    return this.call("import", JSON.stringify(configuration));
  }

  async configuration() {
    return JSON.parse(await this.call("configuration"));
  }

  generation() {
    return this.element.evaluate((element) => element.generation);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** Opens a section of the Study tab. */
  async study(name) {
    await this.tab("Study");
    await this.button(name).click();
  }

  /** Chooses the Draw tool, with one of its paints. */
  async draw(paint) {
    await this.button("Draw").click();
    await this.button(paint).click();
    await expect(this.button(paint)).toHaveAttribute("aria-pressed", "true");
  }

  /** Presses Stop, unless a fast machine has already finished the search. */
  stopSearch() {
    return this.button(/^(Stop|Find variations)$/).evaluate(
      (button) => button.textContent === "Stop" && button.click(),
    );
  }

  /** Waits until the board is exactly that of a simulation. */
  async matches(simulation) {
    await expect.poll(async () => (await this.call("snapshot")) === simulation.snapshot()).toBe(true);
  }

  /** The middle of a cell in the viewport, while a square field is fitted. */
  async point([x, y], side = 160) {
    const box = await this.canvas.boundingBox();
    return [box.x + ((x + 0.5) * box.width) / side, box.y + ((y + 0.5) * box.height) / side];
  }

  /** The colors that the canvas really has, just inside each cell of a fitted square field. */
  colors(side = 160) {
    return this.canvas.evaluate((canvas, side) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      const edge = (cell) => Math.ceil((cell * canvas.width) / side - 0.5);
      return Array.from(
        { length: side * side },
        (_, cell) => pixels[edge(Math.floor(cell / side)) * canvas.width + edge(cell % side)],
      ).join();
    }, side);
  }

  async shows(simulation) {
    const expected = new Uint32Array(simulation.pixels().buffer).join();
    await expect.poll(async () => (await this.colors(simulation.width)) === expected).toBe(true);
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return readFile(await download.path());
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The engine's memory, in bytes. */
  async memory() {
    const [worker] = this.page.workers();
    return worker.evaluate(async () => (await import(self.location.href)).host.memoryBytes());
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve("dist", { prefix: "/some/folder/" });
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  /** Errors that a test provokes on purpose. */
  tolerated: [/$^/, { option: true }],
  permissions: ["clipboard-read", "clipboard-write"],
  context: async ({ context, tolerated }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error().stack)));
    await use(context);
    expect(errors.filter((error) => !tolerated.test(error))).toEqual([]);
  },
  lab: ({ page, site }, use) => use(new Lab(page, site)),
});
