/** The ways in which a symbol may be run through a library, where no edge shows it. */
import { unique } from "../base/collections.ts";
import { SUPERTYPE_EDGES } from "../graph/edge-kinds.ts";
import type { Graph } from "../graph/graph.ts";
import { qualifiedNameOf } from "../graph/ids.ts";
import { isTypeKind, type SymbolNode } from "../graph/model.ts";
import { walk } from "../graph/walks.ts";
import { isProtocolName } from "../languages/conventions.ts";
import { languageOf } from "./likelihood.ts";
import { parseName } from "./names.ts";
import type { Occurrence } from "./occurrences.ts";

/** Whether the language calls it, or a library that it overrides or, failing any use, is handed to. */
export function mayRunUnnamed(graph: Graph, symbol: SymbolNode): boolean {
  const { id, kind, name, path, line, signature, isOverride } = symbol;
  if (kind !== "method" && kind !== "function") return false;
  if (kind === "method" && isProtocolName(name, languageOf(graph, path)?.conventions)) return true;
  if (isOverride && graph.edgesFrom(id, ["overrides"]).length === 0) return true;
  const isOffered = signature.startLine < line || (kind === "method" && librarySupertypesOf(graph, symbol).length > 0);
  return isOffered && graph.edgesTo(id).length === 0;
}

/** A call that names a library's method may run an override of it, or what is declared here for it. */
export function libraryCallsOf(graph: Graph, symbol: SymbolNode): Occurrence[] {
  const { name } = symbol;
  const module = libraryModuleOf(graph, symbol);
  const owners = [
    ...(symbol.kind === "method" ? librarySupertypesOf(graph, symbol) : []),
    ...(module === undefined ? extendedTypesOf(graph, symbol) : [module]),
  ];
  // A default export goes by the name of its module. This links every file, so it is asked first.
  const ofModule = module === undefined ? [] : graph.externalCallsOf(module);
  const calls = [...unique(owners).flatMap((owner) => graph.externalCallsOf(owner, name)), ...ofModule];
  // An override's call of the method that it replaces is a call up.
  const isCallUp = (from: string): boolean => graph.node(from)?.name === name;
  return calls
    .flatMap(({ from, evidence }) => (isCallUp(from) ? [] : evidence))
    .map((site) => ({ ...site, kind: "call", sides: [] }));
}

function librarySupertypesOf(graph: Graph, { parent }: SymbolNode): string[] {
  const above = walk(
    [parent],
    (id) => graph.edgesFrom(id, SUPERTYPE_EDGES),
    ({ to }) => to,
  );
  return [parent, ...[...above].map(({ step }) => step.to)]
    .flatMap((id) => graph.unboundReferencesFrom(id))
    .flatMap((each) => (SUPERTYPE_EDGES.includes(each.kind) ? each.name : []));
}

/** The module of a library that a signature is declared for. */
function libraryModuleOf(graph: Graph, { parent, bodyKind }: SymbolNode): string | undefined {
  const owner = graph.node(parent);
  return owner?.kind === "module" && bodyKind === "none" ? owner.name : undefined;
}

/** The library's type that a symbol is added to, if there is one. */
function extendedTypesOf(graph: Graph, symbol: SymbolNode): string[] {
  const parent = graph.node(symbol.parent);
  const owner = parseName(qualifiedNameOf(symbol).replace(/\[.*/, "")).qualifiers.at(-1);
  return owner !== undefined && owner !== parent?.name && !isTypeKind(parent?.kind ?? "") ? [owner] : [];
}
