// Every page of the site, with its pictures and example files.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { initSync as initEngine, Simulation } from "../../www/generated/pastlife-engine.js";
import { catalog, initSync as initTools, png, portrait, schema } from "../../www/generated/pastlife-tools.js";
import { directory } from "./directory.mjs";
import { escaped, layout } from "./layout.mjs";
import { references } from "./references.mjs";

/**
 * @typedef {(path: string, contents: string | Uint8Array) => Promise<void>} Write
 * @typedef {import("../../www/generated/pastlife-tools.js").Experiment} Experiment
 * @typedef {import("./layout.mjs").Page} Page
 */

/** @param {string} staging */
export async function wake(staging) {
  initEngine({ module: await readFile(join(staging, "pastlife-engine_bg.wasm")) });
  initTools({ module: await readFile(join(staging, "pastlife-tools_bg.wasm")) });
}

/** A module with each thumbnail's URL spelled out, which is the only form that every bundler follows. */
export function thumbnailModule() {
  const names = catalog().flatMap(({ experiment }) =>
    experiment.compositions.map(({ id }) => `${experiment.id}-${id}`),
  );
  const entries = names.map((name) => `"${name}": new URL("./thumbnails/${name}.png", import.meta.url)`);
  return `export const thumbnails: Record<string, URL> = { ${entries.join(", ")} };\n`;
}

/** @param {{ write: Write, preloads: string[], shell: string }} site */
export async function writeSite({ write, preloads, shell }) {
  const entries = catalog();
  const experiments = entries.map(({ experiment }) => experiment);

  /** @type {Map<string, string>} */
  const links = new Map();
  for (const { experiment, example } of entries) {
    await write(`api/experiments/${experiment.id}/configuration.json`, example);
    for (const [place, { id }] of experiment.compositions.entries()) {
      const { configuration, thumbnail } = portrait(experiment.id, place);
      await write(`thumbnails/${experiment.id}-${id}.png`, png(thumbnail, 2, 0));
      links.set(`${experiment.id}-${id}`, Simulation.import(configuration).linkToStep() ?? "");
    }
    await write(`previews/${experiment.id}.png`, socialPreview(experiment));
  }
  await write("api/configuration.schema.json", schema());
  await write("icon.svg", await readFile("www/icon.svg"));
  await write(".nojekyll", "");

  const pages = [
    directory("", experiments, links),
    directory("experiments/", experiments, links),
    ...experiments.map((experiment) => experimentPage(experiment, preloads)),
    ...(await references(experiments, write)),
    framePage,
  ];
  for (const page of pages) await write(`${page.path}index.html`, layout(shell, page));
}

/**
 * 1200 × 630, the size that link previews expect.
 * @param {Experiment} experiment
 */
function socialPreview({ id }) {
  const document = { experiment: id, field: { width: 200, height: 105 }, replay: { step: 150, edits: [] } };
  return png(JSON.stringify(document), 6, 0);
}

/**
 * @param {Experiment} experiment
 * @param {string[]} preloads
 * @returns {Page}
 */
function experimentPage({ id, title, summary }, preloads) {
  const modules = preloads.map((file) => `<link rel="modulepreload" href="../../${file}">`);
  return {
    path: `experiments/${id}/`,
    title: `${id} ${title} · Pastlife`,
    description: summary,
    preview: id,
    script: "page.js",
    head: `${modules.join("")}<link rel="preload" href="../../pastlife-engine_bg.wasm" as="fetch" crossorigin>`,
    bodyAttributes: `data-experiment="${id}"`,
    masthead: `
      <a class="brand" href="../../" aria-label="Pastlife"><img src="../../icon.svg" alt="" width="28" height="28"></a>
      <h1><span class="number" data-shows="id">${id}</span> <span data-shows="title">${escaped(title)}</span></h1>
      <p class="summary" data-shows="summary">${escaped(summary)}</p>
      <nav aria-label="Site">
        <span>Experiment index <span data-shows="id">${id}</span> / 100</span>
        <a href="../">Explore the collection</a>
        <a href="rules/">Rules &amp; reproducibility</a>
      </nav>`,
    main: `<main><past-life experiment="${id}" controls="full" page></past-life>
      <noscript><p class="prose">The experiment runs in your browser, and needs JavaScript.</p></noscript></main>`,
  };
}

/** @type {Page} */
const framePage = {
  path: "embed/",
  title: "Pastlife",
  description: "A Game of Life experiment in which cells remember.",
  script: "frame.js",
  bodyAttributes: 'class="framed"',
  bare: true,
  main: "<main><h1>Pastlife</h1></main>",
};
