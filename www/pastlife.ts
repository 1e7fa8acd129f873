// The module for programs. It runs in a page, in a worker and in Node.
import { readWasm, toolsWasm } from "./assets.js";
import initTools, {
  png as drawPng,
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
export { type GifOptions, type PictureOptions, Simulation };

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
  return drawPng(usable(simulation), options);
}

/** An animated GIF of the board and its next `steps` Steps. The simulation stays where it is. */
export async function gif(simulation: Simulation, steps: number, options?: GifOptions): Promise<Uint8Array> {
  return new Recording(usable(simulation), steps, options).finish();
}

const freed = new WeakSet<Simulation>();

/** The engine's own check for this throws from inside WebAssembly, which leaks a piece of its stack each time. */
function usable(simulation: Simulation): Simulation {
  if (!(simulation instanceof Simulation)) throw new Error("That is not a Simulation.");
  if (freed.has(simulation)) throw new Error("This simulation has been freed.");
  return simulation;
}

function checked(member: (...args: unknown[]) => unknown): typeof member {
  return function (this: Simulation, ...args) {
    for (const argument of args) if (argument instanceof Simulation) usable(argument);
    return member.apply(usable(this), args);
  };
}

for (const [name, { get, value }] of Object.entries(Object.getOwnPropertyDescriptors(Simulation.prototype))) {
  if (get) Object.defineProperty(Simulation.prototype, name, { get: checked(get) });
  else if (name !== "constructor" && name !== "free" && !name.startsWith("__")) {
    Object.defineProperty(Simulation.prototype, name, { value: checked(value) });
  }
}

const { difference } = Simulation.prototype;
Object.defineProperty(Simulation.prototype, "difference", {
  value(this: Simulation, other: Simulation) {
    return difference.call(this, usable(other));
  },
});

const { free } = Simulation.prototype;
Simulation.prototype.free = function () {
  if (!freed.has(this)) free.call(usable(this));
  freed.add(this);
};
if (Symbol.dispose) Simulation.prototype[Symbol.dispose] = Simulation.prototype.free;
