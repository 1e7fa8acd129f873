// An experiment's own page. The element is a guest elsewhere: here it also gets the URL, the keys, drops and storage.
import type { Driver } from "./element/driver.js";
import { isTyping } from "./element/keys.js";
import { PastLife } from "./element/past-life.js";
import { loadedOnDemand } from "./engine/download.js";
import { textOf } from "./engine/text.js";
import { open } from "./panels/files.js";
import { Autosave } from "./storage/autosave.js";

const LINK = "#life=";
const BOARDS_FORMAT = "pastlife-boards/";

const element = document.querySelector("past-life");
if (!(element instanceof PastLife)) throw new Error("The page has no board.");
const autosave = new Autosave();
element.store = autosave.store;

/** While Select is chosen, a clip or a pattern floats over the board, which gets the focus so that keys can place it. */
const load = async (source: string | Blob | undefined): Promise<void> => {
  const { driver } = element;
  if (!source || !driver) return;
  if (driver.tool === "select") element.shadowRoot?.querySelector("canvas")?.focus({ preventScroll: true });
  const hasOpened = await open(driver, source, { joins: true });
  if (!hasOpened && source instanceof Blob) await addIfAllBoards(driver, source).catch((error) => driver.report(error));
};

/** The file that Download all wrote is no one board, so it joins My boards instead of opening. */
async function addIfAllBoards(driver: Driver, file: Blob): Promise<void> {
  if (!(await textOf(file.slice(0, 100))).includes(BOARDS_FORMAT)) return;
  driver.notify({ text: "Adding…", failed: false, stays: true });
  const { openBoardsFile } = await loadedOnDemand(import("./panels/boards-file.js"));
  driver.notify(await openBoardsFile(autosave.store, file));
}

const hasLink = () => location.hash.startsWith(LINK);

// The poster is of the default board, and would look as if that had replaced the person's own.
if (hasLink() || autosave.hasWorkToBringBack(document.body.dataset.experiment ?? ""))
  element.querySelector("[slot=poster]")?.remove();

/** Once it has opened, the link leaves the address, or a reload would open it over later work. */
const openLink = async (): Promise<void> => {
  const { hash } = location;
  const { driver } = element;
  if (!hasLink() || !driver) return;
  await open(driver, hash, { quietly: true });
  // Until a frame has brought the board to be stored, only the address would bring it back.
  await driver.run("release").catch(() => {});
  if (location.hash === hash) history.replaceState(history.state, "", location.pathname + location.search);
};

element.addEventListener("ready", () => {
  if (element.driver) autosave.start(element.driver, !hasLink());
  openLink();
});
addEventListener("popstate", () => autosave.followHistory(!hasLink()));
addEventListener("hashchange", openLink);

// A file for the other experiment turns this into that experiment's page.
element.addEventListener("frame", () => {
  const experiment = element.driver?.experiment;
  if (!experiment || document.body.dataset.experiment === experiment.id) return;
  document.body.dataset.experiment = experiment.id;
  document.title = `${experiment.id} ${experiment.title} · Pastlife`;
  history.replaceState(history.state, "", `../${experiment.id}/`);
  for (const key of ["id", "title", "summary"] as const) {
    for (const slot of document.querySelectorAll(`[data-shows=${key}]`)) slot.textContent = experiment[key];
  }
});

addEventListener("keydown", (event) => element.handleKey(event));

/** A copied file comes with its name as text, and text from a word processor or a spreadsheet comes with a picture of it. */
function contentsOf(data: DataTransfer | null): File | string | undefined {
  const [file, text] = [data?.files[0], data?.getData("text")];
  return file && !(text && file.type.startsWith("image/")) ? file : text;
}

addEventListener("paste", (event) => {
  if (!isTyping(event)) load(contentsOf(event.clipboardData));
});

/** Text that is dropped in a text box belongs there. */
const takes = (event: DragEvent) => event.dataTransfer?.types.includes("Files") || !isTyping(event);
addEventListener("dragover", (event) => takes(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!takes(event)) return;
  event.preventDefault();
  load(contentsOf(event.dataTransfer));
});
