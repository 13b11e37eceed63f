/**
 * Picks an overload by comparing, argument by argument, the conversions that each candidate needs. Type parameters
 * are inferred first, so a generic function can fit exactly, and a variadic one competes with the rest.
 *
 * Invariant: where the choice hangs on a type that is unknown, none is made.
 */
import { preferring } from "../base/collections.ts";
import { withoutLastSegment } from "../graph/ids.ts";
import type { Call } from "../syntax/facts/expressions.ts";
import type { Binder } from "./binder.ts";
import { callablesOf, pairArguments, parameterType, resultType } from "./callables.ts";
import { evaluate, evaluateType } from "./evaluate.ts";
import { type Fit, fitOf, MISMATCH } from "./fit.ts";
import { inferForCall } from "./inference.ts";
import { nameOfType } from "./members.ts";
import type { SourceFile } from "./source-file.ts";
import { substitute } from "./substitution.ts";
import { type Callable, innerValues, isSame, isSameErased, TIER, UNKNOWN, type Value } from "./values.ts";

interface Conversion extends Fit {
  readonly given: Value;
  /** The parameter's type as declared, and with the inferred type arguments put in. */
  readonly declared: Value;
  readonly target: Value;
}

interface Contender {
  readonly callable: Callable;
  readonly conversions: readonly Conversion[];
  /** What settles a tie, in order. Lower is better. */
  readonly handicaps: readonly number[];
}

const EXACT: Fit = { cost: 0, isCertain: true };
const UNSURE: Fit = { cost: 1, isCertain: false };
/** A lambda whose result is thrown away fits worse than one whose result is converted in any way. */
const DISCARDED: Fit = { cost: 1000, isCertain: true };

/** The best candidates, which are all alike; or, when `isDecided` is false, those that are still in the running. */
export function compareConversions(
  binder: Binder,
  call: Call,
  candidates: readonly Callable[],
  file: SourceFile,
): { readonly callables: readonly Callable[]; readonly isDecided: boolean } {
  if (candidates[0]?.shape.kind === "signature") return { callables: candidates.slice(0, 1), isDecided: true };
  const possible = candidates.filter((candidate) => takesArguments(call, candidate));
  const [only] = possible;
  if (!only || (possible.length === 1 && !isExtension(only))) return { callables: possible, isDecided: Boolean(only) };

  // A member that fits no better may be reached by a conversion that we cannot see. An extension has unseen rivals.
  const fits = ({ conversions }: Contender): boolean => conversions.every(({ cost }) => cost < Infinity);
  const contenders = preferring(possible, (candidate) => call.typeArguments || isInferable(binder, call, candidate))
    .map((candidate) => contenderOf(binder, call, candidate, file))
    .filter((contender) => fits(contender) || !isExtension(contender.callable));
  const applicable = preferring(contenders, fits);
  const hasSureMember = applicable.some(
    ({ callable, conversions }) => !isExtension(callable) && conversions.every(({ isCertain }) => isCertain),
  );
  const rivals = hasSureMember ? applicable.filter(({ callable }) => !isExtension(callable)) : applicable;
  const winners = rivals.filter((left) =>
    rivals.every((right) => left === right || isAsGood(binder, left, right, file)),
  );
  const isDecided = winners.length > 0 && winners.every((winner) => isVariantOf(winner, winners[0]));
  return { callables: (winners.length > 0 ? winners : rivals).map(({ callable }) => callable), isDecided };
}

function takesArguments(call: Call, callable: Callable): boolean {
  const written = call.typeArguments?.length;
  return (!written || written === callable.shape.typeParameters?.length) && pairArguments(call, callable).isComplete;
}

function isExtension({ rank }: Callable): boolean {
  return rank >= TIER;
}

/** A type parameter that no parameter mentions has to be written out. */
function isInferable(binder: Binder, call: Call, callable: Callable): boolean {
  if (callable.inferable.length === 0 || callable.constructs) return true;
  const wanted = pairArguments(call, callable).slots.map((slot) => parameterType(binder, callable, slot));
  const mentioned = wanted.flatMap((type) => partsOfType(binder, type, callable.file));
  return callable.inferable.every((parameter) =>
    mentioned.some((part) => part.kind === "record" || (part.kind === "variable" && part.parameter === parameter)),
  );
}

function contenderOf(binder: Binder, call: Call, callable: Callable, file: SourceFile): Contender {
  const { slots } = pairArguments(call, callable);
  const { parameters, inferable } = callable;
  const inferred = inferForCall(binder, call, callable, file, -1);
  const convert = (given: Value, declared: Value): Conversion => {
    const target = substitute(declared, inferred);
    if (isFunctionValue(given)) return { given, declared, target, ...functionFit(binder, given, declared, file) };
    const isOpen = !call.typeArguments && declared.kind === "variable" && inferable.includes(declared.parameter);
    // Neither `null` nor a list of values has a type to infer from.
    if (isOpen && (given.kind === "null" || given.kind === "tuple")) return { given, declared, target, ...MISMATCH };
    const fit = fitOf(binder, given, isOpen || target === UNKNOWN ? declared : target, file);
    // `Mode.Fast`, where `Mode` is outside the repository, is taken to be a `Mode`.
    const isConstant =
      given.kind === "path" && target.kind === "foreign" && withoutLastSegment(given.name) === target.name;
    const isExact = fit !== MISMATCH && (isOpen || isConstant || (given !== UNKNOWN && isSame(given, target)));
    return { given, declared, target, ...(isExact ? EXACT : fit) };
  };

  let isExpanded = parameters.some(({ variadic }) => variadic);
  const conversions = call.args.map((argument, index) => {
    const slot = slots[index] ?? -1;
    const given = evaluate(binder, argument, file);
    const collection = slots.indexOf(slot) === slots.lastIndexOf(slot) ? parameters[slot]?.collection : undefined;
    const whole =
      collection && convert(given, substitute(evaluateType(binder, collection, callable.file), callable.bindings));
    if (!whole?.isCertain || whole.cost === Infinity) return convert(given, parameterType(binder, callable, slot));
    isExpanded = false;
    return whole;
  });

  const mentioned = parameters.flatMap(({ type }) =>
    type ? partsOfType(binder, evaluateType(binder, type, callable.file), file) : [],
  );
  const handicaps = [
    isExtension(callable) ? callable.rank : 0,
    callable.shape.typeParameters?.length ? 1 : 0,
    isExpanded ? 1 : 0,
    isExpanded ? -parameters.length : Math.sign(parameters.length - call.args.length),
    conversions.filter(({ declared }) => isVague(binder, declared, file)).length,
    mentioned.filter(({ kind }) => kind === "variable").length,
    callable.rank,
  ];
  return { callable, conversions, handicaps };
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

function isAsGood(binder: Binder, left: Contender, right: Contender, file: SourceFile): boolean {
  const verdicts = left.conversions.map((ours, index) => compare(binder, ours, right.conversions[index] ?? ours, file));
  if (verdicts.some((verdict) => verdict === undefined || verdict > 0)) return false;
  if (verdicts.some(Boolean)) return true;
  return (left.handicaps.map((ours, index) => ours - (right.handicaps[index] ?? 0)).find(Boolean) ?? 0) <= 0;
}

/** Negative when ours is the better conversion, and nothing when that cannot be told. */
function compare(binder: Binder, ours: Conversion, theirs: Conversion, file: SourceFile): number | undefined {
  if (ours.cost === theirs.cost && isAlike(binder, ours.declared, theirs.declared, file)) return 0;
  if (!ours.isCertain || !theirs.isCertain) {
    const isPlainlyExact = ours.isCertain && ours.cost === 0 && nameOfType(ours.given) !== undefined;
    const isOnlyFunctionType =
      isFunctionValue(ours.given) && ours.declared.kind === "signature" && theirs.declared.kind !== "signature";
    return isPlainlyExact || isOnlyFunctionType ? -1 : undefined;
  }
  if (isFunctionValue(ours.given) || ours.cost === 0 || theirs.cost === 0) return ours.cost - theirs.cost;
  const converts = (from: Conversion, to: Conversion): boolean => {
    const fit = fitOf(binder, from.target, to.target, file);
    return fit.isCertain && fit !== MISMATCH;
  };
  return Number(converts(theirs, ours)) - Number(converts(ours, theirs)) || ours.cost - theirs.cost;
}

/** The same type, but for the names of type parameters. */
function isAlike(binder: Binder, left: Value, right: Value, file: SourceFile): boolean {
  const [ours, theirs] = [partsOfType(binder, left, file), partsOfType(binder, right, file)];
  return ours.length === theirs.length && ours.every((part, index) => isSameErased(part, theirs[index] ?? UNKNOWN));
}

/** Branches of conditional code may each declare the same function. */
function isVariantOf({ callable: { shape } }: Contender, other: Contender | undefined): boolean {
  const theirs = other?.callable.shape;
  if (shape.kind === "signature" || theirs?.kind === "signature") return shape === theirs;
  return shape.tag === theirs?.tag && shape.parent?.name === theirs?.parent?.name;
}

function isFunctionValue({ kind }: Value): boolean {
  return kind === "signature" || kind === "functions";
}

function isVague(binder: Binder, type: Value, file: SourceFile): boolean {
  const [callable] = type.kind === "signature" ? callablesOf(binder, type, file) : [];
  return (callable ? resultType(binder, callable) : type).kind === "variable";
}

/** A type and all that it is made of, in order. A delegate may mention itself, hence the limit. */
function partsOfType(binder: Binder, type: Value, file: SourceFile, depth = 4): Value[] {
  if (depth === 0) return [type];
  const [callable] = type.kind === "signature" ? callablesOf(binder, type, file) : [];
  const parts = callable
    ? [...callable.parameters.map((_, index) => parameterType(binder, callable, index)), resultType(binder, callable)]
    : innerValues(type);
  return [type, ...parts.flatMap((part) => partsOfType(binder, part, file, depth - 1))];
}
