/** A map before it has colours. */
import type { Unit } from "./atlas.ts";
import type { Card, DrawnLink, Link, MapResult } from "./model.ts";

export interface Sketch extends Pick<MapResult, "focus"> {
  readonly cards: readonly Placed[];
  readonly links: readonly Link[];
  readonly routes: readonly DrawnLink[];
  holderOf(id: string): number | undefined;
}

export type Placed = Omit<Card, "hue"> & { readonly units: readonly Unit[] };
