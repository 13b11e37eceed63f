/** Works out what an expression denotes, what value it has, and what type it spells. */
import { preferring } from "../base/collections.ts";
import { qualify } from "../graph/ids.ts";
import type { Expression, Member, Space } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import { isInSpace } from "../syntax/facts/scopes.ts";
import type { Binder } from "./binder.ts";
import { callablesOf, parameterType } from "./callables.ts";
import { expectedArgument, resultOfCall } from "./calls.ts";
import { memberOrEntry } from "./dictionaries.ts";
import { memberOrExtension } from "./extension-members.ts";
import { upcast } from "./linearization.ts";
import { firstKnown, memberOf } from "./members.ts";
import { locateReference } from "./method-references.ts";
import { resolveModule, valueOfModule } from "./modules.ts";
import { lookUpName } from "./names.ts";
import { lookUpInNamespace } from "./namespaces.ts";
import { mainPartOf } from "./parts.ts";
import { declaredValue, read, readType, staticSideOf } from "./read.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { bounded } from "./substitution.ts";
import {
  foundOf,
  type Instance,
  NO_BINDINGS,
  NO_VALUES,
  NULL,
  partsOfUnion,
  type TypeVariable,
  UNKNOWN,
  unionOf,
  type Value,
} from "./values.ts";

export function evaluate(binder: Binder, expression: Expression, file: SourceFile): Value {
  return read(binder, locate(binder, expression, file));
}

/**
 * As `evaluate`, but a name gives the declarations that it denotes. An alias passes on the `space` of its use, and
 * gives nothing when its target has no meaning there.
 */
export function locate(binder: Binder, expression: Expression, file: SourceFile, space?: Space): Value | undefined {
  switch (expression.kind) {
    case "unknown":
      return UNKNOWN;
    case "null":
      return NULL;
    case "declared":
      return !space || isInSpace(space, expression.declaration.kind) ? foundOf([expression.declaration]) : undefined;
    case "typeParameter":
      return { kind: "variable", parameter: expression, file };
    case "signature":
      return { kind: "signature", shape: expression, file, bindings: NO_BINDINGS };
    case "record":
      return { kind: "record", shape: expression.members, file, bindings: NO_BINDINGS };
    case "name":
    case "member":
      if (file.isDamaged(expression.name)) return UNKNOWN;
      return remembered(binder, expression, file, space === expression.space ? undefined : space);
    case "global":
      return file.isDamaged(expression.name) ? UNKNOWN : remembered(binder, expression, file, space);
    case "first":
      return remembered(binder, expression, file, space);
    default:
      return remembered(binder, expression, file, undefined);
  }
}

export function evaluateType(binder: Binder, type: Expression, file: SourceFile): Value {
  return binder.memo.get(file.types, type, UNKNOWN, () => {
    const each = (parts: readonly Expression[]): Value[] => parts.map((part) => evaluateType(binder, part, file));
    switch (type.kind) {
      case "generic":
        return readType(
          binder,
          locate(binder, type.base, file, "type") ?? locate(binder, type.base, file),
          each(type.args),
        );
      case "union":
        return unionOf(each(type.parts));
      case "intersection":
      case "tuple":
        return bounded({ kind: type.kind, parts: each(type.parts) });
      case "first":
        return firstValue(type.parts, (part) => evaluateType(binder, part, file));
      case "typeOf":
        return evaluate(binder, type.value, file);
      case "global":
        return readType(binder, locate(binder, type, file, "type"));
      default:
        return readType(binder, locate(binder, type, file));
    }
  });
}

export function globalType(binder: Binder, name: string, file: SourceFile): Value {
  return binder.memo.get(file.globalTypes, name, UNKNOWN, () =>
    readType(binder, locateGlobal(binder, name, "type", file)),
  );
}

/** An instance whose type arguments are the type's own parameters, as its code sees it. */
export function ownInstance(declaration: Declaration): Instance {
  const file = declaration.typeParameters?.length ? fileOf(declaration) : undefined;
  const args = file && declaration.typeParameters?.map((parameter): Value => ({ kind: "variable", parameter, file }));
  return { kind: "instance", declaration, args: args ?? NO_VALUES };
}

export function selfOf(binder: Binder, owner: Declaration): Value {
  if (owner.kind !== "extension")
    return { kind: "instance", declaration: mainPartOf(binder, owner), args: ownInstance(owner).args, selfOf: owner };
  if (!owner.type) return UNKNOWN;
  const target = evaluateType(binder, owner.type, fileOf(owner));
  // An out-of-line function may extend a namespace rather than a type.
  if (target.kind === "foreign" && fileOf(owner).rules.outOfLineMembers) return staticSideOf(target);
  return target.kind === "instance" ? { ...target, selfOf: owner } : target;
}

export function boundsOf(binder: Binder, { parameter, file }: TypeVariable): Value[] {
  return parameter.bounds
    .map((bound) => evaluateType(binder, bound, file))
    .flatMap((bound) => (bound.kind === "intersection" ? bound.parts : [bound]));
}

function remembered(
  binder: Binder,
  expression: Expression,
  file: SourceFile,
  space: Space | undefined,
): Value | undefined {
  return binder.memo.get(file.answersIn(space), expression, UNKNOWN, () => compute(binder, expression, file, space));
}

function compute(
  binder: Binder,
  expression: Expression,
  file: SourceFile,
  space: Space | undefined,
): Value | undefined {
  const evaluatePart = (inner: Expression): Value => evaluate(binder, inner, file);
  switch (expression.kind) {
    case "name":
      if (expression.bound) return locate(binder, expression.bound, file, space ?? expression.space);
      return lookUpName(binder, expression, space ?? expression.space, file);
    case "member":
      return locateMember(binder, expression, space ?? expression.space, file);
    case "global":
      return locateGlobal(binder, expression.name, space ?? "value", file);
    case "module":
      return valueOfModule(binder, resolveModule(binder, expression, file), file);
    case "variable":
      return declaredValue(binder, expression, file);
    case "call":
      return resultOfCall(binder, expression, file);
    case "expected":
      return expectedArgument(binder, expression.call, expression.index, file);
    case "self":
      return selfOf(binder, expression.owner);
    case "super":
      return { kind: "super", of: selfOf(binder, expression.owner) };
    case "instance":
      return evaluateType(binder, expression.type, file);
    case "typeOf":
      return staticSideOf(evaluatePart(expression.value));
    case "generic":
      return staticSideOf(evaluateType(binder, expression, file));
    case "union":
      return unionOf(expression.parts.map(evaluatePart));
    case "intersection":
    case "tuple":
      return bounded({ kind: expression.kind, parts: expression.parts.map(evaluatePart) });
    case "first":
      return locateFirst(binder, expression.parts, file, space);
    case "item":
      return overUnion(evaluatePart(expression.of), (part) => {
        const tuple = part.kind === "intersection" ? part.parts.find(({ kind }) => kind === "tuple") : part;
        return tuple?.kind === "tuple" ? tuple.parts[expression.index] : undefined;
      });
    case "without": {
      const value = evaluatePart(expression.of);
      if (value.kind !== "union") return value;
      const types = partsOfUnion(evaluateType(binder, expression.type, file));
      return unionOf(preferring(value.parts, (part) => !types.some((type) => upcast(binder, part, type, file))));
    }
    case "parameter": {
      const [callable] = callablesOf(binder, evaluatePart(expression.of), file);
      return callable ? parameterType(binder, callable, expression.index) : UNKNOWN;
    }
    case "typeArgument": {
      const target = expression.as && evaluateType(binder, expression.as, file);
      return overUnion(evaluatePart(expression.of), (part) => {
        const candidates =
          part.kind === "variable" ? boundsOf(binder, part) : part.kind === "intersection" ? part.parts : [part];
        const types = candidates.map((candidate) =>
          target ? upcast(binder, candidate, target, file)?.type : candidate,
        );
        return types.map((type) => (type && "args" in type ? type.args[expression.index] : undefined)).find(Boolean);
      });
    }
    default:
      return UNKNOWN;
  }
}

function locateMember(binder: Binder, member: Member, space: Space, file: SourceFile): Value | undefined {
  if (member.target) return locateReference(binder, member, file);
  const receiver = evaluate(binder, member.of, file);
  if (receiver.kind === "instance" && receiver.isAbridged) binder.memo.noteLimit();
  const { name, scope, receivers } = member;
  if (file.rules.dictionaryType && space === "value") return memberOrEntry(binder, receiver, name, file);
  if (!file.rules.extensionMembers) return memberOf(binder, receiver, name, space, file);
  return memberOrExtension(binder, receiver, { scope: scope ?? file.root, receivers }, { name, space, from: file });
}

/** The longest prefix that names a declaration is the package and type; the rest are its members. */
function locateGlobal(binder: Binder, name: string, space: Space, file: SourceFile): Value | undefined {
  const direct = lookUpInNamespace(binder, "", name, space, file);
  const dot = name.lastIndexOf(".");
  if ((direct && direct.kind !== "path") || dot < 0) return direct ?? { kind: "path", name };
  const owner = locateGlobal(binder, name.slice(0, dot), "type", file);
  if (owner?.kind === "path") return { kind: "path", name: qualify(owner.name, name.slice(dot + 1)) };
  return memberOf(binder, read(binder, owner), name.slice(dot + 1), space, file);
}

/** A part whose own value is unknown still wins if it denotes a declaration. Later parts are evaluated only if needed. */
function locateFirst(binder: Binder, parts: readonly Expression[], file: SourceFile, space?: Space): Value | undefined {
  const located: (Value | undefined)[] = [];
  for (const part of parts) {
    const value = locate(binder, part, file, space);
    const isGuess = value?.kind === "path" && part.kind === "member" && evaluate(binder, part.of, file).kind !== "path";
    if (value && value !== UNKNOWN && !isGuess) return value;
    located.push(value);
  }
  return firstKnown(located);
}

function firstValue(parts: readonly Expression[], evaluatePart: (part: Expression) => Value): Value {
  for (const part of parts) {
    const value = evaluatePart(part);
    if (value !== UNKNOWN) return value;
  }
  return UNKNOWN;
}

function overUnion(value: Value, map: (part: Value) => Value | undefined): Value {
  return unionOf(partsOfUnion(value).map((part) => map(part) ?? UNKNOWN));
}
