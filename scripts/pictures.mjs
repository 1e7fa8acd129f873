// Redraws the pictures in docs/ from the built site: the rules' diagrams, the screenshots and the animation.
import { writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { gif, init, Simulation, slice } from "../dist/pastlife.js";
import { needBrowser } from "./setup.mjs";

await init();

const [CELL, GAP] = [18, 16];

/**
 * Some Steps of a real run side by side, each 5 × 5 about `center`, with a caption under each.
 * @param {string} name
 * @param {Simulation} simulation
 * @param {[number, number]} center
 * @param {number} steps
 * @param {() => string[]} caption
 */
async function diagram(name, simulation, [cx, cy], steps, caption) {
  const [pitch, parts] = [5 * CELL + GAP, /** @type {string[]} */ ([])];
  for (let step = 0; step <= steps; step++, simulation.step()) {
    const [pixels, left] = [simulation.pixels(), GAP + step * pitch];
    for (let place = 0; place < 25; place++) {
      const [column, row] = [place % 5, Math.floor(place / 5)];
      const at = ((cy + row - 2) * simulation.width + cx + column - 2) * 4;
      const fill = `rgb(${pixels.subarray(at, at + 3).join()})`;
      parts.push(
        `<rect x="${left + column * CELL}" y="${GAP + row * CELL}" width="${CELL - 1}" height="${CELL - 1}" fill="${fill}"/>`,
      );
      // As on the board, a released cell that is dead is hollow.
      const cell = simulation.inspect(cx + column - 2, cy + row - 2);
      if ("alive" in cell && !cell.alive && /release|oldest/.test(cell.legend)) {
        const [x, y] = [left + column * CELL + 3, GAP + row * CELL + 3];
        parts.push(`<rect x="${x}" y="${y}" width="${CELL - 7}" height="${CELL - 7}" fill="#0b0f17"/>`);
      }
    }
    parts.push(
      `<rect x="${left + 2 * CELL - 1}" y="${GAP + 2 * CELL - 1}" width="${CELL + 1}" height="${CELL + 1}" fill="none" stroke="#fff" stroke-width="2"/>`,
    );
    for (const [line, text] of caption().entries())
      parts.push(`<text x="${left + 2.5 * CELL}" y="${pitch + 17 + 15 * line}">${text}</text>`);
  }
  const [width, height] = [GAP + (steps + 1) * pitch, pitch + 44];
  const open = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const ground = `<rect width="${width}" height="${height}" rx="8" fill="#1b2331"/>`;
  const text = 'font-family="system-ui, sans-serif" font-size="11" text-anchor="middle" fill="#e4e9f1"';
  await writeFile(`docs/diagrams/${name}.svg`, `${open} ${text}>${ground}${parts.join("")}</svg>\n`);
}

/** @param {object} configuration */
const open = (configuration) => Simulation.import(JSON.stringify(configuration));

/**
 * The first cell of a run whose next Steps are told by `story`, with the run just before them.
 * @param {Simulation} simulation
 * @param {RegExp} story
 * @param {(cell: any) => string} word
 * @returns {[Simulation, [number, number]]}
 */
function findStory(simulation, story, word) {
  for (;;) {
    const from = simulation.generation;
    const cells = Array.from(
      { length: 36 * 36 },
      (_, n) => /** @type {[number, number]} */ ([2 + (n % 36), 2 + Math.floor(n / 36)]),
    );
    const stories = cells.map(() => "");
    for (let step = 0; step < 6; step++, simulation.step()) {
      for (const [place, cell] of cells.entries()) stories[place] += `${word(simulation.inspect(...cell))} `;
    }
    const found = cells[stories.findIndex((told) => story.test(told))];
    simulation.seek(found ? from : from + 1);
    if (found) return [simulation, found];
  }
}

const field = { width: 40, height: 40 };
for (const [name, rules, story] of /** @type {const} */ ([
  ["condition", {}, /^life1 enter. rewind. rewind. condition. life/],
  ["duration", { duration: 3 }, /^life1 enter0 rewind1 rewind. duration. life/],
])) {
  const [run, cell] = findStory(
    open({ experiment: "015", field, rules }),
    story,
    ({ event, alive }) => `${event}${Number(alive)}`,
  );
  await diagram(`rewind-${name}`, run, cell, 5, () => {
    const { history, event } = /** @type {import("../www/generated/pastlife-engine.js").RewindInspection} */ (
      run.inspect(...cell)
    );
    return [event, history.length > 12 ? `…${history.slice(history.length - 12)}` : history];
  });
}

/** @param {any} cell */
const deed = ({ entity }) => (entity ? `${entity.action}` : "vacant");
for (const [name, story] of /** @type {const} */ ([
  ["sets-out", /^stayed-dead revived died vacant vacant vacant/],
  ["blocked", /^vacant vacant moved blocked blocked/],
])) {
  const [run, cell] = findStory(open({ experiment: "027", field, start: { densityPercent: 4 } }), story, deed);
  await diagram(`wander-${name}`, run, cell, 5, () => {
    const { entity } = /** @type {import("../www/generated/pastlife-engine.js").WanderInspection} */ (
      run.inspect(...cell)
    );
    return entity ? [entity.action, entity.history.slice(-12)] : ["vacant"];
  });
}

// The spaceship moves 5 cells across and 2 down in each period of 20 Steps, so on this torus it is back after 8 periods.
const spaceship = open({
  experiment: "015",
  field: { width: 40, height: 16 },
  start: { text: "2b4o$obo$bob3o$o2b3o$o3bo$bobo!" },
  replay: { step: 160, edits: [] },
});
// The whole torus, cut so that the spaceship starts in the middle and leaves by a corner.
const region = { x: 27, y: 15, width: 40, height: 16 };
await writeFile("docs/pictures/spaceship.gif", await gif(spaceship, 160, { region, scale: 20, speed: 10, loop: true }));

const soup = open({ experiment: "015" });
soup.step(260);
await writeFile("docs/pictures/slice.png", await slice(soup, 80, 80));

needBrowser();
const server = await preview({ appType: "mpa", preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: process.env.PASTLIFE_CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
for (const [id, steps, find] of /** @type {const} */ ([
  ["015", 600, "Find a cell about to rewind"],
  ["027", 500, "Find a traveler"],
])) {
  await page.goto(`${server.resolvedUrls?.local[0]}experiments/${id}/`);
  await page
    .locator("past-life")
    .evaluate(
      (/** @type {import("../www/element/api.js").PastLifeElement} */ element, steps) => element.step(steps),
      steps,
    );
  for (const name of [find, "Fit"]) await page.getByRole("button", { name }).click({ force: true });
  if (id === "015") await page.getByRole("button", { name: "Local time" }).click();
  else await page.getByRole("tab", { name: "Start" }).click();
  await page.waitForTimeout(500);
  await page.screenshot({ path: `docs/pictures/${id}.png` });
}
await Promise.all([browser.close(), server.close()]);
