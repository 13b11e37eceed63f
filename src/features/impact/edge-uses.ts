/** An edge of the graph, as uses by the pieces of code that hold its lines. */
import { EDGE_TRAITS } from "../../graph/edge-kinds.ts";
import { type Edge, type Evidence, type GraphNode, isCallableKind, isTypeKind } from "../../graph/model.ts";
import { holdsMethods, isInert } from "./conventions.ts";
import type { Strength } from "./result.ts";
import type { CodeView } from "./source.ts";
import { firstOfEachUser, instanceOf, type Use, use } from "./use.ts";

export function usesAlong(source: CodeView, edge: Edge, strength: Strength): Use[] {
  const user = source.graph.node(edge.from);
  const kind = EDGE_TRAITS[edge.kind].verb;
  const namesMethod = source.graph.node(edge.to)?.kind === "method";
  const uses = edge.evidence.flatMap((site) => {
    if (!user || isInert(source, site)) return [];
    if (user.kind === "route") return use(user.id, kind, edge.to, site, strength);
    // An edge from a file or type comes from the variable, field or signature that is on its line.
    const owners = isCallableKind(user.kind) || kind === "extends" ? [user] : source.ownersAt(site);
    // A method that its class's body names, as a callback or a validator, is run on the instances.
    const isCallback = (owner: GraphNode): boolean =>
      namesMethod && holdsMethods(owner) && (kind === "uses" || edge.onSelf === true);
    const found = owners.map((owner) =>
      use(isCallback(owner) ? instanceOf(owner.id) : owner.id, kind, edge.to, site, strength),
    );
    const isInitialiser = (kind === "calls" || kind === "imports") && !owners.some((owner) => isInBody(owner, site));
    // An edge starts at a variable only where that wraps a function, whose code is below.
    if (!isInitialiser || (user.kind === "variable" && site.line > user.line)) return found;
    if (source.conventionsOf(site)?.runsTopLevel) return [...found, use(site.path, kind, edge.to, site, strength)];
    return isTypeKind(user.kind) ? [...found, use(user.id, kind, edge.to, site, "indirect")] : found;
  });
  return firstOfEachUser(uses);
}

/**
 * Of the uses that make an object or a closure, those that then hold it. Where a variable, a field or a decorated
 * function does, loading the file makes it but runs none of its code.
 */
export function holdersAmong(source: CodeView, uses: readonly Use[]): Use[] {
  const holds = ({ id, kind }: GraphNode): boolean =>
    kind !== "file" && (kind !== "variable" || source.graph.edgesTo(id).length > 0);
  return uses.filter(({ from, evidence }) => from !== evidence.path || !source.ownersAt(evidence).some(holds));
}

/** Whether it is just a name in `module.exports = { … }`. */
export function isExport(source: CodeView, { kind, from, evidence: { path, line } }: Use): boolean {
  if (kind !== "uses" || from !== path) return false;
  const lines = source.lines(path);
  let start = line;
  while (start > 1 && /^\s[\w$:,\s]+$/.test(lines[start - 1] ?? "")) start--;
  return /^(module\.)?exports(\.\w+)? = [\w$:,{};\s]+$/.test(lines[start - 1] ?? "");
}

export function keeping(passes: (site: Evidence) => boolean): (edge: Edge) => Edge {
  return (edge) => ({ ...edge, evidence: edge.evidence.filter(passes) });
}

/** Decorators come before the name. */
function isInBody(owner: GraphNode, { line }: Evidence): boolean {
  return isCallableKind(owner.kind) && line >= owner.line;
}
