/** Reads what `mvn dependency:tree -DoutputFile=dependency-tree.txt` writes beside each POM. */
import { folderOf, type RepoPath } from "../../base/paths.ts";
import { scopeOfMaven } from "../systems/maven/dependencies.ts";
import { Draft } from "./draft.ts";
import { UnreadableError } from "./formats.ts";

export const TREE_FILE = "dependency-tree.txt";

/** The branches, then `group:artifact:type[:classifier]:version:scope`. */
const NODE = /^((?:[| ] {2})*)[+\\]- ([^:\s(]+:[^:\s]+):[^:\s]+(?::[^:\s]+)?:([^:\s]+):([a-z]+)(?: |$)/;
const INDENT = 3;

/** Its needs are the top of the tree. `modules` are those of the repository, which are steps of a chain and no more. */
export function readTree(text: string, path: RepoPath, modules: ReadonlySet<string>): Draft {
  const draft = new Draft("Maven", folderOf(path));
  const [top = "", ...lines] = text.trimEnd().split("\n");
  if (!/^[^:\s]+(:[^:\s]+){3}\s*$/.test(top)) throw new UnreadableError("it is not the output of dependency:tree");
  // What each node on the way down to the current line depends on.
  const open: string[][] = [];
  for (const [index, source] of lines.entries()) {
    const evidence = { path, line: index + 2 };
    // With -Dverbose, a version that lost to another is in parentheses.
    if (/^[|+\\ -]+\(/.test(source)) continue;
    const [, branches = "", name, version, written] = NODE.exec(source) ?? [];
    const depth = branches.length / INDENT;
    if (name === undefined || depth > open.length) throw new UnreadableError("expected a dependency", evidence.line);
    const [key, scope, dependsOn] = [String(index), scopeOfMaven(written), []];
    draft.packages.set(key, { name, version: modules.has(name) ? undefined : version, evidence, dependsOn, scope });
    if (depth === 0) draft.needs.push({ folder: draft.folder, to: key, name, scope, evidence });
    else open[depth - 1]?.push(key);
    open.splice(depth, Infinity, dependsOn);
  }
  return draft;
}
