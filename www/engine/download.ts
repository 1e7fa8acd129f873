// Fetching Pastlife's own files after a page has opened, by which time a new release may have replaced them.
import { homeSite } from "../assets.js";

const OFFLINE = "Pastlife's engine could not be loaded. Check the connection, and try again.";
const UPDATED = "Pastlife has been updated since this page was opened. Reload the page to go on.";
const PART_MISSING =
  "Part of Pastlife could not be loaded. The connection may be down, or Pastlife has been updated. Reload the page to go on.";

/** A failure that trying again cannot mend, and that `reloadPage` can. */
export class ReloadNeeded extends Error {}

/** Fetches one of the site's files. */
export async function fetchFile(url: URL): Promise<ArrayBuffer> {
  const offline = (cause: unknown) => Promise.reject(new Error(OFFLINE, { cause }));
  const response = await fetch(url).catch(offline);
  // For a file that has gone, some hosts answer with 403, and some with their front page.
  const isPage = response.ok && response.headers.get("content-type")?.startsWith("text/html");
  if (isPage || [403, 404, 410].includes(response.status)) throw new ReloadNeeded(UPDATED);
  return response.ok ? response.arrayBuffer().catch(offline) : offline(response.status);
}

/** Gives a failed `import()` a plain message. Browsers remember such a failure until the page is reloaded. */
export function loadedOnDemand<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause: unknown) => Promise.reject(new ReloadNeeded(PART_MISSING, { cause })));
}

/** Reloads the page, so that it gets the latest release. */
export async function reloadPage(): Promise<void> {
  const site = homeSite();
  // embed.js keeps its name in every release, and a reload alone would take the old one from the browser's cache.
  const refresh = async () => (await fetch(`${site}embed.js`, { cache: "reload" })).arrayBuffer();
  if (site) await refresh().catch(() => {});
  location.reload();
}
