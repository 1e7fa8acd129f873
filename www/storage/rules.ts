// The rules of the store, from `crates/session/src/store.rs`. A transaction cannot wait for a worker, so the page has an
// instance of the engine of its own, which holds no board.
import { engineWasm } from "../assets.js";
import { compile } from "../engine/connection.js";
import init, { addition, discardable, outdates, rowsToWrite } from "../generated/pastlife-engine.js";

const RULES = { addition, discardable, outdates, rowsToWrite };
let loading: Promise<unknown> | undefined;

export async function storeRules(): Promise<typeof RULES> {
  const module = await compile(engineWasm());
  loading ??= init({ module_or_path: module }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  await loading;
  return RULES;
}
