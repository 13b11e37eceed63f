/** Infers type arguments by matching the types that a function wants against the values that it is given. */
import type { Call, Expression, TypeParameter } from "../syntax/facts/expressions.ts";
import type { Binder } from "./binder.ts";
import { callablesOf, pairArguments, parameterType, resultType, wantedFor } from "./callables.ts";
import { memberOrEntry } from "./dictionaries.ts";
import { boundsOf, evaluate, evaluateType } from "./evaluate.ts";
import { upcast } from "./linearization.ts";
import { memberOf } from "./members.ts";
import { missingArgument, read, readType } from "./read.ts";
import type { SourceFile } from "./source-file.ts";
import { substitute } from "./substitution.ts";
import { type Bindings, type Callable, innerValues, NO_BINDINGS, partsOfUnion, UNKNOWN, type Value } from "./values.ts";

const MAX_DEPTH = 6;

/** Parameters that the match says nothing about are left out. */
export function matchType(
  binder: Binder,
  wanted: Value,
  given: Value,
  inferable: readonly TypeParameter[],
  from: SourceFile,
): Bindings {
  if (inferable.length === 0) return NO_BINDINGS;
  const matcher = new Matcher(binder, inferable, from);
  matcher.match(wanted, given, MAX_DEPTH);
  return matcher.inferred;
}

/**
 * Binds every inferable parameter. The lambda at `pending` is waiting for its parameter types, so neither it nor
 * any lambda after it is looked at.
 */
export function inferForCall(
  binder: Binder,
  call: Call,
  callable: Callable,
  file: SourceFile,
  pending = Infinity,
): Bindings {
  const { inferable } = callable;
  if (inferable.length === 0) return NO_BINDINGS;
  const matcher = new Matcher(binder, inferable, file);
  const { inferred } = matcher;
  for (const [index, written] of call.typeArguments?.entries() ?? []) {
    const [parameter, type] = [
      callable.shape.typeParameters?.[index] ?? inferable[index],
      evaluateType(binder, written, file),
    ];
    if (parameter && inferable.includes(parameter) && type !== UNKNOWN) inferred.set(parameter, type);
  }

  const inferEntries = (): void => {
    for (const parameter of call.key ? inferable : []) {
      const entry = inferred.has(parameter) ? UNKNOWN : entryFor(binder, call, callable, parameter, inferred);
      if (entry !== UNKNOWN) inferred.set(parameter, entry);
    }
  };
  // The container is usually known at once, but may itself be inferred from an argument.
  inferEntries();

  const { slots } = pairArguments(call, callable);
  const indexes = [...call.args.keys()];
  const isLambda = (index: number): boolean => isContextual(call.args[index]);
  for (const index of [...indexes.filter((each) => !isLambda(each)), ...indexes.filter(isLambda)]) {
    const [argument, slot = -1] = [call.args[index], slots[index]];
    if (!argument || argument.kind === "expected" || slot < 0 || inferred.size === inferable.length) continue;
    if (index === pending || (index > pending && isLambda(index))) continue;
    if (!matcher.isOpen(parameterType(binder, callable, slot))) continue;
    const given = evaluate(binder, argument, file);
    matcher.match(wantedFor(binder, call, callable, slot, given, file), given, MAX_DEPTH);
  }
  inferEntries();
  // With type arguments written, the rest take their defaults. Otherwise it may be our inference that fell short.
  const known = call.typeArguments ? inferred : NO_BINDINGS;
  for (const parameter of inferable) {
    if (!inferred.has(parameter)) inferred.set(parameter, missingArgument(binder, parameter, callable.file, known));
  }
  return inferred;
}

function entryFor(binder: Binder, { key }: Call, callable: Callable, { entryOf }: TypeParameter, inferred: Bindings) {
  if (!entryOf || !key) return UNKNOWN;
  const { file, bindings, inferable } = callable;
  const container = substitute(substitute(evaluateType(binder, entryOf, file), bindings), inferred);
  if (container.kind === "variable" && inferable.includes(container.parameter)) return UNKNOWN;
  return read(binder, memberOrEntry(binder, container, key, file));
}

function isContextual(argument: Expression | undefined): boolean {
  return argument?.kind === "signature" || argument?.kind === "record" || argument?.kind === "declared";
}

class Matcher {
  readonly inferred = new Map<TypeParameter, Value>();
  private readonly binder: Binder;
  private readonly inferable: readonly TypeParameter[];
  private readonly from: SourceFile;

  constructor(binder: Binder, inferable: readonly TypeParameter[], from: SourceFile) {
    this.binder = binder;
    this.inferable = inferable;
    this.from = from;
  }

  /** Whether matching against this type could still teach anything. */
  isOpen(wanted: Value): boolean {
    if (wanted.kind === "variable")
      return this.inferable.includes(wanted.parameter) && !this.inferred.has(wanted.parameter);
    return "shape" in wanted || innerValues(wanted).some((inner) => this.isOpen(inner));
  }

  match(wanted: Value, given: Value, depth: number): void {
    if (depth === 0 || given.kind === "unknown" || given.kind === "null" || !this.isOpen(wanted)) return;
    const { binder, from } = this;
    switch (wanted.kind) {
      case "variable":
        this.inferred.set(wanted.parameter, given.kind === "super" ? given.of : given);
        for (const bound of boundsOf(binder, wanted)) this.match(bound, given, depth - 1);
        return;
      case "union":
      case "intersection": {
        // In `T | Promise<T>`, the bare `T` is the last resort.
        const bare = wanted.parts.filter(({ kind }) => kind === "variable");
        for (const part of [...wanted.parts.filter((each) => !bare.includes(each)), ...bare])
          this.match(part, given, depth - 1);
        return;
      }
      case "tuple":
        if (given.kind === "tuple") this.matchEach(wanted.parts, given.parts, depth);
        return;
      case "signature":
        this.matchFunctions(wanted, given, depth);
        return;
      case "record":
        if (given.kind === "record" || given.kind === "intersection") this.matchMembers(wanted, given, depth);
        return;
      case "instance":
      case "foreign":
        if (given.kind === "signature" || given.kind === "functions") this.matchFunctions(wanted, given, depth);
        else if (given.kind === "owner") this.matchClassObject(wanted, given, depth);
        for (const part of given.kind === "variable" ? boundsOf(binder, given) : partsOfUnion(given)) {
          const ancestor = upcast(binder, part, wanted, from)?.type;
          if (ancestor) this.matchEach(wanted.args, innerValues(ancestor), depth);
        }
    }
  }

  private matchEach(wanted: readonly Value[], given: readonly Value[], depth: number): void {
    for (const [index, each] of wanted.entries()) this.match(each, given[index] ?? UNKNOWN, depth - 1);
  }

  private matchMembers(wanted: Extract<Value, { kind: "record" }>, given: Value, depth: number): void {
    const { binder, from } = this;
    const valueIn = (owner: Value, name: string): Value => read(binder, memberOf(binder, owner, name, "value", from));
    for (const { name } of wanted.shape) {
      const member = valueIn(wanted, name);
      if (this.isOpen(member)) this.match(member, valueIn(given, name), depth - 1);
    }
  }

  private matchFunctions(wanted: Value, given: Value, depth: number): void {
    const { binder, from } = this;
    const [expected] = callablesOf(binder, wanted, from);
    const actual = callablesOf(binder, given, from);
    const chosen = actual.find(({ parameters }) => parameters.length === expected?.parameters.length) ?? actual[0];
    if (!expected) return;
    if (!chosen) {
      if (given.kind === "owner") this.match(resultType(binder, expected), readType(binder, given), depth - 1);
      return;
    }
    for (const index of expected.parameters.keys()) {
      this.match(parameterType(binder, expected, index), parameterType(binder, chosen, index), depth - 1);
    }
    const result = resultType(binder, expected);
    if (this.isOpen(result)) this.match(result, resultType(binder, chosen), depth - 1);
  }

  /** A class passed as a value, where `Type<T>` or the like is wanted, gives `T`. */
  private matchClassObject(wanted: Value, given: Value, depth: number): void {
    const [only, ...others] = innerValues(wanted);
    if (only && others.length === 0) this.match(only, readType(this.binder, given), depth - 1);
  }
}
