/** Cuts a Repository Intelligence Graph to a budget. It stays a valid document, and says what it lacks. */
import { PortolanError } from "../../base/errors.ts";
import { fullestWithin } from "../../packing/fitting.ts";
import { countTokens } from "../../packing/tokens.ts";
import type { BuildGraph } from "./graph.ts";
import { asRig, type Slice } from "./rig.ts";
import type { RigDocument } from "./rig-document.ts";

/** Gives up lists of source files first, then tests, packages, other build roots, and last the graph itself. */
export async function rigWithin(budget: number, graph: BuildGraph, name: string, slice: Slice): Promise<RigDocument> {
  const [first] = slice.nodes;
  const isCore = (node: Slice["nodes"][number]): boolean => node.kind !== "test" || node === first;
  const pieces = [
    ...slice.nodes.filter(isCore).map((node) => ({ node })),
    ...slice.roots.slice(1).map((root) => ({ root })),
    ...slice.packages.map((external) => ({ external })),
    ...slice.nodes.filter((node) => !isCore(node)).map((node) => ({ node })),
    ...slice.withSources.map((sourcesOf) => ({ sourcesOf })),
  ];
  const versionWith = (count: number): { readonly document: RigDocument; readonly tokens: number } => {
    const kept = pieces.slice(0, count);
    const part: Slice = {
      roots: [...slice.roots.slice(0, 1), ...kept.flatMap((piece) => ("root" in piece ? piece.root : []))],
      nodes: kept.flatMap((piece) => ("node" in piece ? piece.node : [])),
      packages: kept.flatMap((piece) => ("external" in piece ? piece.external : [])),
      withSources: kept.flatMap((piece) => ("sourcesOf" in piece ? piece.sourcesOf : [])),
    };
    const document = asRig(graph, name, part, count < pieces.length ? omissions(slice, part) : undefined);
    return { document, tokens: countTokens(JSON.stringify(document, undefined, 2)) };
  };

  const { document, tokens } = await fullestWithin(budget, pieces.length, versionWith);
  if (tokens > budget) throw new PortolanError(`budget: must be at least ${tokens} here, for the header alone`);
  return document;
}

function omissions(whole: Slice, part: Slice): RigDocument["build"]["omitted"] {
  const lost = (sizeOf: (slice: Slice) => number): number | undefined => sizeOf(whole) - sizeOf(part) || undefined;
  const lostOf = (kind: string): number | undefined =>
    lost(({ nodes }) => nodes.filter((node) => node.kind === kind).length);
  return {
    components: lostOf("component"),
    aggregators: lostOf("aggregator"),
    runners: lostOf("runner"),
    tests: lostOf("test"),
    external_packages: lost(({ packages }) => packages.length),
    other_roots: lost(({ roots }) => roots.length),
    source_lists: lost(({ withSources }) => withSources.length),
  };
}
