/** The part of the graph that leads to a change. */
import { getOrMake } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import type { Edge } from "../../graph/model.ts";
import type { ChangeSet } from "./changes.ts";
import { launchesOf } from "./launchers.ts";
import type { CodeView } from "./source.ts";
import { type Manner, plainId, type Usage, type User } from "./use.ts";
import { Users } from "./users.ts";

/** The uses of each node. It also takes in what leads to the instances that those uses need. */
export type Slice = ReadonlyMap<string, readonly Usage[]>;

/** How many methods in product code may override one before a call of it says little about which of them runs. */
const MAX_RIVALS = 12;

const rivalsIn = derived((_: CodeView) => new Map<string, number>());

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

/** Whether it is dispatch through a method that has very many overrides. */
export function isWide(source: CodeView, { through }: Manner): boolean {
  return through !== undefined && rivalsAt(source, through) > MAX_RIVALS;
}

/** How many methods in product code override one. */
export function rivalsAt(source: CodeView, method: string): number {
  const { graph } = source;
  const isProduct = ({ from }: Edge): boolean => graph.file(graph.node(from)?.path ?? "")?.role !== "test";
  return getOrMake(rivalsIn(source), method, () => graph.edgesTo(method, ["overrides"]).filter(isProduct).length);
}
