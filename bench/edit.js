/** The edit that a server must notice. It adds a declaration, so the file's interface changes and not just its text. */
import { appendFileSync, lstatSync } from "node:fs";
import { extname, join } from "node:path";
import { filesOf } from "./files.js";

const DECLARATIONS = new Map(
  [
    [".ts .tsx .js .jsx .mjs .cjs .php", (name) => `function ${name}() {}`],
    [".java .kt .cs", (name) => `class ${name} {}`],
    [".c .cc .cpp", (name) => `void ${name}(void) {}`],
    [".py", (name) => `def ${name}(): pass`],
    [".go", (name) => `func ${name}() {}`],
    [".rs", (name) => `pub fn ${name}() {}`],
    [".rb", (name) => `class ${name}; end`],
  ].flatMap(([extensions, declare]) => extensions.split(" ").map((extension) => [extension, declare])),
);

/** The source file of median size that is not ignored, and product code where there is any. */
export function chooseFileToEdit(folder, scratch) {
  const files = filesOf(folder, scratch)
    .filter((path) => DECLARATIONS.has(extname(path)))
    .map((path) => ({ path, stats: lstatSync(join(folder, path)) }))
    .sort((left, right) => left.stats.size - right.stats.size);
  if (files.length === 0) throw new Error(`${folder} holds no source file to edit`);
  const product = files.filter(({ path }) => !/test|spec|(^|\/)(docs?|examples)\//i.test(path));
  const candidates = product.length > 0 ? product : files;
  return candidates[candidates.length >> 1].path;
}

export function addDeclaration(file, run) {
  appendFileSync(file, `\n${DECLARATIONS.get(extname(file))(`AddedInRun${run}`)}\n`);
}
