/** The source files of a repository, as Portolan's index has them. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { openRepository } from "../../dist/index.js";
import { DIST } from "../../scripts/paths.js";
import { megabytesOf } from "../sizes.js";

export async function withRepository(tool, place, use) {
  const repository = await openRepository(place.copy, { cacheFolder: tool.indexFolder(place) });
  return await use(repository).finally(() => repository.close());
}

/** The files that are parsed whole, which Vue and Svelte components are not, and the imports between files. */
export async function sourcesOf(repository) {
  const { nodes, edges } = await repository.export({ layer: "files" });
  const files = nodes
    .filter(({ kind, language }) => kind === "file" && language)
    .map((node) => ({ ...node, file: join(repository.root, node.path), grammar: grammarOf(node) }))
    .filter(({ grammar }) => existsSync(join(DIST, "assets", `tree-sitter-${grammar}.wasm.br`)));
  if (files.length === 0) throw new Error("the folder holds no source file");
  const imports = edges.filter(({ kind }) => kind === "imports");
  return { files, imports, megabytes: megabytesOf(files.map(({ file }) => file)) };
}

function grammarOf({ path, language }) {
  if (path.endsWith(".tsx")) return "tsx";
  return language === "csharp" ? "c_sharp" : language;
}
