// The examples in the docs. A block that cannot run, such as one with a placeholder, is marked `text`.
import { readdirSync, readFileSync } from "node:fs";

const FILES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export const EXAMPLES = FILES.flatMap((file) =>
  [...readFileSync(file, "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .filter(([, language]) => language !== "text")
    .map(([, language, code], index) => ({ name: `${file}: example ${index + 1} (${language})`, language, code })),
);
