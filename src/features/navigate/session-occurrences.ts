import { Occurrences } from "../../query/occurrences.ts";
import type { Session } from "../../session/operation.ts";

export function occurrencesIn({ graph, search, quoter }: Session): Occurrences {
  return new Occurrences(graph, search, (path) => quoter.unmaskedText(path).split("\n"));
}
