/** A call through an interface shows no behaviour. Where only one method can run, that one follows it. */

import { SUPERTYPE_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { qualifiedNameOf } from "../../graph/ids.ts";
import { type GraphNode, isCallableKind, type SymbolNode } from "../../graph/model.ts";
import { shortestChain, walk } from "../../graph/walks.ts";
import type { Candidate } from "./candidates.ts";
import { pathEdgeOf } from "./reach.ts";
import { declaringNodeOf, type Reader } from "./selection.ts";
import { snippetOf } from "./snippets.ts";

/** `isShown` tells the methods that the prompt has already. */
export async function withImplementations(
  reader: Reader,
  candidates: readonly Candidate[],
  isShown: (node: SymbolNode) => boolean,
): Promise<Candidate[]> {
  const records: Candidate[] = [];
  const added = new Set<string>();
  for (const candidate of candidates) {
    records.push(candidate);
    if (candidate.snippet.body !== "none" || !isCallableKind(candidate.node.kind)) continue;
    const found = await soleImplementation(reader, candidate);
    if (!found || isShown(found.node) || added.has(found.node.id)) continue;
    added.add(found.node.id);
    records.push(delegateOf(reader.graph, candidate, found));
  }
  return records;
}

type Implementation = Pick<Candidate, "node" | "snippet">;

/** A test's stand-in is an implementation only for the calls that tests make. */
async function soleImplementation(reader: Reader, { node, sites }: Candidate): Promise<Implementation | undefined> {
  const { graph } = reader;
  const isTest = ({ path }: { path: string }): boolean => graph.file(path)?.role === "test";
  const overriding = walk(
    [node.id],
    (id) => graph.edgesTo(id, ["overrides"]),
    ({ from }) => from,
  );
  let sole: Implementation | undefined;
  for (const { step, isRepeat } of overriding) {
    const method = graph.node(step.from);
    if (isRepeat || !method || method.kind === "file" || (isTest(method) && !sites.some(isTest))) continue;
    const definition = definitionOf(graph, method);
    const snippet = await snippetOf(reader, definition);
    if (snippet.body === "none") continue;
    if (sole) return undefined;
    sole = { node: definition, snippet };
  }
  return sole;
}

/** In C++ it is the prototype that overrides, and it references its definition. */
function definitionOf(graph: Graph, method: SymbolNode): SymbolNode {
  const referenced = graph.edgesFrom(method.id, ["references"]).map(({ to }) => graph.node(to));
  const isDefinition = (node?: GraphNode): node is SymbolNode =>
    node?.kind === method.kind && node.parent === method.parent && qualifiedNameOf(node) === qualifiedNameOf(method);
  return referenced.find(isDefinition) ?? method;
}

function delegateOf(graph: Graph, abstract: Candidate, implementation: Implementation): Candidate {
  const declaring = declaringNodeOf(graph, implementation.node);
  const upwards = shortestChain(
    [declaring.id],
    (id) => id === abstract.declaring.id,
    (id) => graph.edgesFrom(id, SUPERTYPE_EDGES),
    ({ to }) => to,
  );
  const path = [...abstract.path, ...(upwards ?? []).reverse().map(pathEdgeOf)];
  return { ...abstract, ...implementation, declaring, kind: "delegate", path, implemented: abstract.node };
}
