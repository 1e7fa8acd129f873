// An experiment's own page. The element is a guest elsewhere: here it also gets the URL, the keys, drops and storage.
import { isTyping } from "./element/keys.js";
import { PastLife } from "./element/past-life.js";
import { Autosave } from "./page/autosave.js";
import { open } from "./panels/files.js";

const LINK = "#life=";

const element = document.querySelector("past-life");
if (!(element instanceof PastLife)) throw new Error("The page has no board.");
const autosave = new Autosave(element);

const load = (source: string | Blob | undefined) => source && element.driver && open(element.driver, source);

/** The link leaves the address at once, or a reload would open it over later work. */
const openLink = () => {
  const { hash } = location;
  if (!hash.startsWith(LINK) || !element.driver) return;
  history.replaceState(null, "", location.pathname + location.search);
  open(element.driver, hash, { quietly: true });
};

element.addEventListener("ready", () => (location.hash.startsWith(LINK) ? openLink() : autosave.offer()));
addEventListener("hashchange", openLink);

// A file for the other experiment turns this into that experiment's page.
element.addEventListener("frame", () => {
  const experiment = element.driver?.experiment;
  if (!experiment || document.body.dataset.experiment === experiment.id) return;
  document.body.dataset.experiment = experiment.id;
  document.title = `${experiment.id} ${experiment.title} · Pastlife`;
  history.replaceState(null, "", `../${experiment.id}/`);
  for (const key of ["id", "title", "summary"] as const) {
    for (const slot of document.querySelectorAll(`[data-shows=${key}]`)) slot.textContent = experiment[key];
  }
});

addEventListener("keydown", (event) => element.handleKey(event));

addEventListener("paste", (event) => {
  if (!isTyping(event)) load(event.clipboardData?.files[0] ?? event.clipboardData?.getData("text"));
});

/** Text that is dropped in a text box belongs there. */
const takes = (event: DragEvent) => event.dataTransfer?.types.includes("Files") || !isTyping(event);
addEventListener("dragover", (event) => takes(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!takes(event)) return;
  event.preventDefault();
  load(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text"));
});
