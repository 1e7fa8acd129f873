// The command line, as the tests build it.
import { execFileSync } from "node:child_process";

export const PASTLIFE = "target/debug/pastlife";

export function pastlife(args, input = "") {
  return execFileSync(PASTLIFE, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
}
