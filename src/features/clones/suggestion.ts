/**
 * Decides what to do about a group, from where its members sit in the type graph.
 *
 * Invariant: `pull-up` is given only when nothing is in doubt.
 */

import { groupBy, unique } from "../../base/collections.ts";
import type { Graph } from "../../graph/graph.ts";
import type { SymbolNode } from "../../graph/model.ts";
import { conventionsOf } from "../../languages/table.ts";
import type { Differences } from "./differences.ts";
import type { Copies } from "./grouping.ts";
import type { MoveChecker } from "./move.ts";
import type { CloneBlocker, CloneSuggestion } from "./result.ts";
import type { Fingerprints } from "./source.ts";
import { wordingOf } from "./units.ts";

export interface CloneSource {
  readonly graph: Graph;
  readonly fingerprints: Fingerprints;
  /** Loads the linker, which only methods of sibling classes need. */
  moveChecker(): Promise<MoveChecker>;
}

export async function suggestionFor(
  source: CloneSource,
  copies: Copies,
  differences: Differences,
): Promise<CloneSuggestion> {
  const { graph, fingerprints } = source;
  const functions = copies.flatMap(({ node }) => symbolAt(graph, node) ?? []);
  const method = commonestName(functions);
  const plain = { parent: null, method, parameters: differences.parameters, hooks: [], imports: [] };
  const helper = (summary: string, message?: string): CloneSuggestion => ({
    verdict: "extract-helper",
    summary,
    ...plain,
    blockers: message ? [{ kind: "hierarchy", message }] : [],
  });
  const shareOne = differences.isSameShape
    ? `Keep one function, and call it from the others${differences.parameters.length > 0 ? " with what differs" : ""}.`
    : "Move the lines that they share into one function.";

  const classes = unique(functions.map(({ parent }) => parent)).map((id) => symbolAt(graph, id));
  if (classes.length < 2 || !conventionsOf(copies[0].unit.language)?.hasInheritance || !classes.every(isClass))
    return helper(shareOne);

  const superclasses = classes.map(({ id }) => superclassOf(graph, id));
  const [parent] = superclasses;
  if (superclasses.every((superclass) => superclass === undefined)) {
    if (copies.some(({ unit }) => wordingOf(fingerprints, unit).modifiers.includes("static"))) return helper(shareOne);
    const summary = `Give the ${classes.length} classes a superclass that holds ${method}.`;
    return { verdict: "extract-superclass", summary, ...plain, blockers: differences.blockers };
  }
  if (!parent || superclasses.some((superclass) => keyOf(superclass) !== keyOf(parent)))
    return helper(shareOne, "the classes do not have the same superclass");
  if (typeof parent === "string") return helper(shareOne, `the superclass ${parent} is not in this repository`);
  const role = graph.file(parent.path)?.role;
  if (role === "generated" || role === "vendored") return helper(shareOne, `the superclass ${parent.name} is ${role}`);

  const shared = { ...plain, parent: parent.id };
  const blockers: CloneBlocker[] = [...differences.blockers];
  if (functions.some(({ kind }) => kind === "constructor")) {
    blockers.unshift({ kind: "constructor", message: "constructors are not inherited" });
    const verdict = differences.isSameShape ? "pull-up-with-changes" : "template-method";
    return { verdict, summary: `Move what they share into a constructor of ${parent.name}.`, ...shared, blockers };
  }
  if (!differences.isSameShape) {
    const summary = `Put the shared steps of ${method} in ${parent.name}, and leave the rest to methods that subclasses override.`;
    return { verdict: "template-method", summary, ...shared, blockers };
  }
  const { hooks, imports, blockers: obstacles } = (await source.moveChecker()).check(copies, classes, parent);
  blockers.push(...obstacles);
  const checked = { ...shared, hooks, imports, blockers };
  return blockers.length === 0
    ? { verdict: "pull-up", summary: `Move ${method} to ${parent.name}, and delete the copies.`, ...checked }
    : { verdict: "pull-up-with-changes", summary: `Move ${method} to ${parent.name}, with changes.`, ...checked };
}

/** With several, the first that the repository declares. One from outside is only a name. */
function superclassOf(graph: Graph, id: string): SymbolNode | string | undefined {
  const edges = graph.edgesFrom(id, ["inherits"]);
  const declared = edges.map(({ to }) => symbolAt(graph, to)).find(isClass);
  return declared ?? graph.unboundReferencesFrom(id).find(({ kind }) => kind === "inherits")?.name;
}

function keyOf(superclass: SymbolNode | string | undefined): string | undefined {
  return typeof superclass === "object" ? superclass.id : superclass;
}

function symbolAt(graph: Graph, id: string): SymbolNode | undefined {
  const node = graph.node(id);
  return node?.kind === "file" ? undefined : node;
}

function isClass(node: SymbolNode | undefined): node is SymbolNode {
  return node?.kind === "class";
}

function commonestName(functions: readonly SymbolNode[]): string {
  const byName = [...groupBy(functions, ({ name }) => name)];
  return byName.sort(([, left], [, right]) => right.length - left.length)[0]?.[0] ?? "";
}
