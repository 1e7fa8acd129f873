// The worker that steps and draws every board on a page.
import { finalizer, proxy, type Remote, transfer } from "comlink";
import init, { checkSize, type Frame, Session } from "../generated/pastlife-engine.js";
import { serve } from "./serve.js";

const NOT_DRAWN = "The board could not be drawn, perhaps for lack of memory.";

export type DrawnFrame = Frame & { bitmap?: ImageBitmap };

export type RemoteSession = Remote<WorkerSession>;

class WorkerSession extends Session {
  async show(): Promise<DrawnFrame> {
    const { picture, ...frame } = this.frame();
    if (!picture) return frame;
    // Without its picture, a frame still holds what there is to store.
    const bitmap = await createImageBitmap(picture).catch(() => undefined);
    return bitmap ? transfer({ ...frame, bitmap }, [bitmap]) : { ...frame, failure: NOT_DRAWN };
  }

  checkSize(bytes: number): void {
    checkSize(bytes);
  }

  [finalizer](): void {
    this.free();
  }
}

let memory: WebAssembly.Memory;

export const host = {
  async load(module: WebAssembly.Module): Promise<void> {
    ({ memory } = await init({ module_or_path: module }));
  },
  open: (...args: ConstructorParameters<typeof Session>) => proxy(new WorkerSession(...args)),
  memoryBytes: (): number => memory.buffer.byteLength,
};

export const attach = serve(host);
