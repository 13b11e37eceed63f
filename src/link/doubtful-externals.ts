/**
 * Tells which uses that lead outside the repository, as far as types are known, may end in it all the same.
 *
 * Invariant: a use is external only if its receiver cannot be the repository's own, or nothing there bears its name.
 * Callers leave external uses out of their answers, so a wrong one is a silent gap.
 */
import { baseName } from "../base/paths.ts";
import { lastSegment } from "../graph/ids.ts";
import { isTypeKind } from "../graph/model.ts";
import type { Expression, Member, Name } from "../syntax/facts/expressions.ts";
import { CONCRETE, type Declaration } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { boundsOf, evaluate, locate, ownInstance, selfOf } from "./evaluate.ts";
import { linearizationOf } from "./linearization.ts";
import { inheritedMember, isOwnType, nameOfType } from "./members.ts";
import { methodSetOf } from "./method-sets.ts";
import { asScriptGlobal, declaredKey } from "./publications.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { subtypesOf } from "./subtypes.ts";
import { type Foreign, type Instance, innerValues, type Path, UNKNOWN, type Value } from "./values.ts";

/** Also ends a variable that is defined by itself. */
const MAX_STEPS = 8;

/** For a callee or a read that was found in a stub, or taken to be a library's. */
export function mayBeOwn(binder: Binder, use: Expression, file: SourceFile): boolean {
  if (use.kind === "generic") return mayBeOwn(binder, use.base, file);
  if (use.kind === "first") {
    const meant = locate(binder, use, file);
    return use.parts.some((part) => locate(binder, part, file) === meant && mayBeOwn(binder, part, file));
  }
  if (use.kind === "name" && use.bound) return use.bound.kind === "member" && mayBeOwn(binder, use.bound, file);
  if ((use.kind !== "member" && use.kind !== "name") || use.space === "type") return false;
  if (use.kind === "name" && file.rules.implicitMembers !== "all")
    return isScriptGlobal(binder, locate(binder, use, file), file);
  if (!isDeclared(binder, use.name, file)) return false;
  const doubt = new Doubt(binder, use, file);
  if (use.kind === "name") {
    const receivers = use.receivers?.map((each) => evaluate(binder, each, file)) ?? [];
    const selves = enclosingTypes(use.scope).map((type) => selfOf(binder, type));
    return receivers.includes(UNKNOWN) || [...receivers, ...selves].some((each) => doubt.covers(each));
  }
  if (file.rules.untypedValues && isPartlyUnknown(binder, use.of, file, MAX_STEPS)) return true;
  return doubt.covers(evaluate(binder, use.of, file));
}

/** A method of a type without a name, such as `interface{ Flush() }`, is that of any type that has one like it. */
export function isStructural(binder: Binder, callee: Expression, file: SourceFile): boolean {
  if (callee.kind !== "member" || locate(binder, callee, file)?.kind !== "signature") return false;
  return isDeclared(binder, callee.name, file);
}

/** The doubt about one use. */
class Doubt {
  private readonly binder: Binder;
  private readonly use: Name | Member;
  private readonly file: SourceFile;
  /** No stub declares the member. */
  private readonly isGuess: boolean;

  constructor(binder: Binder, use: Name | Member, file: SourceFile) {
    this.binder = binder;
    this.use = use;
    this.file = file;
    this.isGuess = locate(binder, use, file)?.kind === "path";
  }

  /** Whether the member, on such a receiver, may be one of the repository's. */
  covers(receiver: Value, steps = MAX_STEPS): boolean {
    const { binder } = this;
    const anyOf = (values: readonly Value[]): boolean =>
      steps > 0 && values.some((each) => this.covers(each, steps - 1));
    switch (receiver.kind) {
      case "path":
        return this.mayHoldOwn(receiver) || this.isExtended(receiver);
      case "instance":
      case "foreign":
        return this.mayBeOverridden(receiver) || this.mayHandOn(receiver);
      case "owner":
        return isTypeKind(receiver.declaration.kind) && this.mayHandOn(ownInstance(receiver.declaration));
      case "variable": {
        const bounds = boundsOf(binder, receiver);
        return bounds.length === 0 || anyOf(bounds);
      }
      case "union":
      case "intersection":
        return anyOf(receiver.parts);
      default:
        return false;
    }
  }

  /** A library's attribute or variable, whose type no stub gives. */
  private mayHoldOwn(path: Path): boolean {
    const { untypedValues = false, implicitInterfaces = false } = this.file.rules;
    let start: Value = path;
    while (start.kind === "path" && start.holder) start = start.holder;
    if (start.kind !== "path") return untypedValues || implicitInterfaces || this.hasOwnArgument(start);
    if (isScriptGlobal(this.binder, start, this.file)) return true;
    // Modules, classes and the standard library's variables are the library's own. `current_user` is not.
    const isModule = start === path && start.root === "package";
    return untypedValues && start.root !== undefined && !isModule && !/^\p{Lu}/u.test(lastSegment(path.name));
  }

  /** The repository implements a library's interface for this type, as the library may too: `Error::from(…)`. */
  private isExtended({ name }: Path): boolean {
    return this.file.rules.extendsAnyType === true && this.isOwnMemberOf({ kind: "foreign", name, args: [] });
  }

  private hasOwnArgument(type: Value): boolean {
    if (type.kind !== "instance" && type.kind !== "foreign") return false;
    const isOwn = (value: Value): boolean =>
      value.kind === "variable" || isOwnType(value) || innerValues(value).some(isOwn);
    const { ancestors } = linearizationOf(this.binder, type, this.file);
    return [type, ...ancestors.map((ancestor) => ancestor.type)].some((each) => innerValues(each).some(isOwn));
  }

  private mayBeOverridden(type: Instance | Foreign): boolean {
    const { topType, implicitInterfaces } = this.file.rules;
    if (nameOfType(type) === topType) return true;
    if (implicitInterfaces) return this.mayBeSatisfied(type);
    return subtypesOf(this.binder, type, this.file).some((subtype) => this.isOwnMemberOf(subtype));
  }

  /** Any type with the right methods implements an implicit interface. Their names tell enough, and load no file. */
  private mayBeSatisfied(type: Instance | Foreign): boolean {
    const { binder, file } = this;
    // An embedded interface counts too.
    return linearizationOf(binder, type, file).ancestors.some(({ type: each }) => {
      if (each.kind === "foreign") return this.isGuess && !isDeclared(binder, CONCRETE + asWritten(each), file);
      if (each.kind !== "instance" || each.declaration.kind !== "interface") return false;
      const required = [...methodSetOf(binder, each.declaration).keys()];
      return required.includes(this.use.name) && required.every((name) => isDeclared(binder, name, file));
    });
  }

  /** A wrapper passes on what it lacks: `Mocked<Shop>`, a facade, a decorator. An unread base class may be one. */
  private mayHandOn(type: Instance | Foreign): boolean {
    const { binder, file } = this;
    if (!this.isGuess) return false;
    if (type.args.some((argument) => this.isOwnMemberOf(argument))) return true;
    const { missingMethod } = file.rules;
    if (!missingMethod || type.kind === "foreign") return false;
    if (inheritedMember(binder, type, missingMethod, "function", file)) return true;
    const { ancestors } = linearizationOf(binder, type, file);
    return isOwnType(type) && ancestors.some((ancestor) => ancestor.type.kind === "foreign");
  }

  private isOwnMemberOf(type: Value): boolean {
    const member = inheritedMember(this.binder, type, this.use.name, this.use.space, this.file);
    return member?.kind === "found" && member.found.some(({ declaration }) => !fileOf(declaration).isLibrary);
  }
}

/** In `given or {}`, the value is only that of the part that is known. */
function isPartlyUnknown(binder: Binder, expression: Expression | undefined, file: SourceFile, steps: number): boolean {
  if (!expression || steps === 0) return false;
  const follow = (inner: Expression | undefined, home = file): boolean =>
    isPartlyUnknown(binder, inner, home, steps - 1);
  switch (expression.kind) {
    case "union":
      return expression.parts.some((part) => evaluate(binder, part, file) === UNKNOWN || follow(part));
    case "first":
      return follow(expression.parts.find((part) => evaluate(binder, part, file) !== UNKNOWN));
    case "variable":
      return !expression.type && follow(expression.value);
    case "name":
    case "member": {
      if (expression.kind === "name" && expression.bound) return follow(expression.bound);
      const located = locate(binder, expression, file);
      const declaration = located?.kind === "found" ? located.found[0]?.declaration : undefined;
      return declaration !== undefined && !declaration.type && follow(declaration.value, fileOf(declaration));
    }
    default:
      return false;
  }
}

function isScriptGlobal(binder: Binder, value: Value | undefined, file: SourceFile): boolean {
  return value?.kind === "path" && value.root === "unbound" && isDeclared(binder, asScriptGlobal(value.name), file);
}

/** `chi.Mux` for `github.com/go-chi/chi/v5.Mux`. */
function asWritten({ name }: Foreign): string {
  return baseName(name.replace(/[/.]v\d+\./, "."));
}

function isDeclared(binder: Binder, name: string, file: SourceFile): boolean {
  return binder.workspace.publishersOf(declaredKey(file.rules, name)).length > 0;
}

function enclosingTypes(scope: Declaration | undefined): Declaration[] {
  if (!scope) return [];
  return [...(isTypeKind(scope.kind) ? [scope] : []), ...enclosingTypes(scope.parent)];
}
