/** The part of the graph that leads to a change. */
import type { ChangeSet } from "./changes.ts";
import { launchesOf } from "./launchers.ts";
import type { CodeView } from "./source.ts";
import { type Manner, plainId, type Usage, type User } from "./use.ts";
import { Users } from "./users.ts";

/** The uses of each node. It also takes in what leads to the instances that those uses need. */
export type Slice = ReadonlyMap<string, readonly Usage[]>;

/** How many methods in product code may override one before a call of it says little about which of them runs. */
const MAX_RIVALS = 12;

export function sliceTo({ seeds, before }: ChangeSet, source: CodeView, users: Users, signal?: AbortSignal): Slice {
  const formerUsers = before && new Users(before);
  const slice = new Map<string, readonly Usage[]>();
  const pending = new Set(seeds.keys());
  const newUsersOf = onceEach();
  for (const id of pending) {
    signal?.throwIfAborted();
    const isGone = !source.graph.node(plainId(id)) && before?.graph.node(plainId(id));
    const own = isGone ? (formerUsers?.of(id) ?? []) : users.of(id);
    const uses = seeds.get(id) === "direct" ? [...own, ...launchesOf(source, id)] : own;
    slice.set(id, uses);
    for (const usage of uses) {
      for (const { from } of newUsersOf(usage)) pending.add(from);
      if (usage.needs) pending.add(usage.needs);
    }
  }
  return slice;
}

/** Returns a function that gives the users of a usage, but a shared list of them only the first time. */
export function onceEach(): (usage: Usage) => readonly User[] {
  const given = new Set<readonly User[]>();
  return (usage) => {
    if (!("users" in usage)) return [usage];
    if (given.has(usage.users)) return [];
    given.add(usage.users);
    return usage.users;
  };
}

/** Returns a test for dispatch through a method that has very many overrides. */
export function wideDispatchTest({ graph }: CodeView): (use: Manner) => boolean {
  const known = new Map<string, boolean>();
  const isProduct = ({ from }: { from: string }) => graph.file(graph.node(from)?.path ?? "")?.role !== "test";
  return ({ through }) => {
    if (through === undefined) return false;
    const isWide = known.get(through) ?? graph.edgesTo(through, ["overrides"]).filter(isProduct).length > MAX_RIVALS;
    known.set(through, isWide);
    return isWide;
  };
}
