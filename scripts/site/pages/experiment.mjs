// An experiment's own page.
import { html } from "hono/html";
import { CREDIT } from "./layout.mjs";

/**
 * @param {import("../catalog.mjs").Experiment} experiment
 * @param {import("../catalog.mjs").Catalog} catalog
 * @returns {Promise<import("./layout.mjs").Page>}
 */
export async function experimentPage({ id, title, summary }, catalog) {
  const poster = await catalog.poster(id, catalog.welcome(id, 0));
  return {
    path: `experiments/${id}/`,
    title: `${id} ${title} · Pastlife`,
    description: summary,
    preview: id,
    experiment: id,
    script: "www/page.ts",
    preload: ["www/page.ts", "www/views/workbench.ts"],
    masthead: html`
      <a class="brand" href="../../" aria-label="Pastlife"><img src="../../icon.svg" alt="" width="28" height="28"></a>
      <h1><span class="number" data-shows="id">${id}</span> <span data-shows="title">${title}</span></h1>
      <p class="summary" data-shows="summary">${summary}</p>
      <nav aria-label="Site">
        <a href="../../learn/">Tour</a>
        <a href="../../guide/">Guide</a>
        <a class="wide" href="rules/">Rules &amp; reproducibility</a>
        <details class="menu">
          <summary>More</summary>
          <div>
            <a href="../../learn/">Tour</a>
            <a href="../../guide/">Guide</a>
            <a href="../../objects/">Field guide</a>
            <a href="rules/">Rules &amp; reproducibility</a>
            <a href="../">Explore the collection</a>
            <p>Experiment index <span data-shows="id">${id}</span> / 100</p>
            <p>${CREDIT}</p>
          </div>
        </details>
      </nav>`,
    main: html`<main>
      <noscript><p class="prose">The experiment runs in your browser, and needs JavaScript.</p></noscript>
      <past-life experiment="${id}" controls="full" page>
        <img slot="poster" src="../../${poster}" alt="The opening board of ${title}">
      </past-life>
    </main>`,
  };
}
