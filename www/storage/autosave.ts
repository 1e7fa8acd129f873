// Joins a page's board to the store: saves go in as the engine makes them, and a tab comes back to where it was.
import type { Driver } from "../element/driver.js";
import type { RemoteSession } from "../engine/worker.js";
import type { Keep } from "../generated/pastlife-engine.js";
import { moveFirstFormatBoards } from "./first-format.js";
import { beginVisit, visitsWithJournals, writeJournal } from "./journal.js";
import { recover, returnTo } from "./recovery.js";
import { type ReturnPoint, ReturnPoints } from "./return-points.js";
import { BoardStore } from "./store.js";

const NOT_STORED =
  "This browser is not letting Pastlife keep your board. It will go on trying, but to be safe, save a snapshot.";

export class Autosave {
  readonly store = new BoardStore();
  readonly #visit = beginVisit();
  readonly #points = new ReturnPoints();
  #driver: Driver | undefined;
  /** A tab that is on its way back to a board has none, so that the point that it is going to stays remembered. */
  #point: ReturnPoint | undefined;
  #returnsUnderWay = 0;
  /** What the engine was last told of the open board's row. */
  #notedRow = "";
  #hasWarned = false;
  /** Whether this visit has a journal, which must be kept up to date until it is empty. */
  #hasJournal = false;

  constructor() {
    addEventListener("pagehide", () => this.#prepareToClose());
    document.addEventListener("visibilitychange", () => document.hidden && this.#prepareToClose());
    this.store.addEventListener("change", () => this.#noteRow());
    this.store.queue.addEventListener("tried", () => this.#afterSaving());
  }

  /** Whether `start` would open a stored board, or finish storing one for a page that was closed. */
  hasWorkToBringBack(experiment: string): boolean {
    return Boolean(this.#points.recall(experiment)) || visitsWithJournals().length > 0;
  }

  /** Takes up a page's board, whenever one has opened. If it `returns`, the board goes back to where the tab was. */
  async start(driver: Driver, returns: boolean): Promise<void> {
    const point = this.#point ?? this.#points.recall(driver.experiment.id);
    this.#driver = driver;
    driver.keeping.onKeep = (keep) => this.#keep(driver, keep);
    if (returns && point) await this.#return(driver, point);
    if (returns) driver.send("storeBoard");
    // Whatever of this fails stays as it is, for the next page to try.
    await Promise.allSettled([
      ...visitsWithJournals().map((visit) => this.#recover(visit)),
      moveFirstFormatBoards(this.store),
    ]);
    await this.store.discardOld(this.#point?.board).catch(() => {});
  }

  /** Follows the tab to another entry of its history. If it `returns`, the board goes to where that entry was. */
  followHistory(returns: boolean): void {
    if (this.#point) this.#points.remember(this.#point);
    const driver = this.#driver;
    if (!this.#points.followHistory() || !driver) return;
    driver.send("noteHistoryMove");
    const point = returns ? this.#points.recall(driver.experiment.id) : undefined;
    if (point && point.board !== this.#point?.board) this.#return(driver, point);
  }

  async #recover(visit: string): Promise<ReturnPoint | undefined> {
    return visit === this.#visit ? undefined : recover(visit, this.store);
  }

  /** Whatever the person does meanwhile waits, so that it reaches the right board. */
  async #return(driver: Driver, remembered: ReturnPoint): Promise<void> {
    const open = async (session: RemoteSession) => {
      await this.store.queue.flush();
      const recovered = await this.#recover(remembered.visit);
      const point = recovered?.experiment === remembered.experiment ? recovered : remembered;
      this.#points.remember(point);
      await returnTo(point, session, this.store);
      // The tab may have been left in the middle of a stroke.
      await session.command("release");
    };
    this.#point = undefined;
    this.#returnsUnderWay++;
    await driver.submit(open, { holdsOthers: true }).catch((error: Error) => {
      driver.report(new Error(`Your board could not be brought back. ${error.message}`));
    });
    this.#returnsUnderWay--;
  }

  #keep(driver: Driver, keep: Keep): void {
    const { saves, board, tab } = keep;
    this.store.queue.add(keep);
    for (const { version, content } of saves) {
      if (content?.replaces) this.#points.redirect(content.replaces.id, version.id);
    }
    if (this.#returnsUnderWay > 0 || !board) return;
    const isAnotherBoard = board !== this.#point?.board;
    this.#point = { visit: this.#visit, experiment: driver.experiment.id, board, tab };
    if (saves.length > 0 || isAnotherBoard) this.#points.remember(this.#point);
    if (isAnotherBoard) this.#noteRow();
    if (this.#hasJournal) this.#prepareToClose();
  }

  /** Tells the engine what the store has of the open board, such as a new name from another tab, if that is news. */
  async #noteRow(): Promise<void> {
    const [driver, id] = [this.#driver, this.#point?.board];
    if (!driver || !id) return;
    const row = await this.store.row(id).catch(() => "unreadable" as const);
    if (row === "unreadable" || driver !== this.#driver || this.store.queue.holds(id)) return;
    const note = JSON.stringify([id, row?.revision, row?.name, row?.isListed, driver.status.name]);
    if (note !== this.#notedRow) driver.send({ noteRow: { id, row: row ?? null } });
    this.#notedRow = note;
  }

  /** The page may not run again after this. */
  #prepareToClose(): void {
    const [driver, point] = [this.#driver, this.#point];
    if (!driver || !point) return;
    this.#points.remember(point);
    this.#hasJournal = writeJournal({
      place: point,
      saves: this.store.queue.waiting,
      commands: driver.keeping.unkeptCommands,
    });
  }

  #afterSaving(): void {
    const { waiting, lacksOpenBoard } = this.store.queue;
    const isStored = waiting.length === 0 && !lacksOpenBoard;
    if (this.#hasJournal) this.#prepareToClose();
    if (isStored && this.#driver?.notice?.text === NOT_STORED) this.#driver.notify(undefined);
    if (!isStored && !this.#hasWarned) this.#driver?.notify({ text: NOT_STORED, failed: false, stays: true });
    this.#hasWarned = !isStored;
  }
}
