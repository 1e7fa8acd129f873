// What the engine contributes to the site: the experiments' descriptions, their pictures, examples and schema.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  catalog,
  composition,
  initSync,
  png,
  Simulation,
  schema,
  welcome,
} from "../../www/generated/pastlife-tools.js";
import { GENERATED, TOOLS_WASM } from "./files.mjs";

/**
 * @typedef {import("../../www/generated/pastlife-tools.js").Description} Experiment
 * @typedef {object} Catalog
 * @property {Experiment[]} experiments
 * @property {Map<string, string>} links The URL fragment of each composition, by a key such as "027-convoys".
 * @property {(experiment: string, step: number) => string} welcome The board that an experiment's page shows first, at a Step.
 * @property {(experiment: string) => string} showcase That board once it has taken shape, in its view of time.
 * @property {(name: string, document: string, scale?: number) => Promise<string>} poster Draws a board
 *   to show while the engine loads. Returns the picture's path in the site.
 */

const SHOWCASE_STEP = 500;

initSync({ module: await readFile(TOOLS_WASM) });

/**
 * @param {import("./files.mjs").Write} write
 * @returns {Promise<Catalog>}
 */
export async function writeCatalog(write) {
  const experiments = catalog();
  /** @type {Catalog["links"]} */
  const links = new Map();
  for (const experiment of experiments) {
    await write(
      `api/experiments/${experiment.id}/configuration.json`,
      Simulation.import(welcome(experiment.id, 0)).configuration(),
    );
    await write(`previews/${experiment.id}.png`, linkPreview(experiment));
    for (const { id } of experiment.compositions) {
      const [thumbnail, link] = composition(experiment.id, id);
      await write(`thumbnails/${experiment.id}-${id}.png`, picture(thumbnail, 2));
      links.set(`${experiment.id}-${id}`, link);
    }
  }
  await write("api/configuration.schema.json", schema());
  await writeFile(join(GENERATED, "thumbnails.ts"), thumbnailModule([...links.keys()]));

  /** @type {Catalog["poster"]} */
  async function poster(name, document, scale = 1) {
    const path = `posters/${name}.png`;
    await write(path, picture(document, scale));
    return path;
  }
  return { experiments, links, welcome, showcase, poster };
}

/** @param {string} experiment */
function showcase(experiment) {
  const view = catalog()
    .find(({ id }) => id === experiment)
    ?.views.find(({ scale }) => scale)?.id;
  return JSON.stringify({ ...JSON.parse(welcome(experiment, SHOWCASE_STEP)), show: { view } });
}

/**
 * @param {string} document
 * @param {number} scale
 */
function picture(document, scale) {
  return png(Simulation.import(document), { scale, view: JSON.parse(document).show?.view });
}

/**
 * A picture of 1200 × 630, the size that link previews expect.
 * @param {Experiment} experiment
 */
function linkPreview({ id }) {
  const document = { ...JSON.parse(showcase(id)), field: { width: 200, height: 105 } };
  return picture(JSON.stringify(document), 6);
}

/**
 * A module with each thumbnail's URL spelled out, which is the only form that every bundler follows.
 * @param {string[]} names
 */
function thumbnailModule(names) {
  const entries = names.map((name) => `"${name}": new URL("./thumbnails/${name}.png", import.meta.url)`);
  return `export const thumbnails: Record<string, URL> = { ${entries.join(", ")} };\n`;
}
