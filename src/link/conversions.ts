/** How the arguments of a call convert to a function's parameters, and which of two conversions is the better. */
import { withoutLastSegment } from "../graph/ids.ts";
import type { Call } from "../syntax/facts/expressions.ts";
import type { Binder } from "./binder.ts";
import { callablesOf, pairArguments, parameterType, resultType, wantedFor } from "./callables.ts";
import { evaluate, evaluateType, globalType } from "./evaluate.ts";
import { CONVERSION_COST, type Fit, fitOf, MISMATCH } from "./fit.ts";
import { inferForCall } from "./inference.ts";
import { nameOfType } from "./members.ts";
import type { SourceFile } from "./source-file.ts";
import { substitute } from "./substitution.ts";
import { targetFit, valueBeforeTarget } from "./target-typing.ts";
import { type Callable, innerValues, isSame, isSameErased, UNKNOWN, type Value } from "./values.ts";

export interface Conversion extends Fit {
  readonly given: Value;
  /** The parameter's type as declared, and with the inferred type arguments put in. */
  readonly declared: Value;
  readonly target: Value;
}

export interface Attempt {
  readonly callable: Callable;
  readonly conversions: readonly Conversion[];
  /** Its variadic parameter takes the arguments one by one. */
  readonly isExpanded: boolean;
}

const EXACT: Fit = { cost: 0, isCertain: true };
const UNUSED: Fit = { cost: 1, isCertain: true };
const UNSURE: Fit = { cost: 1, isCertain: false };
/** A lambda whose result is thrown away fits worse than one whose result is converted in any way. */
const DISCARDED: Fit = { cost: 1000, isCertain: true };

export function attempt(binder: Binder, call: Call, callable: Callable, file: SourceFile): Attempt {
  const { slots } = pairArguments(call, callable);
  const { parameters } = callable;
  const { infersBeforeChoosing, targetTyping, arrayType } = file.rules;
  const valueOfArgument = targetTyping ? valueBeforeTarget : evaluate;
  const fit = targetTyping ? targetFit : fitOf;
  const convert = infersBeforeChoosing
    ? converterAfterInference(binder, call, callable, file)
    : (given: Value, declared: Value) => conversion(given, declared, declared, fit(binder, given, declared, file));

  const variadic = parameters.findIndex((parameter) => parameter.variadic);
  let isExpanded = variadic >= 0;
  const conversions = call.args.map((argument, index) => {
    const slot = slots[index] ?? -1;
    const given =
      argument.kind === "expected" && !infersBeforeChoosing ? UNKNOWN : valueOfArgument(binder, argument, file);
    const declared = slot < 0 ? UNKNOWN : parameterType(binder, callable, slot);
    const single = convert(given, declared);
    if (!parameters[slot]?.variadic) return single;

    // A collection may be passed whole: one of the declared type, an array, or else any whose elements fit.
    const collection = slots.indexOf(slot) === slots.lastIndexOf(slot) ? parameters[slot].collection : undefined;
    const type = collection
      ? substitute(evaluateType(binder, collection, callable.file), callable.bindings)
      : wantedFor(binder, call, callable, slot, given.kind === "null" ? anyArray(binder, file) : given, file);
    const whole = isSame(type, declared) ? undefined : convert(given, type);
    if (whole?.isCertain && whole.cost < Infinity) {
      isExpanded = false;
      return whole;
    }
    const [element] = single.cost < Infinity || arrayType || parameters[slot].collection ? [] : innerValues(given);
    const mayBeWhole = element && fitOf(binder, element, declared, file) !== MISMATCH;
    return mayBeWhole ? conversion(given, declared, declared, UNSURE) : single;
  });
  // A variadic parameter that is given nothing still tells rivals apart by its type.
  const unused = variadic >= 0 && !slots.includes(variadic) ? parameterType(binder, callable, variadic) : undefined;
  if (unused && !file.rules.singlePhaseOverloads) conversions.push(conversion(UNKNOWN, unused, unused, UNUSED));
  return { callable, conversions, isExpanded };
}

export function isApplicable({ conversions }: Attempt): boolean {
  return conversions.every(({ cost }) => cost < Infinity);
}

export function isSure({ conversions }: Attempt): boolean {
  return conversions.every(({ isCertain }) => isCertain);
}

/** `null` stands for the array of a variadic parameter, not for one of its elements. */
function anyArray(binder: Binder, file: SourceFile): Value {
  return file.rules.arrayType ? globalType(binder, file.rules.arrayType, file) : UNKNOWN;
}

function conversion(given: Value, declared: Value, target: Value, { cost, isCertain }: Fit): Conversion {
  return { given, declared, target, cost, isCertain };
}

/** A generic function can then fit exactly, and a lambda fits by its result too. */
function converterAfterInference(binder: Binder, call: Call, callable: Callable, file: SourceFile) {
  const inferred = inferForCall(binder, call, callable, file, -1);
  return (given: Value, declared: Value): Conversion => {
    const target = substitute(declared, inferred);
    if (isFunctionValue(given)) return conversion(given, declared, target, functionFit(binder, given, declared, file));
    const isOpen =
      !call.typeArguments && declared.kind === "variable" && callable.inferable.includes(declared.parameter);
    // Neither `null` nor a list of values has a type to infer from.
    if (isOpen && (given.kind === "null" || given.kind === "tuple"))
      return conversion(given, declared, target, MISMATCH);
    const fit = fitOf(binder, given, isOpen || target === UNKNOWN ? declared : target, file);
    // `Mode.Fast`, where `Mode` is outside the repository, is taken to be a `Mode`.
    const isConstant =
      given.kind === "path" && target.kind === "foreign" && withoutLastSegment(given.name) === target.name;
    const isExact = fit !== MISMATCH && (isOpen || isConstant || (given !== UNKNOWN && isSame(given, target)));
    return conversion(given, declared, target, isExact ? EXACT : fit);
  };
}

/** How a lambda, or any of a group of functions, fits a function type. */
function functionFit(binder: Binder, given: Value, wanted: Value, file: SourceFile): Fit {
  const [expected] = callablesOf(binder, wanted, file);
  if (!expected) {
    const fit = fitOf(binder, given, wanted, file);
    return fit.isCertain ? { ...fit, cost: fit.cost + DISCARDED.cost } : fit;
  }
  const fits = callablesOf(binder, given, file)
    .filter((actual) => takesSameParameters(binder, actual, expected))
    .map((actual) => resultFit(binder, actual, resultType(binder, expected), file));
  return fits.find(({ cost }) => cost < Infinity) ?? MISMATCH;
}

/** A lambda's written types must be the very ones expected. A named function may take wider ones. */
function takesSameParameters(binder: Binder, actual: Callable, expected: Callable): boolean {
  const agrees = (index: number): boolean => {
    const [ours, theirs] = [parameterType(binder, actual, index), parameterType(binder, expected, index)];
    if (!nameOfType(ours) || !nameOfType(theirs) || isSameErased(ours, theirs)) return true;
    return actual.shape.kind !== "signature" && fitOf(binder, theirs, ours, actual.file) !== MISMATCH;
  };
  return (
    actual.parameters.length === expected.parameters.length && actual.parameters.every((_, index) => agrees(index))
  );
}

function resultFit(binder: Binder, actual: Callable, wanted: Value, file: SourceFile): Fit {
  const { shape } = actual;
  const isVoid = (type: Value): boolean => type !== UNKNOWN && nameOfType(type) === file.rules.voidType;
  const result =
    shape.kind === "signature" && shape.needsContext ? outlineOfResult(binder, actual) : resultType(binder, actual);
  const givesValue = shape.kind === "signature" ? shape.givesValue : !isVoid(result);
  if (isVoid(wanted)) return givesValue ? MISMATCH : DISCARDED;
  // The task of an asynchronous lambda has a result only if its body has one.
  const inner = innerValues(wanted).length > 0 ? innerValues(result) : [];
  if (isVoid(result) || inner.some(isVoid)) return MISMATCH;
  const isUnknown = (type: Value): boolean => type === UNKNOWN || type.kind === "path";
  return !givesValue && [result, ...inner].some(isUnknown) ? UNSURE : fitOf(binder, result, wanted, file);
}

/** What is known of a lambda's result before the overload that types its parameters is chosen. */
function outlineOfResult(binder: Binder, { shape, file }: Callable): Value {
  const type = shape.type ?? (shape.value?.kind === "instance" ? shape.value.type : undefined);
  if (!type || type.kind === "typeOf") return UNKNOWN;
  const isInferred = type.kind === "generic" && type.args.some(({ kind }) => kind === "typeOf");
  return evaluateType(binder, isInferred ? type.base : type, file);
}

/** Negative when ours is the better conversion, and nothing when that cannot be told. */
export function compareConversions(
  binder: Binder,
  ours: Conversion,
  theirs: Conversion,
  file: SourceFile,
): number | undefined {
  const { infersBeforeChoosing, singlePhaseOverloads, targetTyping } = file.rules;
  const isTie = infersBeforeChoosing
    ? ours.cost === theirs.cost && isAlike(binder, ours.declared, theirs.declared, file)
    : isSameParameter(ours.declared, theirs.declared);
  // Type parameters look alike, but the bounds of one may fit more closely.
  const differsInBounds = targetTyping && isBounded(ours.declared) !== isBounded(theirs.declared);
  if (isTie && !differsInBounds) return 0;
  if (!ours.isCertain || !theirs.isCertain) {
    if (!infersBeforeChoosing) return ours.isCertain && ours.cost < theirs.cost ? -1 : undefined;
    const isPlainlyExact = ours.isCertain && ours.cost === 0 && nameOfType(ours.given) !== undefined;
    const isOnlyFunctionType =
      isFunctionValue(ours.given) && ours.declared.kind === "signature" && theirs.declared.kind !== "signature";
    return isPlainlyExact || isOnlyFunctionType ? -1 : undefined;
  }
  // Of two functional interfaces that fit equally well, one may still extend the other.
  const goesByCost = isFunctionValue(ours.given) && !(targetTyping && ours.cost === theirs.cost);
  if (goesByCost || ours.cost === 0 || theirs.cost === 0) return ours.cost - theirs.cost;
  // Where both fit in the same way, the narrower type wins, however long the way to it.
  const isSameWay = Math.floor(ours.cost / CONVERSION_COST) === Math.floor(theirs.cost / CONVERSION_COST);
  if (!isSameWay && !singlePhaseOverloads) return ours.cost - theirs.cost;
  const converts = (from: Conversion, to: Conversion): boolean => {
    const fit = fitOf(binder, from.target, to.target, file);
    return fit.isCertain && fit.cost < (singlePhaseOverloads ? Infinity : CONVERSION_COST);
  };
  return Number(converts(theirs, ours)) - Number(converts(ours, theirs)) || ours.cost - theirs.cost;
}

/** The same type, but for the names of type parameters. */
function isAlike(binder: Binder, left: Value, right: Value, file: SourceFile): boolean {
  const [ours, theirs] = [partsOfType(binder, left, file), partsOfType(binder, right, file)];
  return ours.length === theirs.length && ours.every((part, index) => isSameErased(part, theirs[index] ?? UNKNOWN));
}

function isBounded(type: Value): boolean {
  return type.kind === "variable" && type.parameter.bounds.length > 0;
}

function isFunctionValue({ kind }: Value): boolean {
  return kind === "signature" || kind === "functions";
}

/** A type and all that it is made of, in order. A delegate may mention itself, hence the limit. */
export function partsOfType(binder: Binder, type: Value, file: SourceFile, depth = 4): Value[] {
  if (depth === 0) return [type];
  const [callable] = type.kind === "signature" ? callablesOf(binder, type, file) : [];
  const parts = callable
    ? [...callable.parameters.map((_, index) => parameterType(binder, callable, index)), resultType(binder, callable)]
    : innerValues(type);
  return [type, ...parts.flatMap((part) => partsOfType(binder, part, file, depth - 1))];
}

/** An override repeats the types of its parameters, but with type variables of its own. */
export function isSameParameter(left: Value, right: Value): boolean {
  if (!isSameErased(left, right)) return false;
  if (left.kind === "signature" && right.kind === "signature")
    return left.shape.parameters.length === right.shape.parameters.length;
  const theirs = innerValues(right);
  return innerValues(left).every((ours, index) => {
    const other = theirs[index] ?? UNKNOWN;
    return (
      [ours, other].some(({ kind }) => kind === "variable" || kind === "unknown") ||
      isSame(ours, other) ||
      isSameParameter(ours, other)
    );
  });
}
