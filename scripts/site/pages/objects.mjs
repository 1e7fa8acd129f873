// The field guide: what the census found under each composition's rules, built from the runs in data/census/.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { html } from "hono/html";
import { censusReport, composition, Simulation } from "../../../www/generated/pastlife-tools.js";
import { collisionsSection } from "./collisions.mjs";

/**
 * @typedef {import("../../../www/generated/pastlife-tools.js").CensusReport} Report
 * @typedef {import("../../../www/generated/pastlife-tools.js").Exhibit} Exhibit
 */

/** A file in data/census/ has at most so many of the command's lines. */
const LINES_KEPT = 300;
const OBJECTS_SHOWN = { default: 60, other: 12 };
/** The field on which an object opens. */
const FIELD = { width: 64, height: 64 };

const number = new Intl.NumberFormat("en-US");
const roughly = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 2 });

/**
 * @param {import("../catalog.mjs").Catalog} catalog
 * @param {import("../files.mjs").Write} write
 * @returns {Promise<import("./layout.mjs").Page>}
 */
export async function objectsPage({ experiments }, write) {
  const compositions = experiments.find(({ id }) => id === "015")?.compositions ?? [];
  const counted = compositions.filter(({ id }) => existsSync(`data/census/${id}.jsonl`));
  const sections = await Promise.all(counted.map((each) => section(each, each === compositions[0], write)));
  await write("objects/objects.css", await readFile("www/styles/field-guide.css"));
  return {
    path: "objects/",
    title: "Field guide · Pastlife",
    description: "The still lifes, oscillators and spaceships that random soups leave in Rewind Life, and how often.",
    main: html`<link rel="stylesheet" href="objects.css">
      <main class="directory field-guide">
        <div class="hero">
          <h1>What lives here</h1>
          <p>We ran millions of soups, which are small squares of random cells, under the rules of Rewind Life. These are
            the objects that they left. Those with a bright frame exist only because their cells remember. Choose one to open it.</p>
          <p>Soups that grew past a limit were given up, so each rate is among the soups that settled.
            <a href="manual/#the-census">How the census works, and how to run your own</a>.</p>
        </div>
        <nav aria-label="Sections">${counted.map(({ id, name }) => html`<a href="#${id}">${name}</a>`)}<a href="#collisions">Collisions</a></nav>
        ${sections}${await collisionsSection()}
      </main>`,
  };
}

/**
 * @param {{ id: string, name: string }} known A composition.
 * @param {boolean} isDefault
 * @param {import("../files.mjs").Write} write
 */
async function section({ id, name }, isDefault, write) {
  const output = await readFile(`data/census/${id}.jsonl`, "utf8");
  await write(`objects/${id}.jsonl`, output);
  const report = censusReport(output, isDefault ? OBJECTS_SHOWN.default : OBJECTS_SHOWN.other);
  const cards = report.shown.map(async (exhibit, place) => {
    const picture = `pictures/${id}-${place}.svg`;
    if (exhibit.card.picture) await write(`objects/${picture}`, exhibit.card.picture);
    return card(exhibit, picture, report);
  });
  const isCut = report.kinds === LINES_KEPT;
  const { rules } = JSON.parse(composition("015", id)[0]);
  const command = `pastlife census --soups ${report.soups}${isDefault ? "" : ` --rules '${JSON.stringify(rules)}'`}`;
  return html`<section id="${id}">
    <h2>${name}${isDefault && ", the default"}</h2>
    <p>Rules: ${report.rules}. Of ${number.format(report.soups)} soups of 6 × 6,
      ${number.format(report.soups - report.givenUp)} settled within the limits. They left ${isCut && "at least "}${number.format(report.kinds)} kinds of object, of which
      ${report.shown.length} are shown. <a href="${id}.jsonl" download>Download the counts</a>, or reproduce them:</p>
    <pre><code>${command}${isCut && ` | head -n ${LINES_KEPT}`}</code></pre>
    <ul>${await Promise.all(cards)}</ul>
  </section>`;
}

/**
 * @param {Exhibit} exhibit
 * @param {string} picture Its address.
 * @param {Report} report
 */
function card({ card, count, escaped }, picture, report) {
  const soups = report.soups - report.givenUp;
  const { name, caption, identification, clip } = card;
  const rate =
    count * 2 > soups
      ? `${roughly.format(count / soups)} a settled soup`
      : `1 in ${roughly.format(soups / count)} settled soups`;
  return html`<li class="${identification.needsMemory ? "needs-memory" : ""}">
    <a href="../experiments/015/${linkTo(clip)}" title="${identification.sentence}">
      ${card.picture && html`<img src="${picture}" alt="" width="160" height="160" loading="lazy">`}<b>${name ?? caption}</b></a>
    ${name && html`<span>${caption}</span>`}
    ${identification.needsMemory && html`<span class="memory">Needs its memory</span>`}
    ${count > 0 && html`<span>${rate} (${number.format(count)} found)</span>`}
    ${escaped > 0 && html`<span>${number.format(escaped)} escaped from soups that were given up</span>`}
    <details><summary>Code and clip</summary><code>${identification.code}</code><code>${clip}</code></details>
  </li>`;
}

/**
 * The URL fragment that opens a clip alone on a small field.
 * @param {string} clip
 */
function linkTo(clip) {
  const configuration = JSON.parse(Simulation.import(clip).configuration());
  return Simulation.import(JSON.stringify({ ...configuration, field: FIELD })).linkToStep();
}
