/** A map before it has colours. */
import type { Edge } from "../../graph/model.ts";
import type { Unit } from "./atlas.ts";
import { linkOf, tally } from "./links.ts";
import type { Card, DrawnLink, Link, MapResult, SiteKind } from "./model.ts";

export interface Sketch extends Pick<MapResult, "focus"> {
  readonly cards: readonly Placed[];
  readonly links: readonly Link[];
  readonly routes: readonly DrawnLink[];
  /** What the links were counted from, where that cannot be found again from their ends. */
  readonly strands?: readonly Strand[];
  holderOf(id: string): number | undefined;
}

export type Placed = Omit<Card, "hue"> & { readonly units: readonly Unit[] };

/** An edge, or a possible use in the shape of one. */
export type Use = Pick<Edge, "from" | "to" | "evidence"> & { readonly kind: SiteKind };

/** A use between two cards, by index. */
export interface Strand extends Pick<Link, "from" | "to"> {
  readonly use: Use;
}

export function linksOf(strands: readonly Strand[], cardCount: number): Link[] {
  return tally(
    strands.map(({ from, to, use }) => linkOf(from, to, use.kind, 1)),
    cardCount,
  );
}
