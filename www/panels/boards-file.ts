// What My boards needs a worker for: the file of all boards, and pictures for boards that came without one.
import { withTools } from "../engine/hosts.js";
import { textOf } from "../engine/text.js";
import { pictureUrl } from "../storage/picture.js";
import type { BoardRow, BoardStore } from "../storage/store.js";
import { download } from "./download.js";

export async function downloadBoards(store: BoardStore, rows: BoardRow[]): Promise<void> {
  const text = await withTools(async (host) => {
    const file = await host.boardsFile();
    for (const { id } of rows) {
      const stored = await store.read(id);
      if (!stored) continue;
      const { name, title, revision, time, picture, step } = stored.row;
      await file.add({ name: name ?? title, revision, time, picture }, step, stored.opening, stored.replay);
    }
    return file.text();
  });
  download("pastlife-boards.json", text);
}

/** Returns a sentence on what it added. */
export async function openBoardsFile(store: BoardStore, file: Blob): Promise<string> {
  const boards = await withTools(async (host) => {
    await host.checkSize(file.size);
    return host.readBoards(await textOf(file));
  });
  let added = 0;
  for (const { label, experiment, step, opening } of boards) {
    added += Number(await store.add({ ...label, title: label.name, experiment, step }, opening));
  }
  const known = boards.length - added;
  return `Added ${added} board${added === 1 ? "" : "s"} to My boards.${known > 0 ? ` ${known} ${known === 1 ? "was" : "were"} here already.` : ""}`;
}

/** The boards whose picture has been tried, so that one that fails is not tried at every change of the list. */
const tried = new Set<string>();

export async function addMissingPictures(store: BoardStore, rows: BoardRow[]): Promise<void> {
  const missing = rows.filter(({ id, picture }) => !picture && !tried.has(id));
  if (missing.length === 0) return;
  for (const { id } of missing) tried.add(id);
  // A board that would take long to replay gets its picture when it is opened and played.
  await withTools(async (host) => {
    for (const { id } of missing) {
      const stored = await store.read(id);
      const bytes = stored && (await host.thumbnail(stored.opening).catch(() => undefined));
      if (bytes) await store.update(id, { picture: pictureUrl(bytes) });
    }
  }).catch(() => {});
}
