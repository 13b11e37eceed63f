/** Where the members of a group sit in the type graph. */
import { unique } from "../../base/collections.ts";
import type { Graph } from "../../graph/graph.ts";
import { isTypeKind, type SymbolNode, type Visibility } from "../../graph/model.ts";
import { conventionsOf } from "../../languages/table.ts";

/** The nearest class that all their classes inherit from or are; else the type whose method they all implement. */
export function sharedParentOf(graph: Graph, methods: readonly SymbolNode[]): SymbolNode | undefined {
  const nearestOf = ([first = [], ...rest]: readonly (readonly SymbolNode[])[]): SymbolNode | undefined =>
    first.find(({ id }) => rest.every((types) => types.some((type) => type.id === id)));
  return (
    nearestOf(methods.map((method) => withAncestors(graph, classesOf(graph, method)))) ??
    nearestOf(methods.map((method) => overriddenIn(graph, method)))
  );
}

/** With several, the first that the repository declares. One from outside is only a name. */
export function superclassOf(graph: Graph, id: string): SymbolNode | string | undefined {
  return superclassesOf(graph, id)[0] ?? graph.unboundReferencesFrom(id).find(({ kind }) => kind === "inherits")?.name;
}

/** Whether all of them override one method, whose signature then serves for all. */
export function overrideOneMethod(graph: Graph, methods: readonly SymbolNode[]): boolean {
  const [first = [], ...rest] = methods.map(({ id }) => graph.edgesFrom(id, ["overrides"]).map(({ to }) => to));
  // An override that matches only once type arguments are erased has no edge, but its source may say what it is.
  const isMarked = methods.every(
    ({ isOverride, name, arity }) => isOverride && name === methods[0]?.name && arity === methods[0].arity,
  );
  return isMarked || first.some((id) => rest.every((ids) => ids.includes(id)));
}

export function isHiddenFromSubclasses(
  { visibility }: { readonly visibility?: Visibility },
  language: string,
): boolean {
  return visibility === "private" && !conventionsOf(language)?.inheritsPrivateMethods;
}

export function symbolAt(graph: Graph, id: string): SymbolNode | undefined {
  const node = graph.node(id);
  return node?.kind === "file" ? undefined : node;
}

export function isClass(node: SymbolNode | undefined): node is SymbolNode {
  return node?.kind === "class";
}

/** An anonymous class has no node, so its superclass is known only by what its methods override. */
function classesOf(graph: Graph, method: SymbolNode): SymbolNode[] {
  const owner = symbolAt(graph, method.parent);
  if (!owner || isTypeKind(owner.kind)) return [owner].filter(isClass);
  const own = overriddenIn(graph, method);
  if (own.length > 0) return own.filter(isClass);
  const beside = graph.symbolsIn(method.path).filter(({ parent }) => parent === owner.id);
  const [first, ...rest] = beside.flatMap((each) => overriddenIn(graph, each));
  // Several types may be those of several anonymous classes.
  return rest.every(({ id }) => id === first?.id) ? [first].filter(isClass) : [];
}

function overriddenIn(graph: Graph, { id }: SymbolNode): SymbolNode[] {
  const owners = graph.edgesFrom(id, ["overrides"]).flatMap(({ to }) => symbolAt(graph, to)?.parent ?? []);
  return unique(owners).flatMap((owner) => symbolAt(graph, owner) ?? []);
}

/** Nearest first. */
function withAncestors(graph: Graph, classes: readonly SymbolNode[]): SymbolNode[] {
  const reached = new Map(classes.map((each) => [each.id, each]));
  for (const id of reached.keys()) for (const each of superclassesOf(graph, id)) reached.set(each.id, each);
  return [...reached.values()];
}

function superclassesOf(graph: Graph, id: string): SymbolNode[] {
  return graph
    .edgesFrom(id, ["inherits"])
    .map(({ to }) => symbolAt(graph, to))
    .filter(isClass);
}
