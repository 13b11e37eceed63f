/** Turns each call and each other use of a name into an edge, or records why it has none. */
import { getOrMake } from "../base/collections.ts";
import type { UnboundReference } from "../graph/model.ts";
import type { Call, Expression } from "../syntax/facts/expressions.ts";
import type { Declaration, Use } from "../syntax/facts/facts.ts";
import { isInSpace } from "../syntax/facts/scopes.ts";
import { WordList } from "../syntax/text/word-list.ts";
import type { Binder } from "./binder.ts";
import { bypassesOverrides, nextInSubtypes } from "./calling-up.ts";
import { selectCall } from "./calls.ts";
import { addChannelEdges } from "./channel-edges.ts";
import { isStructural, mayBeOwn } from "./doubtful-externals.ts";
import type { EdgeSet } from "./edge-set.ts";
import { locate } from "./evaluate.ts";
import { sourceFor } from "./nodes.ts";
import { tracedName } from "./origins.ts";
import { definitionsOf } from "./parts.ts";
import { isFunction, meaningsOf, typeNamedBy } from "./read.ts";
import { receiverOf, SUPER } from "./receivers.ts";
import { externalNameOf, fileOf, type SourceFile } from "./source-file.ts";
import { addTableEdges } from "./table-edges.ts";
import { type Found, partsOfUnion, UNKNOWN, type Value } from "./values.ts";

/** Returns the uses other than calls that could not be resolved. They are too many to keep as unbound references. */
export function addUseEdges(binder: Binder, uses: readonly Use[], file: SourceFile, edges: EdgeSet): WordList {
  const unresolved = new WordList();
  const sources = new Map<Declaration, Declaration>();
  for (const { expression, from } of uses) {
    const source = getOrMake(sources, from, () => sourceFor(binder, from));
    if (expression.kind === "call") {
      if (file.rules.lexicalOnly) addLexicalCall(binder, expression, source, file, edges, unresolved);
      else addCall(binder, expression, source, file, edges);
      continue;
    }
    for (const located of partsOfUnion(locate(binder, expression, file) ?? UNKNOWN)) {
      const targets = located.kind === "found" ? referents(binder, expression, located.found, file) : undefined;
      for (const target of targets ?? []) edges.add("references", source, target, expression.line);
      // What a local stands for was met where it was bound.
      const isLocal = expression.kind === "name" && expression.bound !== undefined;
      const isOutside = located.kind === "path" || targets?.every((target) => fileOf(target).isLibrary);
      const isInDoubt = () =>
        located.kind === "unknown" ||
        (isOutside && (file.rules.lexicalOnly || mayBeOwn(binder, expression, file))) ||
        targets?.some((target) => mayRunNamesake(target, file));
      // A label of a switch stands for a constant of its subject, whose type may be unknown.
      const isLostLabel = !targets && expression.kind === "name" && expression.bound?.kind === "first";
      if (targets?.length === 0 || isLostLabel || (!isLocal && isInDoubt()))
        unresolved.add(expression.name, expression.line, expression.kind);
      const name = targets?.length === 0 ? constructorNameIn(located) : undefined;
      if (name) edges.addUnboundReference({ kind: "calls", outcome: "unresolved", name }, source, expression.line);
    }
  }
  return unresolved;
}

function addCall(binder: Binder, call: Call, source: Declaration, file: SourceFile, edges: EdgeSet): void {
  if (addTableEdges(binder, call, source, file, edges) || addChannelEdges(binder, call, source, file, edges)) return;
  const { outcome, targets, callables, externalName } = selectCall(binder, call, file);
  const addUnboundReference = (outcome: UnboundReference["outcome"], name: string | undefined): void => {
    if (name) edges.addUnboundReference({ kind: "calls", outcome, name }, source, call.line);
  };
  const addOutsideCall = (name: string | undefined): void => {
    const isInDoubt = mayBeOwn(binder, call.callee, file);
    addUnboundReference(isInDoubt ? "presumed" : "external", name);
    if (isInDoubt) addUnboundReference("unresolved", calledName(call.callee));
  };
  if (outcome === "external") addOutsideCall(externalName);
  if (outcome === "unresolved") {
    const traced = tracedName(binder, call, file);
    addUnboundReference(traced ? "external" : outcome, traced ?? calledName(call.callee));
  }
  if (outcome === "indirect" && targets.length === 0 && isStructural(binder, call.callee, file))
    addUnboundReference("unresolved", calledName(call.callee));
  for (const sibling of nextInSubtypes(binder, call.callee, file))
    edges.add("calls", source, sibling, call.line, SUPER);
  const callsUp = targets.length > 0 && bypassesOverrides(binder, call.callee, file);
  for (const target of targets) {
    if (fileOf(target).isLibrary) {
      addOutsideCall(externalNameOf(target));
      continue;
    }
    const standIn = target.standsFor?.kind;
    const runs = target.wrapsCode || (outcome === "bound" && standIn !== "field" && standIn !== "variable");
    const kind = runs ? "calls" : "references";
    const receiver = receiverOf(target, callables, source, callsUp);
    for (const definition of definitionsOf(binder, target, file))
      edges.add(kind, source, definition, call.line, receiver);
  }
  for (const holder of holdersOfOperator(binder, call, targets, file))
    edges.add("references", source, holder, call.line);
}

/** Without types, a call that is not bound could be of anything with its name. */
function addLexicalCall(
  binder: Binder,
  call: Call,
  source: Declaration,
  file: SourceFile,
  edges: EdgeSet,
  unresolved: WordList,
): void {
  const { outcome, targets } = selectCall(binder, call, file);
  const [name, own] = [calledName(call.callee), targets.filter((target) => !fileOf(target).isLibrary)];
  const kind = outcome === "bound" || own.some(({ wrapsCode }) => wrapsCode) ? "calls" : "references";
  for (const target of own)
    for (const definition of definitionsOf(binder, target, file)) edges.add(kind, source, definition, call.line);
  for (const holder of holdersOfOperator(binder, call, targets, file))
    edges.add("references", source, holder, call.line);
  if (name === undefined) return;
  if (own.length === 0) edges.addUnboundReference({ kind: "calls", outcome: "unresolved", name }, source, call.line);
  else if (own.some((target) => mayRunNamesake(target, file))) unresolved.add(name, call.line, "member");
}

function mayRunNamesake({ kind, fileLocal, local }: Declaration, { rules }: SourceFile): boolean {
  return rules.lexicalOnly?.dispatches.includes(kind) === true && !fileLocal && !local;
}

/** In `find(1)`, the property or object `find` is used too, though it is its call operator that runs. */
function holdersOfOperator(
  binder: Binder,
  { callee, local }: Call,
  targets: readonly Declaration[],
  file: SourceFile,
): readonly Declaration[] {
  if (!targets.some(({ name }) => name === file.rules.callOperator)) return [];
  const located = local ? undefined : locate(binder, callee, file);
  const holders = located?.kind === "found" ? referents(binder, callee, located.found, file) : [];
  return holders.filter((holder) => !isFunction(holder));
}

function referents(binder: Binder, use: Expression, found: readonly Found[], file: SourceFile): readonly Declaration[] {
  const meanings = meaningsOf(found);
  const meant = meanings[0]?.declaration;
  if (!meant) return [];
  if (isInSpace("type", meant.kind)) {
    const type = typeNamedBy(binder, use, file);
    return type ? [type] : [];
  }
  // A mention of an overloaded function does not say which one it means.
  const isAmbiguous = fileOf(meant).rules.lexicalOnly
    ? meanings.filter(({ declaration }) => !declaration.prototype).length > 1
    : meanings.some(({ declaration }) => declaration.tag !== meant.tag) && fileOf(meant).rules.overloads === "best-fit";
  return isAmbiguous ? [] : definitionsOf(binder, meant, file);
}

/** Where `A::new` may mean several constructors, it counts as a call of `A`, which is how their users are sought. */
function constructorNameIn(located: Value): string | undefined {
  const declaration = located.kind === "found" ? located.found[0]?.declaration : undefined;
  return declaration?.kind === "constructor" ? declaration.name : undefined;
}

function calledName(callee: Expression): string | undefined {
  if (callee.kind === "generic") return calledName(callee.base);
  if (callee.kind === "first") return callee.parts.map(calledName).find((name) => name);
  return callee.kind === "name" || callee.kind === "member" ? callee.name : undefined;
}
