// A worker for one long job, which is cancelled by ending the worker.
import { proxy } from "comlink";
import init, { Film, png, Search } from "../generated/pastlife-tools.js";
import { serve } from "./serve.js";

export const host = {
  async load(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
  },
  png,
  film: (...args: ConstructorParameters<typeof Film>) => proxy(new Film(...args)),
  search: (...args: ConstructorParameters<typeof Search>) => proxy(new Search(...args)),
};

export const attach = serve(host);
