import { Occurrences } from "../../../src/query/occurrences.ts";
import { possibleUsesOf } from "../../../src/query/possible-uses.ts";
import { SearchIndex } from "../../../src/store/search-index.ts";
import { chart, filesOf } from "../../support/chart.ts";

/** Each possible use of a symbol in a small project, as its place, kind, enclosing symbol and any doubt. */
export async function usesOf(id, fixture) {
  const { graph, store } = await chart(fixture);
  const files = filesOf(fixture);
  const occurrences = new Occurrences(graph, new SearchIndex(store.db), (path) => files.get(path).split("\n"));
  return possibleUsesOf(occurrences, [graph.node(id)]).possible.map(({ path, line, kind, within, unlikely }) =>
    [`${path}:${line}`, kind, within.kind !== "file" && within.name, unlikely].filter(Boolean).join(" "),
  );
}
