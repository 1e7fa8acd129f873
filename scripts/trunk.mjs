// Runs Trunk with these arguments, and with the tools that it needs.
import { needBuildTools, run } from "./setup.mjs";

needBuildTools();
run("trunk", ...process.argv.slice(2));
