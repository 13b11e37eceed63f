/** Where a walk can go from a function. */
import { preferring } from "../../../base/collections.ts";
import type { SymbolNode } from "../../../graph/model.ts";
import type { IndexView } from "../../../retrieval/request.ts";
import type { Match, Relevance } from "./relevance.ts";
import type { Lead } from "./trail.ts";

export interface Leads {
  /** What the graph proves. */
  readonly known: readonly (Match & Pick<Lead, "kind">)[];
  /** Functions that bear the name of a call that it could not resolve. Best first. */
  readonly namesakes: readonly Match[];
}

/** A name that more functions have tells nothing. */
const MOST_NAMESAKES = 8;

export function leadsFrom({ id, path }: SymbolNode, relevance: Relevance, sources: IndexView): Leads {
  const { graph } = sources;
  const ranked = (ids: readonly string[], kind: Lead["kind"]) =>
    relevance
      .rank(
        ids.map((each) => graph.node(each)),
        sources,
      )
      .map((match) => ({ ...match, kind }));
  const known = [
    ...ranked(
      graph.edgesFrom(id, ["calls"]).map(({ to }) => to),
      "calls",
    ),
    ...ranked(
      graph.edgesTo(id, ["overrides"]).map(({ from }) => from),
      "overridden-by",
    ),
  ].filter(({ symbol }) => symbol.id !== id);
  const taken = new Set([id, ...known.map(({ symbol }) => symbol.id)]);
  const namesakes = graph
    .unboundReferencesFrom(id)
    .filter(({ kind, outcome }) => kind === "calls" && outcome === "unresolved")
    .flatMap(({ name }) => {
      const all = graph
        .symbolsNamed(name)
        .filter((symbol) => !taken.has(symbol.id) && relevance.files.has(symbol.path));
      const near = all.length > MOST_NAMESAKES ? preferring(all, (symbol) => symbol.path === path) : all;
      return near.length > MOST_NAMESAKES ? [] : near;
    });
  return { known, namesakes: relevance.rank(namesakes, sources) };
}
