/** Deals a repository's TypeScript files among its `tsconfig` files, each of which is one program. */
import { dirname, join, resolve } from "node:path";
import ts from "typescript";

const WITHOUT_CONFIG = {
  folder: "",
  included: new Set(),
  options: { module: ts.ModuleKind.Preserve, target: ts.ScriptTarget.ESNext, jsx: ts.JsxEmit.Preserve },
};

/** Gives `{ program, files }`, one at a time since each is large. Every source is in the `files` of one. */
export function* programsOf(folder, sources, allPaths) {
  const configs = allPaths
    .filter((path) => /(^|\/)tsconfig[^/]*\.json$/.test(path))
    .map((path) => readConfig(join(folder, path)))
    .sort((left, right) => right.folder.length - left.folder.length || left.file.length - right.file.length);
  const owned = new Map();
  for (const file of sources.map((path) => resolve(folder, path))) {
    const above = configs.filter((config) => file.startsWith(join(config.folder, "/")));
    const owner = [...above, ...configs].find(({ included }) => included.has(file)) ?? above[0] ?? WITHOUT_CONFIG;
    if (!owned.has(owner)) owned.set(owner, []);
    owned.get(owner).push(file);
  }
  for (const [{ included, options }, files] of owned) {
    const [members, strays] = [true, false].map((wanted) => files.filter((file) => included.has(file) === wanted));
    if (members.length > 0) yield { program: ts.createProgram([...included], options), files: members };
    // A file that no config includes borrows the nearest one's options, but what it declares must not reach the others.
    if (strays.length > 0) yield { program: ts.createProgram(strays, options), files: strays };
  }
}

/** Errors are passed over: the commonest is `extends` of a package that is not installed. */
function readConfig(file) {
  const { config } = ts.readConfigFile(file, ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(file), undefined, file);
  return { file, folder: dirname(file), options, included: new Set(fileNames.map((name) => resolve(name))) };
}
