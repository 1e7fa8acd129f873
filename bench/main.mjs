// Times every feature through each interface, and prints Markdown tables. Arguments choose some of the parts in `all`.
import { cpus } from "node:os";

const all = ["module", "sparse", "memory", "loading", "page", "command", "studies", "objects"];
console.log(`${cpus()[0].model}, Node ${process.version}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) await import(`./${name}.mjs`);
