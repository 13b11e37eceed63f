/**
 * How well an argument fits a parameter when it takes its own type from that parameter: a lambda, a method reference,
 * or a generic result that nothing else decides, as in `take(any())`.
 *
 * Invariant: nothing here asks what the call expects, since the overload is still being chosen.
 */
import { type Call, CONSTRUCTOR_REFERENCE, type Expression } from "../syntax/facts/expressions.ts";
import type { Binder } from "./binder.ts";
import { callableOf, callablesOf, pairArguments, parameterType, resultType } from "./callables.ts";
import { selectCall } from "./calls.ts";
import { partsOfType } from "./conversions.ts";
import { evaluate } from "./evaluate.ts";
import { ADAPTED, CONVERSION_COST, type Fit, fitOf, MAYBE, MISMATCH, UNLIKELY } from "./fit.ts";
import { nameOfType } from "./members.ts";
import { overloadsNamedBy, takesArguments } from "./method-references.ts";
import { read } from "./read.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import { type Callable, type Found, UNKNOWN, type Value } from "./values.ts";

/** A result that becomes whatever type is wanted. It fits as `null` does, and can be unboxed too. */
const ANY_OBJECT: Value = { kind: "null" };

/** Worse than any fit that uses the result, even one that is not certain. */
const DISCARDED: Fit = { cost: 2, isCertain: true };
/** Keeps the cost of converting a function's result below that of discarding it. */
const RESULT_WEIGHT = 0.001;

export function valueBeforeTarget(binder: Binder, argument: Expression, file: SourceFile): Value {
  if (argument.kind === "member" && argument.target) return read(binder, overloadsNamedBy(binder, argument, file));
  const value = evaluate(binder, argument, file);
  return value === UNKNOWN && argument.kind === "call" && isLeftToTarget(binder, argument, file) ? ANY_OBJECT : value;
}

export function targetFit(binder: Binder, given: Value, wanted: Value, file: SourceFile): Fit {
  const fit = fitOf(binder, given, wanted, file);
  if (given === ANY_OBJECT) return fit === MISMATCH ? unboxedFit(wanted, file) : fit;
  if (fit === MISMATCH || (given.kind !== "signature" && given.kind !== "functions")) return fit;
  if (nameOfType(wanted) === file.rules.topType) return MISMATCH;
  const [expected] = callablesOf(binder, wanted, file);
  if (!expected) return fit;
  if (given.kind === "functions") return referenceFit(binder, given.found, expected, file);
  const { value } = given.shape;
  const isConstructor = value?.kind === "member" && value.name === CONSTRUCTOR_REFERENCE;
  const constructors = isConstructor ? overloadsNamedBy(binder, value, given.file) : undefined;
  const arityFit =
    constructors?.kind === "found" ? referenceFit(binder, constructors.found, expected, file) : undefined;
  if (arityFit === MISMATCH) return MISMATCH;
  const [lambda] = callablesOf(binder, given, file);
  return lambda ? resultFit(binder, lambda, expected, file) : fit;
}

/** The primitive types are listed from the narrowest, which wins. */
function unboxedFit(primitive: Value, { rules }: SourceFile): Fit {
  return { cost: CONVERSION_COST + (rules.primitives?.indexOf(nameOfType(primitive) ?? "") ?? 0), isCertain: true };
}

/** The call's result is a type parameter without bounds, of which its arguments say nothing. */
function isLeftToTarget(binder: Binder, call: Call, file: SourceFile): boolean {
  const { outcome, callables } = selectCall(binder, call, file);
  const [callable] = callables;
  if (outcome !== "bound" || !callable || call.typeArguments) return false;
  const result = resultType(binder, callable);
  if (result.kind !== "variable" || result.parameter.bounds.length > 0) return false;
  const mentionsResult = (slot: number): boolean =>
    partsOfType(binder, parameterType(binder, callable, slot), file).some(
      (part) => part.kind === "variable" && part.parameter === result.parameter,
    );
  const { slots } = pairArguments(call, callable);
  const saysNothing = (argument: Expression, index: number): boolean =>
    !mentionsResult(slots[index] ?? -1) || valueBeforeTarget(binder, argument, file).kind === "null";
  return callable.inferable.includes(result.parameter) && call.args.every(saysNothing);
}

function referenceFit(binder: Binder, overloads: readonly Found[], expected: Callable, file: SourceFile): Fit {
  const possible = overloads.filter((found) => takesArguments(found, expected.parameters.length));
  const [first] = possible;
  // A stub lists only some overloads.
  if (!first) return overloads.every(({ declaration }) => fileOf(declaration).isLibrary) ? UNLIKELY : MISMATCH;
  return possible.length === 1 ? resultFit(binder, callableOf(first), expected, file) : MAYBE;
}

function resultFit(binder: Binder, actual: Callable, expected: Callable, file: SourceFile): Fit {
  const isVoid = (type: Value): boolean => nameOfType(type) === file.rules.voidType;
  const lambda = actual.shape.kind === "signature" ? actual.shape : undefined;
  const wanted = resultType(binder, expected);
  if (isVoid(wanted) && lambda?.givesValue) return MISMATCH;
  // A body whose parameters are untyped has no say, beyond whether it returns a value.
  if (lambda?.needsContext) return ADAPTED;
  if (isVoid(wanted)) return DISCARDED;
  const result = resultType(binder, actual);
  if (isVoid(result)) return MISMATCH;
  if (result === UNKNOWN || result.kind === "path") return lambda?.givesValue ? ADAPTED : MAYBE;
  // The method's own type parameters are yet to be inferred.
  if (result.kind === "variable") return ADAPTED;
  const { cost } = fitOf(binder, result, wanted, file);
  return cost < Infinity ? { cost: ADAPTED.cost + cost * RESULT_WEIGHT, isCertain: true } : MISMATCH;
}
