// Joins a page's board to the store: saves go in as the engine makes them, and a tab comes back to where it was.
import type { Driver } from "../element/driver.js";
import type { RemoteSession } from "../engine/worker.js";
import type { Keep } from "../generated/pastlife-engine.js";
import { moveFirstFormatBoards } from "./first-format.js";
import { type Journal, readJournals, recover, writeJournal } from "./journal.js";
import { type Place, returnTo, TabPlaces } from "./place.js";
import { SaveQueue } from "./queue.js";
import { BoardStore } from "./store.js";

const NOT_STORED =
  "This browser is not letting Pastlife keep your board. It will go on trying, but to be safe, save a snapshot.";

export class Autosave {
  readonly store = new BoardStore();
  readonly #places = new TabPlaces();
  readonly #queue = new SaveQueue(this.store, (isStored) => this.#report(isStored));
  #driver: Driver | undefined;
  /** A tab that is on its way back to a board has none, so that the place that it is going to stays remembered. */
  #place: Place | undefined;
  #returnsUnderWay = 0;
  /** What the engine was last told of the open board's row. */
  #notedRow = "";
  #hasWarned = false;
  /** Whether this visit has a journal, which must be kept up to date until it is empty. */
  #hasJournal = false;

  constructor() {
    addEventListener("pagehide", () => this.#leave());
    document.addEventListener("visibilitychange", () => document.hidden && this.#leave());
    this.store.addEventListener("change", () => this.#noteRow());
  }

  /** Whether `start` would open a stored board, or finish storing one for a page that was closed. */
  hasWorkToBringBack(experiment: string): boolean {
    return Boolean(this.#lastPlace(experiment)?.board) || readJournals().length > 0;
  }

  #lastPlace(experiment: string): Place | undefined {
    return this.#place ?? this.#places.recall(experiment);
  }

  /** Takes up a page's board, whenever one has opened. If it `returns`, the board goes back to where the tab was. */
  start(driver: Driver, returns: boolean): void {
    const place = returns ? this.#lastPlace(driver.experiment.id) : undefined;
    const journals = readJournals();
    const own = journals.find((journal) => journal.place.visit === place?.visit);
    this.#driver = driver;
    driver.onKeep = (keep) => this.#keep(driver, keep);
    const returned = place ? this.#return(driver, place, own) : undefined;
    const others = journals.filter((journal) => journal !== own);
    Promise.resolve(returned)
      .then(() => this.#tidy(driver, others))
      .catch(() => this.#report(false));
  }

  /** Follows the tab to another entry of its history. If it `returns`, the board goes to where that entry was. */
  followHistory(returns: boolean): void {
    if (this.#place) this.#places.remember(this.#place);
    const driver = this.#driver;
    if (!this.#places.followHistory() || !driver) return;
    driver.send("noteHistoryMove");
    const place = returns ? this.#places.recall(driver.experiment.id) : undefined;
    if (place && place.board !== this.#place?.board) this.#return(driver, place);
  }

  /** Whatever the person does meanwhile waits, so that it reaches the right board. */
  async #return(driver: Driver, remembered: Place, journal?: Journal): Promise<void> {
    const open = async (session: RemoteSession) => {
      await this.#queue.flush();
      const place = journal ? await recover(journal, this.store) : remembered;
      this.#places.remember(place);
      if (place.board === null && driver.storedId) await session.load(JSON.stringify({ experiment: place.experiment }));
      await returnTo(place, session, this.store);
      // The tab may have been left in the middle of a stroke.
      if (place.board !== null) await session.command("release");
    };
    this.#place = undefined;
    this.#returnsUnderWay++;
    await driver.submit(open, { holdsOthers: true }).catch((error: Error) => {
      driver.report(new Error(`Your board could not be brought back. ${error.message}`));
    });
    this.#returnsUnderWay--;
  }

  /** Takes in what earlier pages left, and throws away what no tab will come back to. */
  async #tidy(driver: Driver, journals: Journal[]): Promise<void> {
    for (const journal of journals) await recover(journal, this.store);
    await moveFirstFormatBoards(this.store);
    const rows = await this.store.rows();
    const ids = await driver.ask((session) => session.discardable(rows)).catch(() => []);
    if (ids.length > 0) await this.store.discard(ids.filter((id) => id !== this.#place?.board));
  }

  #keep(driver: Driver, { saves, board, tab, hasFailed }: Keep): void {
    for (const save of saves) {
      this.#queue.add(save);
      if (save.content?.replaces) this.#places.redirect(save.content.replaces.id, save.version.id);
    }
    if (hasFailed) this.#report(false);
    if (this.#returnsUnderWay > 0) return;
    const isAnotherBoard = board !== this.#place?.board;
    this.#place = { visit: driver.visit ?? "", experiment: driver.experiment.id, board, tab };
    if (saves.length > 0 || isAnotherBoard) this.#places.remember(this.#place);
    if (isAnotherBoard) this.#noteRow();
    if (this.#hasJournal) this.#leave();
  }

  /** Tells the engine if the open board's row is not as it left it, such as after a new name in another tab. */
  async #noteRow(): Promise<void> {
    const [driver, id] = [this.#driver, this.#place?.board];
    if (!driver || !id || this.#queue.holds(id)) return;
    const row = await this.store.row(id).catch(() => "unreadable" as const);
    if (row === "unreadable" || driver !== this.#driver) return;
    const isAsWritten = row?.isListed && row.revision.startsWith(`${driver.visit}-`) && row.name === driver.status.name;
    const note = JSON.stringify([id, row?.revision, row?.name, row?.isListed, driver.status.name]);
    if (!isAsWritten && note !== this.#notedRow) driver.send({ noteRow: { id, row: row ?? null } });
    this.#notedRow = note;
  }

  /** The page may not run again after this. */
  #leave(): void {
    const driver = this.#driver;
    const place = this.#place;
    if (!driver || !place) return;
    const journal = { place, saves: this.#queue.unstored, commands: driver.unkeptCommands };
    this.#places.remember(place);
    writeJournal(journal);
    this.#hasJournal = journal.saves.length + journal.commands.length > 0;
  }

  #report(isStored: boolean): void {
    if (this.#hasJournal) this.#leave();
    if (isStored && this.#driver?.notice?.text === NOT_STORED) this.#driver.notify(undefined);
    if (!isStored && !this.#hasWarned) this.#driver?.notify({ text: NOT_STORED, failed: false, stays: true });
    this.#hasWarned = !isStored;
  }
}
