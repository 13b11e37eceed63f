/** Counts edges into links, and tells what manner of link each is. The page bundles this too. */
import { getOrMake } from "../../base/collections.ts";
import { EDGE_TRAITS } from "../../graph/edge-kinds.ts";
import { type Link, MANNERS, type Manner, type SiteKind } from "./model.ts";

type Total = { -readonly [Key in keyof Link]: Link[Key] };

export function linkOf(from: number, to: number, kind: SiteKind, weight: number): Link {
  const manner = mannerOfKind(kind);
  return manner ? { from, to, weight, [manner]: weight } : { from, to, weight };
}

/** Adds up the links that have the same ends, and drops those from a card to itself. */
export function tally(links: Iterable<Link>, cardCount: number): Link[] {
  const totals = new Map<number, Total>();
  for (const link of links) {
    const { from, to, weight } = link;
    if (from === to) continue;
    const total = getOrMake(totals, from * cardCount + to, (): Total => ({ from, to, weight: 0 }));
    total.weight += weight;
    for (const manner of MANNERS) if (link[manner]) total[manner] = (total[manner] ?? 0) + link[manner];
  }
  return [...totals.values()].sort((left, right) => left.from - right.from || left.to - right.to);
}

/**
 * Nothing for a link of mere mentions and imports. One supertype says more of two types than all their calls, but
 * little of two folders, where the commonest manner stands for the link.
 */
export function mannerOf(link: Link, ends: "groups" | "nodes"): Manner | undefined {
  if (link.possible === link.weight) return "possible";
  const present = MANNERS.filter((manner) => manner !== "possible" && link[manner]);
  return ends === "nodes" ? present[0] : present.sort((left, right) => (link[right] ?? 0) - (link[left] ?? 0))[0];
}

function mannerOfKind(kind: SiteKind): Manner | undefined {
  if (kind === "build") return undefined;
  if (kind === "possible") return kind;
  const { use, structure } = EDGE_TRAITS[kind];
  if (structure === "supertype") return "inheritance";
  return use === "call" ? "calls" : use === "wiring" ? use : undefined;
}
