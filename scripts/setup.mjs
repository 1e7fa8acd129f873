// Installs what this machine lacks, once, and says so. It must run before any npm package is there.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Trunk and the other tools take minutes to compile, so they are kept outside the checkout. */
const cache = process.env.PASTLIFE_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "pastlife");

process.chdir(root);
process.env.PATH = [join(root, "node_modules", ".bin"), join(cache, "bin"), process.env.PATH].join(delimiter);
// Trunk accepts only "true" or "false" here, where the convention is any value.
process.env.NO_COLOR &&= "true";
if (!process.env.NO_COLOR) delete process.env.NO_COLOR;

/**
 * On Windows, npm and the tools that it installs are batch files, which only a shell can run. A shell would split an
 * argument at its spaces, so there each one is quoted.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
function spawn(command, args, stdio) {
  if (process.platform !== "win32") return spawnSync(command, args, { stdio, encoding: "utf8" });
  const line = [command, ...args.map((argument) => `"${argument}"`)].join(" ");
  return spawnSync(line, { stdio, encoding: "utf8", shell: true });
}

/**
 * Runs a command in view, and exits if it fails. What it prints goes to standard error, since `npm pack` builds too.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  const { status, error } = spawn(command, args, ["inherit", process.env.npm_command === "pack" ? 2 : 1, 2]);
  if (status === 0) return;
  console.error(error ? `${command} could not be run: ${error.message}` : `${[command, ...args].join(" ")} failed.`);
  process.exit(status ?? 1);
}

/**
 * What a command prints, or "" if it is missing.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, ...args) {
  return spawn(command, args, "pipe").stdout ?? "";
}

/** @param {string} what */
export function announce(what) {
  console.error(`\n== ${what}`);
}

/**
 * @param {"target" | "component"} kind
 * @param {string[]} names
 */
export function needFromRustup(kind, ...names) {
  const installed = output("rustup", kind, "list", "--installed");
  for (const name of names.filter((name) => !installed.includes(name))) {
    announce(`Installing the Rust ${kind} ${name}`);
    run("rustup", kind, "add", name);
  }
}

/**
 * Installs the version of a tool that `file` pins.
 * @param {string} command
 * @param {string} crate
 * @param {string} file
 * @param {RegExp} pin
 */
function needFromCargo(command, crate, file, pin) {
  const version = readFileSync(file, "utf8").match(pin)?.[1];
  if (output(command, "--version").trim().split(" ")[1] === version) return;
  announce(`Installing ${crate} ${version} in ${cache}. This takes a few minutes, once.`);
  run("cargo", "install", "--locked", "--debug", "--force", "--root", cache, `${crate}@${version}`);
}

function needPackages() {
  const [lock, stamp] = [readFileSync("package-lock.json", "utf8"), join("node_modules", ".pastlife-lock")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  // When npm itself is preparing the package, it has just installed them.
  if (!["install", "ci"].includes(process.env.npm_command ?? "")) {
    announce("Installing the npm packages");
    run("npm", "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--dry-run=false");
  }
  writeFileSync(stamp, lock);
}

export function needBuildTools() {
  needPackages();
  needFromRustup("target", "wasm32-unknown-unknown");
  needFromCargo("wasm-bindgen", "wasm-bindgen-cli", "Cargo.toml", /^wasm-bindgen = "=(.+)"/m);
  needFromCargo("trunk", "trunk", "Trunk.toml", /^trunk-version = "=(.+)"/m);
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Finds a program, and installs Debian's if it is missing and this is root.
 * @param {string} debian
 * @param {string[]} names
 */
export function findOrInstall(debian, ...names) {
  if (!which(...names) && process.getuid?.() === 0 && which("apt-get")) {
    announce(`Installing Debian's ${debian}`);
    process.env.DEBIAN_FRONTEND = "noninteractive";
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-qq", "--no-install-recommends", debian);
  }
  return which(...names);
}

/** Sets PASTLIFE_CHROMIUM, or else installs Playwright's own browser. */
export function needBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const found = process.env.PASTLIFE_CHROMIUM ?? findOrInstall("chromium", ...names);
  if (found) {
    process.env.PASTLIFE_CHROMIUM = found;
  } else {
    announce("Checking Playwright's Chromium");
    run("playwright", "install", "chromium");
  }
}
