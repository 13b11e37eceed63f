/** The edges that declarations prove by themselves: supertypes, the types of members, and overriding. */
import { unique } from "../base/collections.ts";
import { type EdgeKind, isTypeKind } from "../graph/model.ts";
import { type Expression, namesInType } from "../syntax/facts/expressions.ts";
import { CALL_MEMBER, type Declaration, INDEX_MEMBER, type Supertype } from "../syntax/facts/facts.ts";
import { isInSpace } from "../syntax/facts/scopes.ts";
import type { Binder } from "./binder.ts";
import { callableOf, parameterType } from "./callables.ts";
import { isSameParameter } from "./conversions.ts";
import type { EdgeSet } from "./edge-set.ts";
import { evaluateType, selfOf } from "./evaluate.ts";
import { bindingsOf, linearizationOf, upcast } from "./linearization.ts";
import { nameOfType } from "./members.ts";
import { implicitInterfacesOf, methodSetOf } from "./method-sets.ts";
import { nodeFor } from "./nodes.ts";
import { definitionsOf } from "./parts.ts";
import { typeNamedBy } from "./read.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { compose } from "./substitution.ts";
import { type Found, NO_BINDINGS, UNKNOWN } from "./values.ts";

/** Returns the type names that gave an edge here, which are therefore not plain references too. */
export function addStructureEdges(binder: Binder, file: SourceFile, edges: EdgeSet): Set<Expression> {
  const explained = new Set<Expression>();

  const addTypes = (kind: EdgeKind, from: Declaration, type: Expression | undefined, line: number): void => {
    for (const name of namesInType(type)) {
      const target = typeNamedBy(binder, name, file);
      if (!target) continue;
      explained.add(name);
      edges.add(kind, from, target, lineOf(name, line));
    }
  };

  const addSupertype = (from: Declaration, supertype: Supertype, line: number): void => {
    const name = supertype.type.kind === "generic" ? supertype.type.base : supertype.type;
    // A companion object lends its members to the class, which is no subtype of it.
    if (supertype.static && name.kind === "declared") return;
    const target = typeNamedBy(binder, name, file);
    if (target && !fileOf(target).isLibrary) {
      explained.add(name);
      edges.add(relationOf(from, supertype, target), from, target, lineOf(name, line));
      return;
    }
    const external = nameOfType(evaluateType(binder, supertype.type, file));
    const [kind, written] = [supertype.relation, "name" in name ? name.name : undefined];
    // What every class or enum inherits without saying so is not worth recording.
    if (name.kind === "global" || written === undefined) return;
    edges.addUnboundReference(
      { kind, outcome: external ? "external" : "unresolved", name: external ?? written },
      from,
      lineOf(name, line),
    );
  };

  for (const declaration of file.outline.declarations) {
    const { kind, parent, position } = declaration;
    if (!parent || (declaration.hidden && !isWrittenMember(declaration))) continue;
    const node = declaration.hidden ? undefined : nodeFor(binder, declaration);
    if (node) for (const supertype of declaration.supertypes ?? []) addSupertype(node, supertype, position.line);
    if (node && file.rules.implicitInterfaces && isTypeKind(kind) && kind !== "interface")
      addImplicitInterfaces(binder, node, edges);

    const owner = isTypeKind(parent.kind) || parent.kind === "extension" ? nodeFor(binder, parent) : undefined;
    if (owner && kind === "field") addTypes("field", owner, declaration.type, position.line);
    if (owner && (kind === "method" || kind === "constructor" || kind === "function") && !declaration.local) {
      for (const { type } of declaration.parameters ?? []) addTypes("parameter", owner, type, position.line);
      if (kind !== "constructor") addTypes("returns", owner, declaration.type, position.line);
    }
    if (node && kind === "method") {
      for (const overridden of overriddenBy(binder, declaration, file))
        edges.add("overrides", node, overridden, position.line);
    }
    // Those who hold only the prototype still need to reach the code that runs.
    if (node && declaration.prototype) {
      for (const definition of definitionsOf(binder, declaration, file))
        edges.add("references", node, definition, position.line);
    }
  }
  return explained;
}

/** An overload, call or index signature is no node, but unlike a generated member it is written in its type. */
function isWrittenMember({ kind, name, parent, standsFor }: Declaration): boolean {
  // A field without a name of its own, as in a tuple struct, stands for its type.
  if (kind === "field" && standsFor === parent) return true;
  return name === CALL_MEMBER || name === INDEX_MEMBER || (standsFor?.kind === kind && standsFor.name === name);
}

/** Some languages write classes and interfaces in one list. Embedding an interface is still inheriting. */
function relationOf(from: Declaration, { relation, isGuess }: Supertype, target: Declaration): EdgeKind {
  if (from.kind === "interface" || (isGuess && target.kind === "class")) return "inherits";
  return target.kind === "interface" && !fileOf(from).rules.embedsSupertypes ? "implements" : relation;
}

function addImplicitInterfaces(binder: Binder, type: Declaration, edges: EdgeSet): void {
  for (const implemented of implicitInterfacesOf(binder, type)) {
    edges.add("implements", type, implemented, type.position.line);
  }
}

/** The nearest method of the same name and parameters along each line of supertypes. */
function overriddenBy(binder: Binder, method: Declaration, file: SourceFile): Declaration[] {
  const { parent, name } = method;
  if (!parent || method.sealed || (method.static && file.rules.overloads === "best-fit")) return [];
  const self = isInSpace("type", parent.kind) || parent.kind === "extension" ? selfOf(binder, parent) : UNKNOWN;
  if (self.kind !== "instance" && self.kind !== "foreign") return [];
  if (file.rules.implicitInterfaces) {
    if (self.kind !== "instance" || self.declaration.kind === "interface") return [];
    const interfaces = implicitInterfacesOf(binder, self.declaration);
    return unique(interfaces.flatMap((each) => methodSetOf(binder, each).get(name)?.declaration ?? []));
  }

  // A method in an extension overrides only what that extension itself implements.
  const via =
    parent.kind === "extension"
      ? (parent.supertypes ?? []).map(({ type }) => evaluateType(binder, type, file))
      : undefined;
  const rivals: Found[] = [];
  for (const layer of linearizationOf(binder, self, file).layers) {
    const owner = layer.declaration;
    if (layer.rank <= 0 || (via && !via.some((type) => "declaration" in type && type.declaration === owner))) continue;
    if (layer.isStatic && !method.static) continue;
    for (const declaration of fileOf(owner).membersNamed(owner, name)) {
      const rival = { declaration, bindings: compose(layer.bindings, bindingsOf(self)), rank: layer.rank };
      if (canOverride(binder, method, rival)) rivals.push(rival);
    }
  }
  const typeOf = ({ declaration }: Found) => (declaration.parent ? selfOf(binder, declaration.parent) : UNKNOWN);
  const isBehind = (rival: Found, other: Found): boolean =>
    other.rank < rival.rank && upcast(binder, typeOf(other), typeOf(rival), file) !== undefined;
  return rivals
    .filter((rival) => !rivals.some((other) => isBehind(rival, other)))
    .map(({ declaration }) => declaration);
}

function canOverride(binder: Binder, method: Declaration, rival: Found): boolean {
  const { kind, sealed } = rival.declaration;
  if (kind !== "method" || sealed || Boolean(rival.declaration.static) !== Boolean(method.static)) return false;
  if (fileOf(method).rules.overloads !== "best-fit") return true;
  const [ours, theirs] = [callableOf({ declaration: method, bindings: NO_BINDINGS, rank: 0 }), callableOf(rival)];
  return (
    ours.parameters.length === theirs.parameters.length &&
    ours.parameters.every((_, index) => {
      const [left, right] = [parameterType(binder, ours, index), parameterType(binder, theirs, index)];
      return right === UNKNOWN || (right.kind === "variable" && right.isUninferred) || isSameParameter(left, right);
    })
  );
}

function lineOf(name: Expression, fallback: number): number {
  return ("line" in name && name.line) || fallback;
}
