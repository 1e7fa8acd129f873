// Every check, cheapest first.
import { readdirSync } from "node:fs";
import { announce, findOrInstall, needBrowser, needBuildTools, needFromRustup, run } from "./setup.mjs";

needBuildTools();
needFromRustup("component", "rustfmt", "clippy");
needFromRustup("target", "wasm32-wasip1", "wasm32v1-none");
needBrowser();
// The tests that use these are skipped where they are missing.
process.env.PASTLIFE_BGOLLY ??= findOrInstall("golly", "bgolly") ?? "";
process.env.PASTLIFE_FIREFOX ??= findOrInstall("firefox-esr", "firefox-esr", "firefox") ?? "";
// WebKit has no headless mode, so it also needs a virtual screen.
const hasVirtualScreen = findOrInstall("xvfb", "xvfb-run") && findOrInstall("xauth", "xauth");
process.env.PASTLIFE_WEBKIT ??= (hasVirtualScreen && findOrInstall("webkit2gtk-driver", "WebKitWebDriver")) ?? "";
process.env.PASTLIFE_PARALLEL ??= findOrInstall("parallel", "parallel") ?? "";

announce("Formatting and lints");
run("biome", "ci", "--error-on-warnings");
for (const manifest of ["Cargo.toml", "fuzz/Cargo.toml"]) {
  run("cargo", "fmt", "--manifest-path", manifest, "--all", "--check");
  run(
    "cargo",
    "clippy",
    "--manifest-path",
    manifest,
    "--workspace",
    "--all-targets",
    "--locked",
    "--",
    "-D",
    "warnings",
  );
}

announce("The core builds for a target that has no standard library");
run("cargo", "check", "--package", "pastlife-core", "--target", "wasm32v1-none");

announce("Rust tests, natively and with WebAssembly's vectors");
run("cargo", "test", "--workspace");
run("cargo", "test", "--package", "pastlife-core", "--test", "engine", "--target", "wasm32-wasip1");

announce("The site, and its types");
run("trunk", "build", "--release");
for (const project of ["www", "scripts"]) run("tsc", "--project", project);

announce("The module, in Node");
run("node", "--test", ...readdirSync("tests/node").map((file) => `tests/node/${file}`));

announce("The pages, the element and the package, in a browser");
run("playwright", "test", "--config", "tests");
