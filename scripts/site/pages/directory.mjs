// The site's first page: each experiment, live, with its compositions.
import { html } from "hono/html";
import { rootOf } from "./layout.mjs";

/**
 * @param {string} path
 * @param {import("../catalog.mjs").Catalog} catalog
 * @returns {Promise<import("./layout.mjs").Page>}
 */
export async function directoryPage(path, catalog) {
  const root = rootOf(path);
  const cards = await Promise.all(catalog.experiments.map((experiment) => card(experiment, catalog, root)));
  return {
    path,
    title: "Pastlife: cells that remember",
    description: "Two Game of Life experiments in which cells remember. They run in your browser, exactly and fast.",
    script: "www/directory.ts",
    main: html`<main class="directory">
      <div class="hero">
        <h1>Life, with a past.</h1>
        <p>In Conway's Game of Life a cell knows only the present. In these two experiments it remembers, and what it
          remembers decides what it does next.</p>
        <div class="actions"><a class="open" href="${root}learn/">Take the five-minute tour</a>
          <a href="${root}objects/">What lives here: a field guide</a></div>
      </div>
      <div class="experiments">${cards}</div>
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
 * @param {import("../catalog.mjs").Experiment} experiment
 * @param {import("../catalog.mjs").Catalog} catalog
 * @param {string} root
 */
async function card({ id, title, summary, views, compositions }, catalog, root) {
  const page = `${root}experiments/${id}/`;
  const preview = catalog.showcase(id);
  const view = views.find(({ scale }) => scale);
  const poster = await catalog.poster(`${id}-preview`, preview, 3);
  const tiles = compositions.map(({ id: composition, name, caption }) => {
    const key = `${id}-${composition}`;
    return html`<li><a href="${page}${catalog.links.get(key)}" title="${caption}">
      <img src="${root}thumbnails/${key}.png" alt="" width="160" height="160" loading="lazy">${name}</a></li>`;
  });
  // The preview is not inside the link, since it has a button of its own when it fails. Its script makes it clickable.
  return html`<article class="experiment">
    <h2><a href="${page}"><span class="number">${id}</span> ${title}</a></h2>
    <p>${summary}</p>
    <past-life class="preview" config="${preview}" controls="none" autoplay>
      <img slot="poster" src="${root}${poster}" alt="">
    </past-life>
    <p class="reading"><b>${view?.name}.</b> ${view?.reading}</p>
    <div class="actions">
      <a class="open" href="${page}">Open ${title}</a>
      <a href="${page}rules/" aria-label="The rules of ${title}">The rules</a>
      <button type="button">Play preview</button>
    </div>
    <h3>Compositions</h3>
    <ul class="compositions">${tiles}</ul>
  </article>`;
}
