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
import {
  isClass,
  isHiddenFromSubclasses,
  overrideOneMethod,
  sharedParentOf,
  superclassOf,
  symbolAt,
} from "./parents.ts";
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
  const { language } = copies[0].unit;
  const method = commonestName(functions);
  const classes = unique(functions.map(({ parent }) => parent)).map((id) => symbolAt(graph, id));
  const canInherit = classes.length > 1 && conventionsOf(language)?.hasInheritance;
  const ancestor = canInherit ? sharedParentOf(graph, functions) : undefined;
  const plain = { parent: ancestor?.id ?? null, method, parameters: differences.parameters, hooks: [], imports: [] };
  const shareOne = differences.isSameShape
    ? `Keep one function, and call it from the others${differences.parameters.length > 0 ? " with what differs" : ""}`
    : "Move the lines that they share into one function";
  // Nothing keeps code from moving to a function of its own.
  const helper = (reason?: string): CloneSuggestion => {
    const summary = reason ? `${shareOne}, since ${reason}.` : `${shareOne}.`;
    return { verdict: "extract-helper", summary, ...plain, blockers: [] };
  };
  if (!canInherit || !classes.every(isClass)) return helper();

  const isStatic = copies.some(({ unit }) => wordingOf(fingerprints, unit).modifiers.includes("static"));
  const superclasses = classes.map(({ id }) => superclassOf(graph, id));
  const [parent] = superclasses;
  if (superclasses.every((superclass) => superclass === undefined)) {
    if (isStatic) return helper();
    const held = differences.isSameShape ? method : `the shared steps of ${method}`;
    const summary = `Give the ${classes.length} classes a superclass that holds ${held}.`;
    return { verdict: "extract-superclass", summary, ...plain, blockers: differences.blockers };
  }
  if (!parent || superclasses.some((superclass) => keyOf(superclass) !== keyOf(parent))) return helper();
  if (typeof parent === "string") return helper(`the superclass ${parent} is not in this repository`);
  const role = graph.file(parent.path)?.role;
  if (role === "generated" || role === "vendored") return helper(`the superclass ${parent.name} is ${role}`);

  const shared = { ...plain, parent: parent.id };
  const blockers: CloneBlocker[] = [...differences.blockers];
  if (functions.some(({ kind }) => kind === "constructor")) {
    const verdict = differences.isSameShape ? "pull-up-with-changes" : "template-method";
    const summary = `Move what they share into a constructor of ${parent.name}.`;
    // Constructors are named after their classes, and each keeps its own signature.
    const own = blockers.filter(({ kind }) => kind !== "signature");
    own.unshift({ kind: "constructor", message: "constructors are not inherited" });
    return { verdict, summary, ...shared, blockers: own };
  }
  if (parent.visibility === "public" && functions.some((each) => isHiddenFromSubclasses(each, language)))
    return helper(`a private method would become part of the public class ${parent.name}`);
  if (!differences.isSameShape) {
    if (isStatic) return helper();
    const isMinority = 2 * classes.length < graph.edgesTo(parent.id, ["inherits"]).length;
    const home = isMinority ? `a new class between these ${classes.length} and ${parent.name}` : parent.name;
    const summary = `Put the shared steps of ${method} in ${home}, and leave the rest to methods that subclasses override.`;
    return {
      verdict: "template-method",
      summary,
      ...shared,
      blockers: overrideOneMethod(graph, functions) ? [] : blockers,
    };
  }
  const { hooks, imports, blockers: obstacles } = (await source.moveChecker()).check(copies, classes, parent);
  blockers.push(...obstacles);
  const checked = { ...shared, hooks, imports, blockers };
  return blockers.length === 0
    ? { verdict: "pull-up", summary: `Move ${method} to ${parent.name}, and delete the copies.`, ...checked }
    : { verdict: "pull-up-with-changes", summary: `Move ${method} to ${parent.name}, with changes.`, ...checked };
}

function keyOf(superclass: SymbolNode | string | undefined): string | undefined {
  return typeof superclass === "object" ? superclass.id : superclass;
}

function commonestName(functions: readonly SymbolNode[]): string {
  const byName = [...groupBy(functions, ({ name }) => name)];
  return byName.sort(([, left], [, right]) => right.length - left.length)[0]?.[0] ?? "";
}
