/** Cards that stand outside an outline: that of one node, and groups that are made up for one map. */
import { baseName, folderOf } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import type { Graph } from "../../graph/graph.ts";
import type { GraphNode } from "../../graph/model.ts";
import { isInTest } from "../../query/summary.ts";
import type { Atlas } from "./atlas.ts";
import { unlessNearlyAll } from "./crowding.ts";
import { Interior } from "./interior.ts";
import { type MapRequest, restId } from "./model.ts";
import { titleOf } from "./neighbours.ts";
import { folderName } from "./outline.ts";
import type { Placed } from "./sketch.ts";

export interface Draft extends Omit<Placed, "state" | "size" | "parent"> {
  readonly size?: number;
  readonly members?: readonly Draft[];
  /** The members that get a card until the user asks for all. */
  readonly chosen?: readonly Draft[];
  readonly startsClosed?: boolean;
}

export function draftOf(graph: Graph, atlas: Atlas, node: GraphNode): Draft {
  const { id, kind, path, line } = node;
  const unit = atlas.units.get(new Interior(graph, atlas).trailTo(id)[0] ?? path);
  const note = kind === "file" ? folderName(folderOf(path)) || undefined : `${baseName(path)}:${line}`;
  const isTest = isInTest(graph, node) || undefined;
  return { id, kind, label: titleOf(graph, node), note, path, line, isTest, units: unit ? [unit] : [] };
}

/** `places` has the card that is or hides each draft. Of two drafts with one id, it has the first. */
export function placeDrafts(
  drafts: readonly Draft[],
  { open = [], closed = [], reveal = [], all }: MapRequest,
): { cards: Placed[]; places: Map<string, number> } {
  const [cards, places] = [[] as Placed[], new Map<string, number>()];
  const hide = ({ id, members = [] }: Draft, holder: number): void => {
    if (!places.has(id)) places.set(id, holder);
    for (const member of members) hide(member, holder);
  };
  const isRevealed = ({ id, members = [] }: Draft): boolean => reveal.includes(id) || members.some(isRevealed);
  const place = (draft: Draft, parent?: number): void => {
    const { members, chosen, startsClosed, size = 0.2, ...card } = draft;
    const isAsked = !closed.includes(card.id) && (all || !startsClosed || open.includes(card.id));
    const isOpen = isAsked || members?.some(isRevealed);
    const index = cards.push({ ...card, size, parent, state: !members ? "leaf" : isOpen ? "open" : "closed" }) - 1;
    hide(isOpen ? { ...draft, members: [] } : draft, index);
    if (!members || !isOpen) return;
    const id = restId(card.id);
    const wanted = members.filter((member) => !chosen || chosen.includes(member) || isRevealed(member));
    const shown = new Set(all || open.includes(id) ? members : unlessNearlyAll(wanted, members));
    for (const member of members) if (shown.has(member)) place(member, index);
    const rest = members.filter((member) => !shown.has(member));
    if (rest.length === 0) return;
    const more = { id, kind: "rest", label: count(rest.length, "more", "more"), path: card.path, units: [] } as const;
    const step = rest.at(-1)?.step;
    hide({ ...more, members: rest }, cards.push({ ...more, parent: index, step, state: "closed", size: 0 }) - 1);
  };
  for (const draft of drafts) place(draft);
  return { cards, places };
}
