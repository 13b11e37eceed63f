/** Keeps resolved trees in the cache, and lays them over the dependencies that a module declares. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import { walk } from "../../../graph/walks.ts";
import { firstChanged, type KeptTree, keepTree, keptTree, newTree, shelfOf } from "../../systems/native/kept-tree.ts";
import { Draft, type Survey } from "../draft.ts";
import type { Need } from "../resolution.ts";
import type { JvmBuild, ModuleTree } from "./model.ts";

export interface KeptTrees {
  /** By the folder of their module. Empty unless the tool has been run on the build files as they are. */
  readonly trees: ReadonlyMap<RepoPath, ModuleTree>;
  /** What to tell the user when there are none. */
  readonly cure: string;
}

type Declared = Pick<Need, "name" | "scope" | "evidence">;

const TREES_FILE = "trees-1.json";

export function keepTrees(cache: string, build: JvmBuild, hashes: KeptTree["hashes"], trees: ModuleTree[]): void {
  const shelf = shelfOf(cache, build.tool, build.manifest);
  const folder = newTree(shelf);
  writeFileSync(join(folder, TREES_FILE), JSON.stringify(trees));
  keepTree(shelf, { folder, hashes });
}

export function keptTrees({ project, treeCache }: Survey, { tool, manifest, files }: JvmBuild): KeptTrees {
  const kept = treeCache === undefined ? undefined : keptTree(shelfOf(treeCache, tool, manifest));
  const changed = kept && firstChanged(kept, project, files);
  const trees = kept && !changed ? readTrees(kept) : [];
  const cure = changed
    ? `${changed} has changed since ${tool} was run, so use \`portolan vulns --configure\` again`
    : `\`portolan vulns --configure\` runs ${tool} to resolve them, and the versions set outside the repository`;
  return { trees: new Map(trees.map((tree) => [tree.folder, tree])), cure };
}

/** It changes whenever trees are kept. */
export function stampOfTrees(cache: string): string {
  return existsSync(cache)
    ? readdirSync(cache)
        .flatMap((shelf) => keptTree(join(cache, shelf))?.folder ?? [])
        .join(" ")
    : "";
}

/**
 * No file of the repository lists what is transitive, so each package has the line of a declaration that leads to it.
 * What a parent or plugin adds has `module`, the manifest as a whole.
 */
export function draftOf({ folder, nodes }: ModuleTree, declared: readonly Declared[], module: Evidence): Draft {
  const draft = new Draft("Maven", folder);
  const declarations = groupBy(declared, ({ name }) => name);
  const places = new Map<string, Evidence>();
  for (const { key, name, scope } of nodes.filter(({ isDirect }) => isDirect)) {
    const own = declarations.get(name);
    const evidence = (own?.find((each) => each.scope === scope) ?? own?.[0])?.evidence ?? module;
    places.set(key, evidence);
    draft.needs.push({ folder, to: key, name, scope, evidence });
  }
  const onward = new Map(nodes.map(({ key, dependsOn }) => [key, dependsOn]));
  for (const { step, parent } of walk([...places.keys()], (key) => onward.get(key) ?? [], String)) {
    if (!places.has(step)) places.set(step, places.get(parent) ?? module);
  }
  for (const { key, isDirect: _, ...node } of nodes) {
    draft.packages.set(key, { ...node, evidence: places.get(key) ?? module });
  }
  return draft;
}

/** A result that is missing or damaged counts as none. */
function readTrees({ folder }: KeptTree): ModuleTree[] {
  try {
    return JSON.parse(readFileSync(join(folder, TREES_FILE), "utf8"));
  } catch {
    return [];
  }
}
