// The worker that steps and draws every board on a page.
import { finalizer, proxy, transfer } from "comlink";
import init, {
  checkSize,
  type Frame,
  type InitOutput,
  linkEditingPart,
  Session,
} from "../generated/pastlife-engine.js";
import { serve } from "./serve.js";
import { instantiateEditingPart } from "./split-loader.js";

export type Shown = Frame & { bitmap?: ImageBitmap };

export class Board extends Session {
  async show(): Promise<Shown> {
    const { picture, ...frame } = this.frame();
    if (!picture) return frame;
    const bitmap = await createImageBitmap(picture);
    return transfer({ ...frame, bitmap }, [bitmap]);
  }

  checkSize(bytes: number): void {
    checkSize(bytes);
  }

  [finalizer](): void {
    this.free();
  }
}

let firstPart: InitOutput;
let fetchEditingPart: () => Promise<WebAssembly.Module>;
let editingPart: Promise<void> | undefined;

/** After a failure, the next call tries again. */
function loadEditingPart(): Promise<void> {
  if (!editingPart) {
    editingPart = fetchEditingPart()
      .then((module) => instantiateEditingPart(module, firstPart))
      .then(linkEditingPart);
    editingPart.catch(() => (editingPart = undefined));
  }
  return editingPart;
}

/** Makes a call, and if that asks for the editing part, makes it again once that has loaded. */
async function loadingIfNeeded<T>(call: () => T): Promise<T> {
  try {
    return call();
  } catch (error) {
    if ((error as Error).name !== "EditingPartNeeded") throw error;
    await loadEditingPart();
    return call();
  }
}

/** The same board, whose calls keep their order while one of them waits for the editing part. */
function inOrder(board: Board): Board {
  let earlierCalls: Promise<unknown> = Promise.resolve();
  return new Proxy(board, {
    get(_, key) {
      const member = Reflect.get(board, key);
      if (typeof member !== "function") return member;
      return (...args: unknown[]) => {
        const result = earlierCalls.then(() => loadingIfNeeded(() => member.apply(board, args)));
        earlierCalls = result.catch(() => {});
        return result;
      };
    },
  });
}

export const host = {
  /** The page fetches both parts, since only its script knows where a user's bundler has put them. */
  async load(module: WebAssembly.Module, fetchFromPage: typeof fetchEditingPart): Promise<void> {
    firstPart = await init({ module_or_path: module });
    fetchEditingPart = fetchFromPage;
  },
  loadEditingPart,
  async open(...args: ConstructorParameters<typeof Board>) {
    return proxy(inOrder(await loadingIfNeeded(() => new Board(...args))));
  },
  memoryBytes: (): number => firstPart.memory.buffer.byteLength,
};

export const attach = serve(host);
