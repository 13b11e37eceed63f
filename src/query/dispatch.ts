/**
 * Which overrides a call may run, given what it is called on.
 *
 * Invariant: an override is ruled out only by the declared supertypes. Where those explain no implementation, as with
 * delegation or a structural type, none is.
 */
import { getOrMake } from "../base/collections.ts";
import { derived } from "../base/derived.ts";
import { SUPERTYPE_EDGES } from "../graph/edge-kinds.ts";
import type { Graph } from "../graph/graph.ts";
import type { Edge } from "../graph/model.ts";
import { walk } from "../graph/walks.ts";

const kinByType = derived((_: Graph) => new Map<string, ReadonlySet<string>>());
const narrowingByCall = derived((_: Graph) => new Map<string, boolean>());

/** Whether the receiver of a call may be an instance of a type. */
export function mayBeCalledOn(graph: Graph, { to, receivers }: Pick<Edge, "to" | "receivers">, type: string): boolean {
  return receivers?.some((receiver) => kinOf(graph, type).has(receiver) || !narrows(graph, to, receiver)) ?? true;
}

/** Whether a call may run this override of the method that it names. */
export function mayDispatchTo(graph: Graph, call: Edge, override: string): boolean {
  return !call.callsUp && mayBeCalledOn(graph, call, ownerOf(graph, override));
}

/** The methods that override one, nearest first. */
export function overridersOf(graph: Graph, method: string): string[] {
  return reachedFrom([method], (id) => graph.edgesTo(id, ["overrides"]).map(({ from }) => from));
}

/** However far below it. */
export function subtypesOf(graph: Graph, type: string): string[] {
  return reachedFrom([type], (id) => graph.edgesTo(id, SUPERTYPE_EDGES).map(({ from }) => from));
}

/** The types that an instance of this one may be declared as: its subtypes, and the supertypes of any of them. */
function kinOf(graph: Graph, type: string): ReadonlySet<string> {
  return getOrMake(kinByType(graph), type, () => {
    const below = [type, ...subtypesOf(graph, type)];
    return new Set([...below, ...reachedFrom(below, (id) => graph.edgesFrom(id, SUPERTYPE_EDGES).map(({ to }) => to))]);
  });
}

function narrows(graph: Graph, method: string, receiver: string): boolean {
  return getOrMake(narrowingByCall(graph), `${method}\0${receiver}`, () => {
    const named = graph.node(method);
    if (!named || named.kind === "file" || !kinOf(graph, named.parent).has(receiver)) return false;
    const isInherited = (id: string): boolean => kinOf(graph, ownerOf(graph, id)).has(receiver);
    return named.bodyKind !== "none" || overridersOf(graph, method).some(isInherited);
  });
}

function ownerOf(graph: Graph, id: string): string {
  const node = graph.node(id);
  return node && node.kind !== "file" ? node.parent : id;
}

function reachedFrom(starts: readonly string[], next: (id: string) => string[]): string[] {
  return [...walk(starts, next, (id) => id)].flatMap(({ step, isRepeat }) => (isRepeat ? [] : step));
}
