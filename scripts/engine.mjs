// Builds the engine's wasm in two parts, and its bindings. crates/wasm/src/editing.rs says what goes where.
//
// Trunk runs this as a hook. It cannot build the engine itself, since the split comes between cargo and wasm-bindgen.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, run } from "./setup.mjs";
import { EDITING_WASM, ENGINE_WASM, GENERATED } from "./site/files.mjs";
import { optimizeWasm } from "./site/optimize.mjs";

const TARGET = "wasm32-unknown-unknown";

const cargoFolder = JSON.parse(output("cargo", "metadata", "--format-version", "1", "--no-deps")).target_directory;
const scratch = join(cargoFolder, "engine");

run("cargo", "build", "--package", "pastlife-engine", "--profile", "web", "--target", TARGET);
rmSync(scratch, { recursive: true, force: true });
run(
  "wasm-split-cli",
  "--out-name",
  "pastlife-engine",
  join(cargoFolder, TARGET, "web", "pastlife_engine.wasm"),
  scratch,
);
// The second part imports the memory, the table and the stack pointer that the first exports.
run(
  "wasm-bindgen",
  "--target",
  "web",
  "--keep-lld-exports",
  "--out-dir",
  scratch,
  join(scratch, "pastlife-engine.wasm"),
);
optimizeWasm(join(scratch, "pastlife-engine_bg.wasm"), ENGINE_WASM);
optimizeWasm(join(scratch, "split_editing.wasm"), EDITING_WASM);

for (const name of ["pastlife-engine.js", "pastlife-engine.d.ts"])
  copyFileSync(join(scratch, name), join(GENERATED, name));
// The splitter's own loader would fetch the second part from the worker, under a name that has no hash.
writeFileSync(join(GENERATED, "__wasm_split.js"), 'export * from "../engine/split-loader.js";\n');
