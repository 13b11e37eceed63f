/** The decaying subgraph edit distance of two slices, by GraphCoder's greedy pairing of their statements. */
import { getOrMake, sumOf, unique } from "../../base/collections.ts";
import type { Slice } from "../../syntax/text/statement-graph.ts";
import type { Statement } from "../../syntax/text/statements.ts";
import { jaccard } from "./similarity.ts";

/** What a statement counts for, against one that is a hop nearer to the last. */
const DECAY = 0.1;

/** One less the distance as a share of the greatest: 1 when the candidate has all of the query, 0 for an empty one. */
export function structuralSimilarity(query: Slice, candidate: Slice): number {
  const [core, counterpart] = [query.statements.at(-1), candidate.statements.at(-1)];
  if (!core || !counterpart) return 0;
  const hops = hopsFrom(core, query);
  const weightOf = (statement: Statement): number => DECAY ** (hops.get(statement) ?? Infinity);
  const tokens = new Map<Statement, ReadonlySet<string>>();
  const tokensOf = (statement: Statement) => getOrMake(tokens, statement, () => new Set(statement.tokens));
  const likeness = (ours: Statement, theirs: Statement): number => jaccard(tokensOf(ours), tokensOf(theirs));

  const partners = new Map([[core, counterpart]]);
  const unpaired = new Set(candidate.statements.slice(0, -1));
  let shared = likeness(core, counterpart);
  for (const paired of partners.keys()) {
    const pairs = neighboursOf(paired, query)
      .filter((ours) => !partners.has(ours))
      .flatMap((ours) => [...unpaired].map((theirs) => ({ ours, theirs, alike: likeness(ours, theirs) })))
      .sort(
        (left, right) => right.alike - left.alike || right.ours.id - left.ours.id || right.theirs.id - left.theirs.id,
      );
    for (const { ours, theirs, alike } of pairs) {
      if (partners.has(ours) || !unpaired.delete(theirs)) continue;
      partners.set(ours, theirs);
      shared += weightOf(ours) * alike;
    }
  }
  const kept = query.edges.filter(({ kind, from, to }) =>
    candidate.edges.some(
      (edge) => edge.kind === kind && edge.from === partners.get(from) && edge.to === partners.get(to),
    ),
  );
  const whole = sumOf(hops.keys(), weightOf) + sumOf(query.edges, ({ from }) => weightOf(from));
  return (shared + sumOf(kept, ({ from }) => weightOf(from))) / whole;
}

function hopsFrom(core: Statement, slice: Slice): Map<Statement, number> {
  const hops = new Map([[core, 0]]);
  for (const [statement, hop] of hops)
    for (const neighbour of neighboursOf(statement, slice)) if (!hops.has(neighbour)) hops.set(neighbour, hop + 1);
  return hops;
}

function neighboursOf(statement: Statement, { edges }: Slice): Statement[] {
  return unique(edges.flatMap(({ from, to }) => (from === statement ? [to] : to === statement ? [from] : [])));
}
