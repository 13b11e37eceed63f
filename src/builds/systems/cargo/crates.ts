/** Tells which files each crate of a package is compiled from. */

import { baseName, folderOf, isWithin, type RepoPath } from "../../../base/paths.ts";
import type { Graph } from "../../../graph/graph.ts";
import { importsOf } from "../../../graph/imports.ts";
import type { FileNode } from "../../../graph/model.ts";
import type { Field } from "../../manifests/field.ts";
import type { Target } from "./targets.ts";
import type { Member } from "./workspaces.ts";

export interface Crate extends Target {
  /** Its table in the manifest, if it has one. */
  readonly settings: Field | undefined;
  readonly sources: readonly RepoPath[];
}

/** `files` are the package's own Rust files. */
export function cratesOf(member: Member, files: readonly FileNode[], graph: Graph): Crate[] {
  const roots = new Set(member.targets.map(({ root }) => root));
  const open = new Set(files.map(({ path }) => path).filter((path) => !roots.has(path)));
  const trees = member.targets.map((target) => {
    const tree = new Set([target.root]);
    for (const file of tree) for (const next of importsOf(graph, file)) if (open.has(next)) tree.add(next);
    // The library comes first. Other crates use its files without compiling them.
    if (target.kind === "lib") for (const file of tree) open.delete(file);
    return { target, tree };
  });

  // A macro may write the `mod` declaration, so a file that nothing names joins the crate whose folder it is in.
  const hosts = trees
    .filter(
      ({ target }) => ["lib.rs", "main.rs"].includes(baseName(target.root)) && folderOf(target.root) !== member.folder,
    )
    .sort((left, right) => folderOf(right.target.root).length - folderOf(left.target.root).length);
  for (const path of open) {
    if (trees.some(({ tree }) => tree.has(path))) continue;
    hosts.find(({ target }) => isWithin(path, folderOf(target.root)))?.tree.add(path);
  }
  return trees.map(({ target, tree }) => ({
    ...target,
    settings: settingsOf(member, target),
    sources: [...tree].sort(),
  }));
}

function settingsOf({ manifest }: Member, { kind, name }: Target): Field | undefined {
  return manifest
    .at(kind)
    .items()
    .find((entry) => kind === "lib" || entry.at("name").text === name);
}
