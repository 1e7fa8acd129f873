// The front door: each experiment, live, with its compositions.
import { escaped, rootOf } from "./layout.mjs";

/**
 * `links` has the URL fragment of each composition.
 * @param {string} path
 * @param {import("./pages.mjs").Experiment[]} experiments
 * @param {Map<string, string>} links
 * @returns {import("./layout.mjs").Page}
 */
export function directory(path, experiments, links) {
  const root = rootOf(path);
  const cards = experiments.map(({ id, title, summary, compositions }) => {
    const page = `${root}experiments/${id}/`;
    const tiles = compositions.map(({ id: composition, name, watch }) => {
      const key = `${id}-${composition}`;
      return `<li><a href="${page}${links.get(key)}" title="${escaped(watch)}">
        <img src="${root}thumbnails/${key}.png" alt="" width="160" height="160" loading="lazy">${escaped(name)}</a></li>`;
    });
    return `<article class="experiment">
      <h2><a href="${page}"><span class="number">${id}</span> ${escaped(title)}</a></h2>
      <p>${escaped(summary)}</p>
      <a class="preview" href="${page}" tabindex="-1" aria-hidden="true">
        <past-life config="${escaped(underWay(id))}" controls="none" autoplay inert></past-life>
      </a>
      <div class="actions">
        <a class="open" href="${page}">Open ${escaped(title)}</a>
        <a href="${page}rules/" aria-label="The rules of ${escaped(title)}">The rules</a>
        <button type="button">Play preview</button>
      </div>
      <h3>Compositions</h3>
      <ul class="compositions">${tiles.join("")}</ul>
    </article>`;
  });
  const description =
    "Two Game of Life experiments in which cells remember. They run in your browser, exactly and fast.";
  return {
    path,
    title: "Pastlife: cells that remember",
    description,
    script: "directory.js",
    main: `<main class="directory">
      <div class="hero">
        <h1>Life, with a past.</h1>
        <p>In Conway's Game of Life a cell knows only the present. In these two experiments it remembers, and what it
          remembers decides what it does next.</p>
      </div>
      <div class="experiments">${cards.join("")}</div>
      <div class="about">
        <section>
          <h2>Cells with memory</h2>
          <p>An ordinary cell lives or dies by the count of its eight neighbors, so the picture is the whole state.
            Here each cell also keeps a private record of its own states. Two boards can look the same and have
            different futures. Select any cell, and the inspector shows its record, what it will do next, and why.</p>
        </section>
        <section>
          <h2>Yours to reproduce</h2>
          <p>Every run is exact. Share one as a link or a snapshot, <a href="${root}embedding/">put it in your own page</a>
            with one script tag, or <a href="${root}agents/">drive it from a program</a>. Nothing leaves your browser.</p>
        </section>
      </div>
    </main>`,
  };
}

/**
 * The default configuration, once it has taken shape.
 * @param {string} experiment
 */
function underWay(experiment) {
  return JSON.stringify({ experiment, replay: { step: 400, edits: [] } });
}
