// Joins the engine's editing part, which is its second wasm file, to its first.

let functions: WebAssembly.Table | undefined;

/** The second file puts its functions into the first one's table, and its constants into the first one's memory. */
export async function instantiateEditingPart(module: WebAssembly.Module, firstPart: object): Promise<void> {
  const shared = firstPart as WebAssembly.ModuleImports;
  await WebAssembly.instantiate(module, { __wasm_split: shared });
  functions = shared.__indirect_function_table as WebAssembly.Table;
}

/** The first file imports this, and waits for its callback before it uses the second. By then that is there. */
export function __wasm_split_load_editing(callback: number, data: number): void {
  functions?.get(callback)(data, true);
}
