/** A server asks after every edit, and few edits touch a manifest, so an inventory is kept with what it rests on. */

import type { RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Snapshot } from "../../scan/snapshot.ts";
import { readInventory } from "./inventory.ts";
import type { Inventory } from "./resolution.ts";
import { stampOfTrees } from "./resolved/kept.ts";

interface Kept {
  readonly inventory: Inventory;
  readonly entries: Snapshot["entries"];
  /** What else it rests on: the files that are left out, and the resolved trees. */
  readonly stamp: string;
  readonly read: ReadonlySet<RepoPath>;
}

const keptFor = new WeakMap<object, Kept>();

/** It is kept for as long as `owner` lives, no file comes or goes, and none that was read changes. */
export async function currentInventory(
  owner: object,
  snapshot: Snapshot,
  graph: Graph,
  treeCache: string,
): Promise<Inventory> {
  const { entries } = snapshot;
  const stamp = [stampOfTrees(treeCache), ...(snapshot.omitted ?? [])].join("\0");
  const kept = keptFor.get(owner);
  if (kept?.stamp === stamp && stillHolds(kept, entries)) return kept.inventory;
  const read = new Set<RepoPath>();
  const watched: Snapshot = {
    ...snapshot,
    read(path) {
      read.add(path);
      return snapshot.read(path);
    },
  };
  const inventory = await readInventory(watched, graph, treeCache);
  keptFor.set(owner, { inventory, entries, stamp, read });
  return inventory;
}

function stillHolds({ entries: before, read }: Kept, entries: Snapshot["entries"]): boolean {
  return (
    entries.length === before.length &&
    entries.every(
      ({ path, stamp }, index) =>
        path === before[index]?.path && (!read.has(path) || (stamp !== undefined && stamp === before[index]?.stamp)),
    )
  );
}
