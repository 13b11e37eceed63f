/** The edges that were read at one end of each node. Those of fewer kinds are picked from them, with no further query. */
import { appendTo } from "../base/collections.ts";
import { EDGE_KINDS, type Edge, type EdgeKind } from "../graph/model.ts";

const NONE: readonly Edge[] = [];

export class EdgeCache {
  /** Each kind is a bit of `mask`. */
  private readonly byKey = new Map<number, { readonly mask: number; readonly edges: readonly Edge[] }[]>();

  get(key: number, wanted: readonly EdgeKind[] | undefined, read: () => readonly Edge[]): readonly Edge[] {
    const kinds: readonly EdgeKind[] = wanted ?? EDGE_KINDS;
    const mask = kinds.reduce((bits, kind) => bits | (1 << EDGE_KINDS.indexOf(kind)), 0);
    const earlier = this.byKey.get(key) ?? [];
    const known = earlier.find((each) => each.mask === mask) ?? earlier.find((each) => (each.mask & mask) === mask);
    if (known && (known.mask === mask || known.edges === NONE)) return known.edges;
    const found = known ? known.edges.filter(({ kind }) => kinds.includes(kind)) : read();
    const edges = found.length > 0 ? found : NONE;
    appendTo(this.byKey, key, { mask, edges });
    return edges;
  }
}
