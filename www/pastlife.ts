// The module for programs. It runs in a page, in a worker and in Node.
import { engineWasm, readWasm, toolsWasm } from "./assets.js";
import initEngine, { Simulation } from "./generated/pastlife-engine.js";

export type { Inspection, Outcome, RewindInspection, WanderInspection } from "./generated/pastlife-engine.js";
export { Simulation };

export interface PictureOptions {
  /** The pixels across a cell. The default is 1. */
  scale?: number;
  /** 0, the default, is the full legend. 1 is dead and alive. In 015, 2 is where history matters. */
  view?: number;
}

/** Runs `load` once, and again only after it has failed. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

const open = Simulation.import;
Simulation.import = () => {
  throw new Error("Call `await init()` before Simulation.import.");
};

/** Loads the engine, from the `.wasm` file beside this module. */
export const init: () => Promise<void> = once(async () => {
  await initEngine({ module_or_path: readWasm(engineWasm()) });
  Simulation.import = open;
});

const tools = once(async () => {
  const glue = await import("./generated/pastlife-tools.js");
  await glue.default({ module_or_path: readWasm(toolsWasm()) });
  return glue;
});

/** A PNG of the board. */
export async function png(simulation: Simulation, { scale = 1, view = 0 }: PictureOptions = {}): Promise<Uint8Array> {
  const snapshot = simulation.snapshot();
  return (await tools()).png(snapshot, scale, view);
}

/** An animated GIF of the board and its next `steps` Steps. The simulation stays where it is. */
export async function gif(
  simulation: Simulation,
  steps: number,
  { scale = 1, view = 0 }: PictureOptions = {},
): Promise<Uint8Array> {
  const future = simulation.future();
  const film = new (await tools()).Film(future, steps, scale, view);
  while (film.advance() > 0);
  return film.finish();
}
