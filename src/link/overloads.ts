/**
 * Picks among functions of one name: by arity, then by the types of the arguments.
 *
 * Invariant: a tie is reported, never broken by file order. Callers trust every edge, so a guess would cost them
 * more than a gap.
 */

import { preferring } from "../base/collections.ts";
import { isTypeKind } from "../graph/model.ts";
import type { Call } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { pairArguments, parameterType, wantedFor } from "./callables.ts";
import { compareConversions } from "./conversions.ts";
import { evaluate, selfOf } from "./evaluate.ts";
import { CONVERSION_COST, type Fit, fitOf, MISMATCH } from "./fit.ts";
import { mainPartOf } from "./parts.ts";
import type { SourceFile } from "./source-file.ts";
import { areDisjoint, type Callable, innerValues, isSame, isSameErased, TIER, UNKNOWN, type Value } from "./values.ts";

export interface Choice {
  /** With `isDecided`, more than one means variants of one function. */
  readonly callables: readonly Callable[];
  readonly isDecided: boolean;
}

interface Attempt {
  readonly callable: Callable;
  readonly wanted: readonly Value[];
  readonly fits: readonly Fit[];
  /** Its variadic parameter takes the arguments one by one. */
  readonly isExpanded: boolean;
}

const UNUSED: Fit = { cost: 1, isCertain: true };
const MAYBE_ARRAY: Fit = { cost: 1, isCertain: false };

export function chooseOverload(binder: Binder, call: Call, candidates: readonly Callable[], file: SourceFile): Choice {
  const overloads = candidates[0]?.file.rules.overloads;
  if (candidates.length === 1 && (overloads !== "best-fit" || candidates[0]?.shape.kind === "macro"))
    return decided(candidates);
  if (overloads === "first-fit") return firstFit(binder, call, candidates, file);
  const accessible = preferring(candidates, (candidate) => isAccessible(binder, candidate, call));
  if (file.rules.comparesConversions) return compareConversions(binder, call, accessible, file);
  if (overloads === "best-fit") return bestFit(binder, call, accessible, file);

  // A type's own method wins over one that a trait gives it.
  const own = preferring(candidates, (candidate) => !ownerOf(candidate)?.supertypes?.length);
  const owners = new Set(own.map((candidate) => identityOfOwner(ownerOf(candidate))));
  return owners.size === 1 && !extendOtherTypes(binder, own) ? decided(own) : bestFit(binder, call, own, file);
}

/** A private function can be called only from within the outermost type around it. */
function isAccessible(binder: Binder, { shape }: Callable, { callee }: Call): boolean {
  if (shape.kind === "signature" || !shape.sealed) return true;
  const called = callee.kind === "generic" ? callee.base : callee;
  const place = "scope" in called ? called.scope : "owner" in called ? called.owner : undefined;
  return !place || outermostTypeAround(binder, place) === outermostTypeAround(binder, shape);
}

function outermostTypeAround(binder: Binder, place: Declaration): Declaration | undefined {
  let outermost: Declaration | undefined;
  for (let scope: Declaration | undefined = place; scope; scope = scope.parent)
    if (isTypeKind(scope.kind)) outermost = scope;
  return outermost && mainPartOf(binder, outermost);
}

function firstFit(binder: Binder, call: Call, candidates: readonly Callable[], file: SourceFile): Choice {
  const signatures = preferring(candidates, ({ shape }) => "standsFor" in shape && shape.standsFor);
  const possible = preferring(signatures, (candidate) => pairArguments(call, candidate).isComplete);
  const chosen =
    possible.length > 1 &&
    possible.find((candidate) => !attempt(binder, call, candidate, file).fits.includes(MISMATCH));
  return decided(chosen ? [chosen] : possible.slice(0, 1));
}

function bestFit(binder: Binder, call: Call, candidates: readonly Callable[], file: SourceFile): Choice {
  const complete = candidates.filter((candidate) => pairArguments(call, candidate).isComplete);
  const possible = preferring(
    preferring(complete, ({ parameters }) => call.spread && parameters.some(({ variadic }) => variadic)),
    ({ shape }) => call.typeArguments && shape.typeParameters?.length === call.typeArguments.length,
  );
  if (possible.length < 2) return { callables: possible, isDecided: possible.length === 1 };

  const attempts = possible.map((candidate) => attempt(binder, call, candidate, file));
  const applicable = preferring(attempts, ({ fits }) => !fits.includes(MISMATCH));
  const tierOf = ({ callable }: Attempt): number => Math.floor(callable.rank / TIER);
  const nearestTier = Math.min(...applicable.map(tierOf));
  const nearest = applicable.filter((each) => tierOf(each) === nearestTier);
  const rivals = preferring(nearest, ({ isExpanded }) => !isExpanded);
  const beats = (left: Attempt, right: Attempt): boolean => left === right || isAsGood(binder, left, right, file);
  let winners: readonly Attempt[] = rivals.filter((left) => rivals.every((right) => beats(left, right)));
  if (winners.length === 0) return { callables: rivals.map(({ callable }) => callable), isDecided: false };

  const lowest = (measure: (callable: Callable) => number): readonly Attempt[] => {
    if (winners.length === 1) return winners;
    const least = Math.min(...winners.map(({ callable }) => measure(callable)));
    return winners.filter(({ callable }) => measure(callable) === least);
  };
  winners = lowest(({ rank }) => rank);
  // A constructor wins over a function that only stands in for one.
  winners = lowest(({ shape }) => Number(shape.kind === "constructor" && shape.standsFor?.kind === "method"));
  winners = lowest(({ parameters }) => parameters.length);
  winners = lowest(({ inferable }) => inferable.length);
  if (call.readOnly !== undefined) {
    winners = lowest(({ shape }) => Number(("readOnly" in shape && shape.readOnly === true) !== call.readOnly));
  }
  const callables = winners.map(({ callable }) => callable);
  const [first] = winners;
  const isOneFunction = winners.every(
    ({ callable, wanted }) =>
      first &&
      identityOfOwner(ownerOf(callable)) === identityOfOwner(ownerOf(first.callable)) &&
      wanted.every((type, index) => isSameParameter(type, first.wanted[index] ?? UNKNOWN)),
  );
  return { callables, isDecided: isOneFunction && !hasOverloads(callables) && !extendOtherTypes(binder, callables) };
}

/** Parameters that look alike to the linker may still differ in what it erases, as `T*` and `T&` or `T` and `T?` do. */
function hasOverloads(callables: readonly Callable[]): boolean {
  return callables.some(({ shape, file, inferable }, index) =>
    callables.slice(index + 1).some((other) => {
      if (shape.kind === "signature" || other.shape.kind === "signature" || other.file !== file) return false;
      if (!file.rules.redeclarations)
        return (
          file.rules.overloads === "best-fit" &&
          [shape, other.shape].every(({ hidden, inactive }) => !hidden && !inactive)
        );
      return shape.prototype === other.shape.prototype && (shape.tag !== other.shape.tag || inferable.length > 0);
    }),
  );
}

/** Methods of `A<B>` and of `A<C>` are no variants of one function. */
function extendOtherTypes(binder: Binder, callables: readonly Callable[]): boolean {
  if (callables.length < 2) return false;
  const types = callables.map(ownerOf).flatMap((owner) => (owner?.kind === "extension" ? selfOf(binder, owner) : []));
  return types.some((type) => areDisjoint(type, types[0] ?? UNKNOWN));
}

export function attempt(binder: Binder, call: Call, callable: Callable, file: SourceFile): Attempt {
  const { slots } = pairArguments(call, callable);
  const given = call.args.map((argument) =>
    argument.kind === "expected" ? UNKNOWN : evaluate(binder, argument, file),
  );
  const wanted = slots.map((slot, index) =>
    slot < 0 ? UNKNOWN : wantedFor(binder, call, callable, slot, given[index] ?? UNKNOWN, file),
  );
  const fits = given.map((value, index) => {
    const type = wanted[index] ?? UNKNOWN;
    const fit = fitOf(binder, value, type, file);
    // Some collections may be passed whole for a variadic parameter.
    const [element] = innerValues(value);
    const isVariadic = callable.parameters[slots[index] ?? -1]?.variadic;
    const isWhole = fit === MISMATCH && element && isVariadic && !file.rules.arrayType;
    return isWhole && fitOf(binder, element, type, file) !== MISMATCH ? MAYBE_ARRAY : fit;
  });
  const variadic = callable.parameters.findIndex((parameter) => parameter.variadic);
  if (variadic < 0) return { callable, wanted, fits, isExpanded: false };
  const element = parameterType(binder, callable, variadic);
  // A variadic parameter that is given nothing still tells rivals apart by its type.
  if (!slots.includes(variadic))
    return { callable, wanted: [...wanted, element], fits: [...fits, UNUSED], isExpanded: true };
  return { callable, wanted, fits, isExpanded: isSame(wanted[slots.indexOf(variadic)] ?? UNKNOWN, element) };
}

function isAsGood(binder: Binder, left: Attempt, right: Attempt, file: SourceFile): boolean {
  return left.fits.every((ours, index) => {
    const theirs = right.fits[index] ?? MISMATCH;
    const [ourType = UNKNOWN, theirType = UNKNOWN] = [left.wanted[index], right.wanted[index]];
    if (
      isSameParameter(ourType, theirType) ||
      (ours.isCertain && (theirs.isCertain ? ours.cost < 1 && ours.cost <= theirs.cost : ours.cost < theirs.cost))
    )
      return true;
    if (!ours.isCertain || !theirs.isCertain) return false;
    // Where both fit, the narrower type wins, however long the way to it.
    const isNarrower = (type: Value, other: Value): boolean => {
      const fit = fitOf(binder, type, other, file);
      return fit.isCertain && fit.cost < CONVERSION_COST;
    };
    const [narrower, wider] = [isNarrower(ourType, theirType), isNarrower(theirType, ourType)];
    const isSameWay = Math.floor(ours.cost / CONVERSION_COST) === Math.floor(theirs.cost / CONVERSION_COST);
    return narrower !== wider && isSameWay ? narrower : ours.cost <= theirs.cost;
  });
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

function ownerOf({ shape }: Callable): Declaration | undefined {
  return shape.kind === "signature" ? undefined : shape.parent;
}

/** Variants of a function may lie in different files, or in different plain extensions of one type. */
function identityOfOwner(owner: Declaration | undefined): unknown {
  if (!owner || owner.kind === "file" || owner.kind === "namespace") return undefined;
  return owner.open || (owner.kind === "extension" && !owner.supertypes?.length) ? owner.name : owner;
}

function decided(callables: readonly Callable[]): Choice {
  return { callables, isDecided: true };
}
