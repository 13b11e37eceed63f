/** Whether a file's names may be used without being spelt: it is loaded by its path, or its module is taken as one value. */
import { getOrMake } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { baseName, folderOf, type RepoPath, ROOT } from "../../base/paths.ts";
import type { Evidence } from "../../graph/model.ts";
import { walk } from "../../graph/walks.ts";
import { tokensOf, wholeTermOf } from "../../syntax/text/words.ts";
import { type Candidate, type Code, sharedFilesOf } from "./code.ts";
import type { Hold } from "./result.ts";

/** Where this share of a folder's files is imported, the folder is taken not to be loaded by a convention. */
const IMPORTED_SHARE = 2 / 3;
const LEAST_IMPORTED = 3;
/** Tools look for their files at the top of a package. */
const TOP_FOLDER = /(^|\/)(src|app|bin|scripts?|config)$/;

/** The files that product code imports, or uses a symbol of. */
const reachedIn = derived(({ graph }: Code) => {
  const imported = graph
    .importGroups()
    .flatMap(({ importers, files }) => (importers.every((path) => graph.file(path)?.role === "test") ? [] : files));
  return new Set([...imported, ...sharedFilesOf(graph)]);
});
const wholeUses = derived((_: Code) => new Map<RepoPath, Hold | undefined>());

export function loadingHold(code: Code, candidate: Candidate): Hold | undefined {
  const { symbol, owner, rules, scope } = candidate;
  if (!rules.loadsByPath || scope !== "any") return undefined;
  if (!reachedIn(code).has(symbol.path) && !isStray(code, candidate)) return { reason: "loaded" };
  if (owner.kind === "class") return undefined;
  return getOrMake(wholeUses(code), symbol.path, () => wholeUseOf(code, symbol.path));
}

/** A file that is named after the symbol, lies among files that are imported, and whose name no string or setting has. */
function isStray(code: Code, { symbol: { name, path } }: Candidate): boolean {
  const [folder, stem = ""] = [folderOf(path), baseName(path).split(".")[0]];
  const files = code.filesIn(folder);
  const imported = files.filter((file) => reachedIn(code).has(file.path)).length;
  if (folder === ROOT || TOP_FOLDER.test(folder) || imported < Math.max(LEAST_IMPORTED, IMPORTED_SHARE * files.length))
    return false;
  if (wholeTermOf(stem) !== wholeTermOf(name) || tokensOf(stem).length === 0) return false;
  return stem === name || code.occurrences.linesWith(stem).every((site) => site.path === path);
}

function wholeUseOf(code: Code, path: RepoPath): Hold | undefined {
  const importsOf = (module: string, way: "forwards" | "whole"): Evidence[] =>
    code.graph
      .edgesTo(module, ["imports"])
      .flatMap(({ evidence }) => evidence)
      .filter((site) => {
        const importer = code.source.lines(site.path);
        return code.rulesOf(site.path)?.importOf?.(code.source.lineAt(site), importer, module as RepoPath) === way;
      });
  const steps = walk(
    [path],
    (module) => importsOf(module, "forwards"),
    (site) => site.path,
  );
  const forwarders = [...steps].map(({ step }) => step);
  const evidence =
    forwarders.find((site) => !reachedIn(code).has(site.path)) ??
    [path, ...forwarders.map((site) => site.path)].flatMap((module) => importsOf(module, "whole"))[0];
  return evidence && { reason: "loaded", evidence };
}
