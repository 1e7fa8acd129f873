// My boards: everything that the person has painted, edited or named in this browser.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Driver } from "../element/driver.js";
import { withTools } from "../engine/hosts.js";
import type { Row } from "../generated/pastlife-engine.js";
import { pictureUrl } from "../storage/picture.js";
import type { BoardStore } from "../storage/store.js";
import boardsStyles from "../styles/boards.css" with { type: "text" };
import type { PanelView } from "../views/panel.js";
import { grouped, iconButton, note, type Part, type Stage } from "../views/parts.js";
import { addStyles } from "../views/styles.js";
import { downloadBoards, openBoardsFile, type Report } from "./boards-file.js";
import { nameBox } from "./name-box.js";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const PLACE = "boards";

/** Says so under the list if an action fails. */
type Attempt = (action: Promise<unknown>) => void;

export class BoardsPanel implements PanelView {
  #rows: Row[] | undefined;
  /** The boards that were deleted here. Each keeps its place in the list, with an Undo. */
  readonly #deleted = new Map<string, Row>();
  /** The boards whose picture has been tried, so that one that fails is not tried at every change of the list. */
  readonly #pictured = new Set<string>();
  #isPicturing = false;
  #stopWatching: (() => void) | undefined;

  constructor(private readonly update: () => void) {}

  close(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  render({ driver, store, canvas }: Stage): unknown {
    if (!store) return nothing;
    addStyles(canvas.getRootNode() as ShadowRoot, boardsStyles);
    this.#stopWatching ??= store.watch(() => this.#refresh(store));
    return guard([this.#rows, driver.keeping.storedId, driver.notice], () => this.#section(driver, store));
  }

  async #refresh(store: BoardStore): Promise<void> {
    const listed = (await store.rows().catch(() => [])).filter((row) => row.isListed);
    for (const { id } of listed) this.#deleted.delete(id);
    this.#rows = [...listed, ...this.#deleted.values()].sort((a, b) => b.time - a.time);
    this.update();
    this.#addMissingPictures(store);
  }

  /** A board that would take long to replay gets its picture when it is opened and played. */
  async #addMissingPictures(store: BoardStore): Promise<void> {
    const next = () => this.#rows?.find(({ id, picture }) => !picture && !this.#pictured.has(id));
    if (this.#isPicturing || !next()) return;
    this.#isPicturing = true;
    await withTools(async (host) => {
      for (let row = next(); row; row = next()) {
        this.#pictured.add(row.id);
        const stored = await store.read(row.id);
        const bytes = stored && (await host.thumbnail(stored.opening).catch(() => undefined));
        if (bytes) await store.update(row.id, { picture: pictureUrl(bytes) });
      }
    }).catch(() => {});
    this.#isPicturing = false;
  }

  #section(driver: Driver, store: BoardStore): TemplateResult {
    const rows = this.#rows ?? [];
    const listed = rows.filter(({ id }) => !this.#deleted.has(id));
    const attempt = (action: Promise<unknown>) => action.catch((error: Error) => driver.report(error, PLACE));
    const browse = (event: Event) => ((event.target as Element).nextElementSibling as HTMLElement).click();
    const run = (doing: string, job: () => Promise<Report>) => {
      driver.notify({ text: doing, failed: false, place: PLACE, stays: true });
      attempt(job().then((report) => driver.notify({ ...report, place: PLACE, stays: report.failed })));
    };
    const pick = (event: Event) => {
      const input = event.target as HTMLInputElement;
      const [file] = input.files ?? [];
      input.value = "";
      if (file) run("Adding…", () => openBoardsFile(store, file));
    };
    const keep = html`<button class="inline" @click=${() => driver.send("keepBoard")}>Keep the open board</button>`;
    const row = (board: Row) =>
      this.#deleted.has(board.id) ? deletedRow(store, board, attempt) : this.#row(driver, store, board, attempt);
    return html`<section class="boards">
      <header><h2>My boards</h2>${listed.some(({ id }) => id === driver.keeping.storedId) ? nothing : keep}</header>
      ${rows.length > 0 ? html`<ul aria-label="My boards">${repeat(rows, ({ id }) => id, row)}</ul>` : nothing}
      <p class="sentence">A board that you paint, edit or name stays in this browser until you delete it.</p>
      <div class="row">
        <button @click=${() => run("Saving…", () => downloadBoards(store))}>Download all</button>
        <button @click=${browse}>Add from a file</button><input type="file" hidden @change=${pick}>
      </div>
      ${note(driver, PLACE)}
    </section>`;
  }

  #row(driver: Driver, store: BoardStore, board: Row, attempt: Attempt): Part {
    const { id, experiment, step, time, picture } = board;
    const [name, isOpen] = [board.name ?? board.title, id === driver.keeping.storedId];
    const open = () => attempt(driver.submit((session) => store.open(id, session), { holdsOthers: true }));
    const rename = (typed: string) => attempt(store.update(id, { name: typed || null, namedAt: Date.now() }));
    const remove = () =>
      attempt(store.update(id, { isListed: false, time: Date.now() }).then(() => this.#deleted.set(id, board)));
    return html`<li aria-current=${isOpen}>
      <button class="picture" aria-label="Open ${name}" title="Open" @click=${open}>
        ${picture ? html`<img src=${picture} alt="" width="64" height="64">` : "Open"}
      </button>
      ${nameBox("Name", name, board.title, rename)}
      <span class="caption">${experiment} · Step ${grouped(step)} · ${dateOf(time)}</span>
      ${iconButton("close", `Delete ${name}`, remove)}
    </li>`;
  }
}

/** A stored time may have come from a damaged file. */
function dateOf(time: number): string {
  return Number.isNaN(new Date(time).getTime()) ? "Undated" : dates.format(time);
}

function deletedRow(store: BoardStore, { id, name, title, time }: Row, attempt: Attempt): TemplateResult {
  const bringBack = () => attempt(store.update(id, { isListed: true, time }));
  return html`<li class="deleted">
    <span role="status">Deleted ${name ?? title}.</span>
    <button class="inline" @click=${bringBack}>Bring it back</button>
  </li>`;
}
