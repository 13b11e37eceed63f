/**
 * Which files may prove an edge at a node, told without linking them.
 *
 * Invariant: none is left out. Every project in the tests is checked for that, against its whole graph.
 */
import type { RepoPath } from "../base/paths.ts";
import { EDGE_TRAITS, SUPERTYPE_EDGES } from "../graph/edge-kinds.ts";
import { EDGE_KINDS, type EdgeKind, type GraphNode, isTypeKind } from "../graph/model.ts";
import type { StoredGraph } from "../store/stored-graph.ts";
import { ANY_NAME, SEND, STORE } from "../syntax/facts/mentions.ts";
import type { StaleLinks } from "./stale-links.ts";

export function linkForEdgesFrom(links: StaleLinks, graph: StoredGraph, id: string): void {
  const node = graph.node(id);
  if (!node || node.kind === "route") return;
  links.link([node.path]);
  links.linkTiedTo(graph.keyOf(id), "source");
  if (node.kind === "field") links.linkMentioning([STORE]);
}

/** Of the files `among`, or else of all. */
export function linkForEdgesTo(
  links: StaleLinks,
  graph: StoredGraph,
  id: string,
  kinds: readonly EdgeKind[] = EDGE_KINDS,
  among?: readonly RepoPath[],
): void {
  const node = graph.node(id);
  if (!node || node.kind === "route") return;
  const names = links.namesFor(node.name);
  if (kinds.every((kind) => EDGE_TRAITS[kind].use === "wiring")) {
    // Of these, the linker makes only the edges of channels.
    if (kinds.includes("triggers") && names.includes(SEND)) links.linkMentioning([SEND], among);
  } else if (kinds.every((kind) => kind === "overrides")) {
    // What is overridden may only stand for the node, as an alias or a generated getter does.
    const namesakes = names.flatMap((name) => graph.symbolsNamed(name));
    const paths = new Set(namesakes.flatMap(({ kind, path }) => (kind === "method" ? path : [])));
    links.link(among?.filter((path) => paths.has(path)) ?? paths);
  } else if (kinds.every((kind) => SUPERTYPE_EDGES.includes(kind)) && !names.includes(ANY_NAME)) {
    links.linkTiedTo(graph.keyOf(id), "target");
  } else links.linkMentioning(isUsedByName(node) ? names : [ANY_NAME], among);
}

/** A type can be constructed through a value, a subtype or an expected type, and a file imported by many spellings. */
function isUsedByName({ kind }: GraphNode): boolean {
  return kind !== "file" && kind !== "constructor" && kind !== "module" && !isTypeKind(kind);
}
