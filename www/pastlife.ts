// The module for programs. It runs in a page, in a worker and in Node.
import { readWasm, toolsWasm } from "./assets.js";
import initTools, {
  type Collision,
  collide as collideBoards,
  png as drawPng,
  slice as drawSlice,
  type GifOptions,
  type PictureOptions,
  Recording,
  Simulation,
} from "./generated/pastlife-tools.js";

export type {
  Identification,
  Inspection,
  Outcome,
  Region,
  RewindInspection,
  WanderInspection,
} from "./generated/pastlife-tools.js";
export { type Collision, type GifOptions, type PictureOptions, Simulation };

const open = Simulation.import;
Simulation.import = () => {
  throw new Error("Call `await init()` before Simulation.import.");
};

let loading: Promise<void> | undefined;

/** Loads the engine, from the `.wasm` file beside this module. After a failure it can be called again. */
export function init(): Promise<void> {
  loading ??= initTools({ module_or_path: readWasm(toolsWasm()) }).then(
    () => {
      Simulation.import = open;
    },
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** A PNG of the board. */
export async function png(simulation: Simulation, options?: PictureOptions): Promise<Uint8Array> {
  return drawPng(checked(simulation), options);
}

/** A PNG of a slice through time: the last 200 Steps of a cell's row, with axes, and in 015 with its clock. */
export async function slice(simulation: Simulation, x: number, y: number): Promise<Uint8Array> {
  return drawSlice(checked(simulation), x, y);
}

/** An animated GIF of the board and its next `steps` Steps. The simulation stays where it is. */
export async function gif(simulation: Simulation, steps: number, options?: GifOptions): Promise<Uint8Array> {
  return new Recording(checked(simulation), steps, options).finish();
}

/**
 * Every collision of the spaceship `a` with the spaceship, oscillator or still life `b`, under the rules of `a`. Each is a
 * simulation, or any text that `Simulation.import` takes.
 */
export function collide(a: Simulation | string, b: Simulation | string): Collision[] {
  return withSimulation(a, (first) => withSimulation(b, (second) => collideBoards(first, second)));
}

function withSimulation<T>(given: Simulation | string, use: (simulation: Simulation) => T): T {
  if (given instanceof Simulation) return use(given);
  const simulation = Simulation.import(given);
  try {
    return use(simulation);
  } finally {
    simulation.free();
  }
}

function checked(simulation: Simulation): Simulation {
  if (!(simulation instanceof Simulation)) throw new Error("That is not a Simulation.");
  return simulation;
}

// wasm-bindgen has no way to give these two failures a plain message, so its class is amended here.
const { difference, free } = Simulation.prototype;

Simulation.prototype.difference = function (other) {
  return difference.call(this, checked(other));
};

// Every use of a simulation reads its pointer first. The engine's own check of that throws from inside WebAssembly, which
// leaks a piece of its stack each time.
const FREED = {
  get() {
    throw new Error("This simulation has been freed.");
  },
};
Simulation.prototype.free = function () {
  if (Object.getOwnPropertyDescriptor(this, "__wbg_ptr")?.get) return;
  free.call(this);
  Object.defineProperty(this, "__wbg_ptr", FREED);
};
if (Symbol.dispose) Simulation.prototype[Symbol.dispose] = Simulation.prototype.free;
