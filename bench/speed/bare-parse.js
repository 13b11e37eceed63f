/** The floor: reads and parses a list of `[grammar, file]` with Portolan's grammars on all cores, and keeps nothing. */
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { brotliDecompressSync } from "node:zlib";
import { Language, Parser } from "web-tree-sitter";
import { DIST } from "../../scripts/paths.js";

const { files, taken } = workerData ?? {
  files: JSON.parse(readFileSync(process.argv[2], "utf8")),
  taken: new Int32Array(new SharedArrayBuffer(4)),
};
if (isMainThread) {
  for (let core = 1; core < availableParallelism(); core++)
    new Worker(new URL(import.meta.url), { workerData: { files, taken } });
}

await Parser.init();
const parsers = new Map();
for (let next = Atomics.add(taken, 0, 1); next < files.length; next = Atomics.add(taken, 0, 1)) {
  const [grammar, file] = files[next];
  if (!parsers.has(grammar)) {
    const language = await Language.load(
      brotliDecompressSync(readFileSync(join(DIST, "assets", `tree-sitter-${grammar}.wasm.br`))),
    );
    parsers.set(grammar, new Parser().setLanguage(language));
  }
  parsers.get(grammar).parse(readFileSync(file, "utf8")).delete();
}
