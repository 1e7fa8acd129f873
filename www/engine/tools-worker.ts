// A worker for one long job, which is cancelled by ending the worker.
import { proxy } from "comlink";
import init, {
  BoardsFileIndexer,
  boardsFileFrame,
  checkSize,
  examine,
  explainCycle,
  type GifOptions,
  library,
  objectCard,
  type PictureOptions,
  png,
  Recording,
  type Region,
  readBoardEntry,
  readObjectEntry,
  Simulation,
  Study,
  type StudyRequest,
  stepsOfALoop,
  sweepMenu,
  sweepRun,
  thumbnail,
  writeBoardEntry,
  writeObjectEntry,
} from "../generated/pastlife-tools.js";
import { serve } from "./serve.js";

/** The most cell updates to replay for a thumbnail: a few seconds' work. */
const THUMBNAIL_REPLAY = 1e10;

function withSimulation<T>(text: string, use: (simulation: Simulation) => T, replayLimit?: number): T {
  const simulation = Simulation.import(text, { replayLimit });
  try {
    return use(simulation);
  } finally {
    simulation.free();
  }
}

export const host = {
  async load(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
  },
  png: (text: string, options: PictureOptions) => withSimulation(text, (board) => png(board, options)),
  record: (text: string, steps: number, options: GifOptions) =>
    proxy(withSimulation(text, (board) => new Recording(board, steps, options))),
  thumbnail: (text: string) => withSimulation(text, thumbnail, THUMBNAIL_REPLAY),
  study: (request: StudyRequest) => proxy(new Study(request)),
  sweepMenu,
  sweepRun,
  examine: (text: string, region: Region) => withSimulation(text, (board) => examine(board, region)),
  stepsOfALoop: (text: string, { follow = false, region }: GifOptions) =>
    withSimulation(text, (board) => stepsOfALoop(board, follow, region)),
  explainCycle: (text: string, period: number, since: number) =>
    withSimulation(text, (board) => explainCycle(board, period, since)),
  library,
  objectCard,
  boardsFileFrame,
  writeBoardEntry,
  writeObjectEntry,
  boardsFileIndexer: () => proxy(new BoardsFileIndexer()),
  readBoardEntry,
  readObjectEntry,
  checkSize,
};

export const attach = serve(host);
