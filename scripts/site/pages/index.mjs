// The list of the site's pages.
import { directoryPage } from "./directory.mjs";
import { experimentPage } from "./experiment.mjs";
import { framePage } from "./frame.mjs";
import { objectsPage } from "./objects.mjs";
import { referencePages } from "./references.mjs";
import { tourPage } from "./tour.mjs";

/**
 * @param {import("../catalog.mjs").Catalog} catalog
 * @param {import("../files.mjs").Write} write
 * @returns {Promise<import("./layout.mjs").Page[]>}
 */
export async function allPages(catalog, write) {
  return [
    await directoryPage("", catalog),
    await directoryPage("experiments/", catalog),
    ...(await Promise.all(catalog.experiments.map((experiment) => experimentPage(experiment, catalog)))),
    ...(await referencePages(catalog.experiments, write)),
    await objectsPage(catalog, write),
    tourPage(catalog.experiments),
    framePage,
  ];
}
