// Download all and Add from a file. They go one entry at a time, so no size is too large, and one that fails stops no other.
import { type Tools, withTools } from "../engine/hosts.js";
import { textOf } from "../engine/text.js";
import type { FileIndex } from "../generated/pastlife-tools.js";
import { objectStore } from "../storage/objects.js";
import type { BoardStore, ListedBoard } from "../storage/store.js";
import { counted, grouped } from "../views/parts.js";
import { download } from "./download.js";

const PIECE_BYTES = 4 << 20;
const MAX_PROBLEMS_SHOWN = 10;

/** What came of a job, for a notice. */
export interface Report {
  text: string;
  failed: boolean;
}

function report(done: string[], problems: string[]): Report {
  const more = problems.length - MAX_PROBLEMS_SHOWN;
  const shown = [
    ...problems.slice(0, MAX_PROBLEMS_SHOWN),
    ...(more > 0 ? [`The list leaves out ${counted(more, "more problem")}.`] : []),
  ];
  return { text: [...done, ...shown].join("\n"), failed: problems.length > 0 };
}

export async function downloadBoards(store: BoardStore): Promise<Report> {
  const problems: string[] = [];
  const leaveOut = (what: string) => (error: Error) => {
    problems.push(`${what} left out. ${error.message}`);
    return [];
  };
  const boards = await store.listWithUnstored(leaveOut("The stored boards were"));
  const objects = await objectStore().all().catch(leaveOut("Your objects were"));
  if (store.queue.lacksOpenBoard) problems.push("The open board's last changes were left out, for lack of memory.");

  const [boardEntries, objectEntries]: [Blob[], Blob[]] = [[], []];
  const [start, middle, end] = await withTools(async (host) => {
    const append = async (entries: Blob[], entry: Promise<string>) => {
      const blob = new Blob([entries.length > 0 ? "," : "", await entry]);
      await host.checkSize(blob.size);
      entries.push(blob);
    };
    const boardEntry = async (board: ListedBoard) => {
      const { row, opening, replay } = await board.read();
      return host.writeBoardEntry({ ...row, name: row.name ?? row.title }, row.step, opening, replay);
    };
    for (const board of boards) await append(boardEntries, boardEntry(board)).catch(leaveOut(`“${board.name}” was`));
    for (const object of objects) {
      await append(objectEntries, host.writeObjectEntry(object)).catch(leaveOut(`“${object.name}” was`));
    }
    return host.boardsFileFrame();
  });
  if (boardEntries.length + objectEntries.length === 0) return report(["There is nothing to download yet."], problems);
  download("pastlife-boards.json", new Blob([start, ...boardEntries, middle, ...objectEntries, end]));
  const saved = `Saved ${counted(boardEntries.length, "board")} and ${counted(objectEntries.length, "object")}.`;
  return report([saved], problems);
}

export async function openBoardsFile(store: BoardStore, given: Blob): Promise<Report> {
  const file = await inUtf8(given);
  const listedIds = new Map((await store.rows()).flatMap((row) => (row.isListed ? [[row.revision, row.id]] : [])));
  const problems: string[] = [];
  return withTools(async (host) => {
    /** Returns how often `add` had each outcome. */
    const addEach = async (noun: string, ranges: FileIndex["boards"], add: (entry: string) => Promise<Outcome>) => {
      const counts = { added: 0, renamed: 0, known: 0 };
      for (const [index, [start, end]] of ranges.entries()) {
        try {
          await host.checkSize(end - start);
          counts[await add(await textOf(file.slice(start, end)))]++;
        } catch (error) {
          problems.push(`${noun} ${grouped(index + 1)} was skipped. ${(error as Error).message}`);
        }
      }
      return counts;
    };
    const index = await indexOf(file, host);
    const boards = await addEach("Board", index.boards, async (entry) => {
      const board = await host.readBoardEntry(entry);
      const { name, revision } = board.label;
      const addition = await store.add(board, listedIds.get(revision)).catch(failureOf(name));
      if (addition.outcome === "added") listedIds.set(revision, addition.row.id);
      return addition.outcome;
    });
    const objects = await addEach("Object", index.objects, async (entry) => {
      const [object, experiment] = await host.readObjectEntry(entry);
      const kept = objectStore().keep({ ...object, experiment });
      return kept.catch(failureOf(object.name));
    });

    const [known, renamed] = [boards.known + boards.renamed, boards.renamed + objects.renamed];
    const sentences = [`Added ${counted(boards.added, "board")} to My boards.`];
    if (known > 0) sentences.push(`${grouped(known)} ${known === 1 ? "was" : "were"} here already.`);
    if (objects.added > 0) sentences.push(`Added ${counted(objects.added, "object")} to the library.`);
    if (renamed > 0) sentences.push(`Took ${counted(renamed, "newer name")} from the file.`);
    const damage = index.isWhole ? [] : ["The file is cut short or damaged, so some of it may be missing."];
    return report([sentences.join(" ")], [...damage, ...problems]);
  });
}

type Outcome = "added" | "renamed" | "known";

const failureOf = (name: string) => (error: Error) => Promise.reject(new Error(`“${name}”: ${error.message}`));

async function indexOf(file: Blob, host: Tools): Promise<FileIndex> {
  const indexer = await host.boardsFileIndexer();
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    const piece = new Uint8Array(await file.slice(start, start + PIECE_BYTES).arrayBuffer());
    if (!(await indexer.push(piece))) break;
  }
  return indexer.finish();
}

/** Entries are found by their bytes, and an editor may have saved the file as UTF-16, which its first byte tells. */
async function inUtf8(file: Blob): Promise<Blob> {
  const [first] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  return first === 0xff || first === 0xfe ? new Blob([await textOf(file)]) : file;
}
