/** The data models of an application: what a persistence library's marks are on, and all that inherits from those. */
import { unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { MODEL_MARKS } from "../../frameworks/data-models.ts";
import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { isTypeKind, type SymbolNode, type UnboundReference } from "../../graph/model.ts";
import { walk } from "../../graph/walks.ts";
import { symbolNodesOf } from "../../query/summary.ts";

const BASE_NAME = /^(?:Application|Abstract|Base)/;
const MIGRATION = /(?:^|\/)(?:\w*migrat\w+|alembic)\//i;

/** The most used first. */
export function dataModelsOf(
  graph: Graph,
  isWanted: (path: string) => boolean,
): { models: SymbolNode[]; libraries: string[] } {
  const marks = Object.entries(MODEL_MARKS);
  const uses = graph
    .externalUses((name) => marks.some(([, mark]) => mark.test(name)))
    .filter(
      ({ kind, evidence: [site] }) => kind !== "imports" && site && isWanted(site.path) && !MIGRATION.test(site.path),
    );
  const marked = unique(uses.flatMap((use) => markedBy(graph, use).map(({ id }) => id)));
  const subtypes = walk(
    marked,
    (id) => graph.edgesTo(id, SUPERTYPE_EDGES),
    ({ from }) => from,
  );
  const all = symbolNodesOf(graph, unique([...marked, ...[...subtypes].map(({ step }) => step.from)]));
  const users = new Map(all.length > 0 ? graph.usage().map(({ id, users }) => [id, users]) : []);
  const inUse = (node: SymbolNode): number => users.get(node.id) ?? 0;
  // A base that only other models name stands for no table.
  const isBase = ({ id, name }: SymbolNode): boolean => {
    const heirs = graph.edgesTo(id, SUPERTYPE_EDGES).length;
    return heirs > 0 && (BASE_NAME.test(name) || (users.get(id) ?? 0) <= heirs + 1);
  };
  return {
    models: all
      .filter((node) => isWanted(node.path) && !MIGRATION.test(node.path) && !isBase(node))
      .sort((left, right) => inUse(right) - inUse(left) || compareText(left.id, right.id)),
    libraries: marks.flatMap(([library, mark]) => (uses.some(({ name }) => mark.test(name)) ? library : [])),
  };
}

/** The outermost type or variable on the lines of a use. An annotation stands before its type's body, so it may come from the file. */
function markedBy(graph: Graph, { evidence }: UnboundReference): SymbolNode[] {
  return evidence.flatMap(
    ({ path, line }) =>
      graph
        .symbolsIn(path)
        .find(
          ({ kind, startLine, endLine }) =>
            (isTypeKind(kind) || kind === "variable") && startLine <= line && line <= endLine,
        ) ?? [],
  );
}
