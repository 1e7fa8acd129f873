// What My boards needs a worker for: the file of all boards, and pictures for boards that came without one.

import { withTools } from "../engine/hosts.js";
import { textOf } from "../engine/text.js";
import { allKeptObjects, keepObject } from "../storage/objects.js";
import { pictureUrl } from "../storage/picture.js";
import type { BoardRow, BoardStore } from "../storage/store.js";
import { counted } from "../views/parts.js";
import { download } from "./download.js";

export async function downloadBoards(store: BoardStore, rows: BoardRow[]): Promise<void> {
  const objects = await allKeptObjects();
  if (rows.length + objects.length === 0) throw new Error("There is nothing to download yet.");
  const text = await withTools(async (host) => {
    const file = await host.boardsFile();
    for (const { id } of rows) {
      const stored = await store.read(id);
      if (!stored) continue;
      const { name, title, revision, time, picture, step } = stored.row;
      await file.add({ name: name ?? title, revision, time, picture }, step, stored.opening, stored.replay);
    }
    return file.text(objects);
  });
  download("pastlife-boards.json", text);
}

/** Returns a sentence on what it added. */
export async function openBoardsFile(store: BoardStore, file: Blob): Promise<string> {
  const { boards, objects } = await withTools(async (host) => {
    await host.checkSize(file.size);
    return host.readBoards(await textOf(file));
  });
  let added = 0;
  for (const { label, experiment, step, opening } of boards) {
    added += Number(await store.add({ ...label, title: label.name, experiment, step }, opening));
  }
  const keptClips = new Set((await allKeptObjects()).map(({ clip }) => clip));
  const newObjects = objects.filter(([{ clip }]) => !keptClips.has(clip));
  for (const [object, experiment] of newObjects) await keepObject({ ...object, experiment });

  const known = boards.length - added;
  const sentences = [`Added ${counted(added, "board")} to My boards.`];
  if (known > 0) sentences.push(`${known} ${known === 1 ? "was" : "were"} here already.`);
  if (newObjects.length > 0) sentences.push(`Added ${counted(newObjects.length, "object")} to the library.`);
  return sentences.join(" ");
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
