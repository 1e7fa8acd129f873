// My boards: everything that the person has painted, edited or named in this browser.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Driver } from "../element/driver.js";
import { openStored } from "../storage/place.js";
import type { BoardRow, BoardStore } from "../storage/store.js";
import boardsStyles from "../styles/boards.css" with { type: "text" };
import type { PanelView } from "../views/panel.js";
import { entered, grouped, iconButton, note, type Part, type Stage } from "../views/parts.js";
import { addStyles } from "../views/styles.js";
import { addMissingPictures, downloadBoards, openBoardsFile } from "./boards-file.js";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const PLACE = "boards";

/** Says so under the list if an action fails. */
type Attempt = (action: Promise<unknown>) => void;

export class BoardsPanel implements PanelView {
  #rows: BoardRow[] | undefined;
  /** The boards that were deleted here. Each keeps its place in the list, with an Undo. */
  readonly #deleted = new Map<string, BoardRow>();
  #watching: AbortController | undefined;

  constructor(private readonly update: () => void) {}

  close(): void {
    this.#watching?.abort();
    this.#watching = undefined;
  }

  render({ driver, store, canvas }: Stage): unknown {
    if (!store) return nothing;
    addStyles(canvas.getRootNode() as ShadowRoot, boardsStyles);
    this.#watch(store);
    return guard([this.#rows, driver.storedId, driver.notice], () => this.#section(driver, store));
  }

  #watch(store: BoardStore): void {
    if (this.#watching) return;
    this.#watching = new AbortController();
    const refresh = async () => {
      const listed = (await store.rows().catch(() => [])).filter((row) => row.isListed);
      for (const { id } of listed) this.#deleted.delete(id);
      this.#rows = [...listed, ...this.#deleted.values()].sort((a, b) => b.time - a.time);
      this.update();
      addMissingPictures(store, listed);
    };
    store.addEventListener("change", refresh, { signal: this.#watching.signal });
    refresh();
  }

  #section(driver: Driver, store: BoardStore): TemplateResult {
    const rows = this.#rows ?? [];
    const listed = rows.filter(({ id }) => !this.#deleted.has(id));
    const attempt = (action: Promise<unknown>) => action.catch((error: Error) => driver.report(error, PLACE));
    const browse = (event: Event) => ((event.target as Element).nextElementSibling as HTMLElement).click();
    const pick = async (event: Event) => {
      const input = event.target as HTMLInputElement;
      const [file] = input.files ?? [];
      input.value = "";
      if (file) driver.notify({ text: await openBoardsFile(store, file), failed: false, place: PLACE });
    };
    const keep = html`<button class="inline" @click=${() => driver.send("keepBoard")}>Keep the open board</button>`;
    const row = (board: BoardRow) =>
      this.#deleted.has(board.id) ? deletedRow(store, board, attempt) : this.#row(driver, store, board, attempt);
    return html`<section class="boards">
      <header><h2>My boards</h2>${listed.some(({ id }) => id === driver.storedId) ? nothing : keep}</header>
      ${rows.length > 0 ? html`<ul aria-label="My boards">${repeat(rows, ({ id }) => id, row)}</ul>` : nothing}
      <p class="sentence">A board that you paint, edit or name stays in this browser until you delete it.</p>
      <div class="row">
        <button @click=${() => attempt(downloadBoards(store, listed))}>Download all</button>
        <button @click=${browse}>Add from a file</button><input type="file" hidden @change=${(event: Event) => attempt(pick(event))}>
      </div>
      ${note(driver, PLACE)}
    </section>`;
  }

  #row(driver: Driver, store: BoardStore, board: BoardRow, attempt: Attempt): Part {
    const { id, experiment, step, time, picture } = board;
    const [name, isOpen] = [board.name ?? board.title, id === driver.storedId];
    const open = () => attempt(driver.submit((session) => openStored(session, store, id), { holdsOthers: true }));
    const rename = (event: Event) => {
      const typed = entered(event).trim();
      if (!typed) (event.target as HTMLInputElement).value = board.title;
      attempt(store.update(id, { name: typed || null }));
    };
    const remove = () =>
      attempt(store.update(id, { isListed: false, time: Date.now() }).then(() => this.#deleted.set(id, board)));
    return html`<li aria-current=${isOpen}>
      <button class="picture" aria-label="Open ${name}" title="Open" @click=${open}>
        ${picture ? html`<img src=${picture} alt="" width="64" height="64">` : "Open"}
      </button>
      <input type="text" aria-label="Name" maxlength="100" autocomplete="off" .value=${name} @change=${rename}>
      <span class="caption">${experiment} · Step ${grouped(step)} · ${when.format(time)}</span>
      ${iconButton("close", `Delete ${name}`, remove)}
    </li>`;
  }
}

function deletedRow(store: BoardStore, { id, name, title, time }: BoardRow, attempt: Attempt): TemplateResult {
  const bringBack = () => attempt(store.update(id, { isListed: true, time }));
  return html`<li class="deleted">
    <span role="status">Deleted ${name ?? title}.</span>
    <button class="inline" @click=${bringBack}>Bring it back</button>
  </li>`;
}
