/** Turns each call and each other use of a name into an edge, or records why it has none. */
import type { Call, Expression } from "../syntax/expressions.ts";
import type { Declaration, Use } from "../syntax/facts.ts";
import { isInSpace } from "../syntax/scopes.ts";
import type { Binder } from "./binder.ts";
import { selectCall } from "./calls.ts";
import type { EdgeSet } from "./edge-set.ts";
import { locate } from "./evaluate.ts";
import { sourceFor } from "./nodes.ts";
import { definitionsOf } from "./parts.ts";
import { meaningsOf, typeNamedBy } from "./read.ts";
import { externalNameOf, fileOf, type SourceFile } from "./source-file.ts";
import { partsOfUnion, UNKNOWN } from "./values.ts";

export function addUseEdges(binder: Binder, { expression, from }: Use, file: SourceFile, edges: EdgeSet): void {
  const source = sourceFor(binder, from);
  if (expression.kind === "call") addCall(binder, expression, source, file, edges);
  else
    for (const target of referents(binder, expression, file)) edges.add("references", source, target, expression.line);
}

function addCall(binder: Binder, call: Call, source: Declaration, file: SourceFile, edges: EdgeSet): void {
  const { outcome, targets, externalName } = selectCall(binder, call, file);
  const addLooseEnd = (outcome: "external" | "unresolved", name: string | undefined): void => {
    if (name) edges.addLooseEnd({ kind: "calls", outcome, name }, source, call.line);
  };
  if (outcome === "external") addLooseEnd(outcome, externalName);
  if (outcome === "unresolved") addLooseEnd(outcome, calledName(call.callee));
  for (const target of targets) {
    if (fileOf(target).isLibrary) {
      addLooseEnd("external", externalNameOf(target));
      continue;
    }
    const standIn = target.standsFor?.kind;
    const kind = outcome === "bound" && standIn !== "field" && standIn !== "variable" ? "calls" : "references";
    for (const definition of definitionsOf(binder, target, file)) edges.add(kind, source, definition, call.line);
  }
}

function referents(binder: Binder, expression: Expression, file: SourceFile): Declaration[] {
  return partsOfUnion(locate(binder, expression, file) ?? UNKNOWN).flatMap((located) => {
    if (located.kind !== "found") return [];
    const found = meaningsOf(located.found);
    const [first] = found;
    if (!first) return [];
    if (isInSpace("type", first.declaration.kind)) return typeNamedBy(binder, expression, file) ?? [];
    // A mention of an overloaded function does not say which one it means.
    const nearest = found.filter(
      ({ declaration }) => declaration.tag !== first.declaration.tag || declaration === first.declaration,
    );
    const isAmbiguous = fileOf(first.declaration).rules.overloads === "best-fit" && nearest.length > 1;
    return isAmbiguous ? [] : definitionsOf(binder, first.declaration, file);
  });
}

function calledName(callee: Expression): string | undefined {
  if (callee.kind === "generic") return calledName(callee.base);
  if (callee.kind === "first") return callee.parts.map(calledName).find((name) => name);
  return callee.kind === "name" || callee.kind === "member" ? callee.name : undefined;
}
