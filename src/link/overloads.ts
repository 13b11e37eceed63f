/**
 * Picks among functions of one name: by arity, then by the types of the arguments.
 *
 * Invariant: a tie is reported, never broken by file order. Callers trust every edge, so a guess would cost them
 * more than a gap.
 */

import { getOrMake, preferring } from "../base/collections.ts";
import { isTypeKind } from "../graph/model.ts";
import type { Call } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import { pairArguments, parameterType } from "./callables.ts";
import {
  type Attempt,
  attempt,
  compareConversions,
  isApplicable,
  isSameParameter,
  isSure,
  partsOfType,
} from "./conversions.ts";
import { selfOf } from "./evaluate.ts";
import { mainPartOf } from "./parts.ts";
import type { SourceFile } from "./source-file.ts";
import { tieBreakers } from "./tie-breakers.ts";
import { areDisjoint, type Callable, TIER, UNKNOWN } from "./values.ts";

export interface Choice {
  /** With `isDecided`, more than one means variants of one function. */
  readonly callables: readonly Callable[];
  readonly isDecided: boolean;
}

export function chooseOverload(binder: Binder, call: Call, candidates: readonly Callable[], file: SourceFile): Choice {
  if (file.rules.lexicalOnly) return byArityAlone(call, candidates, file);
  const overloads = candidates[0]?.file.rules.overloads;
  if (candidates.length === 1 && (overloads !== "best-fit" || candidates[0]?.shape.kind === "macro"))
    return decided(candidates);
  if (overloads === "first-fit") return firstFit(binder, call, candidates, file);
  const accessible = preferring(candidates, (candidate) => isAccessible(binder, candidate, call));
  if (overloads === "best-fit") return bestFit(binder, call, accessible, file);

  // A type's own method wins over one that a trait gives it.
  const own = preferring(candidates, (candidate) => !ownerOf(candidate)?.supertypes?.length);
  const owners = new Set(own.map((candidate) => identityOfOwner(ownerOf(candidate))));
  return owners.size === 1 && !extendOtherTypes(binder, own) ? decided(own) : bestFit(binder, call, own, file);
}

/** A private function can be called only from within the outermost type around it. */
export function isAccessible(binder: Binder, { shape }: Callable, { callee }: Call): boolean {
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

function byArityAlone(call: Call, candidates: readonly Callable[], file: SourceFile): Choice {
  // A singleton's members are found both on its type and on its instance.
  const distinct = [...new Map(byArity(call, candidates, file).map((each) => [each.shape, each])).values()];
  const callables = preferring(distinct, ({ shape }) => shape.kind !== "signature" && !shape.prototype);
  return { callables, isDecided: callables.length === 1 };
}

function firstFit(binder: Binder, call: Call, candidates: readonly Callable[], file: SourceFile): Choice {
  // The implementation's own signature is no overload. A stub has no implementation.
  const signatures = preferring(
    candidates,
    ({ shape, file }) => file.isLibrary || shape.kind === "signature" || shape.standsFor || shape.bodiless,
  );
  const complete = preferring(signatures, (candidate) => pairArguments(call, candidate).isComplete);
  const possible = preferring(
    complete,
    (candidate) => takesKey(call, candidate) && takesTypeArguments(call, candidate),
  );
  const chosen = possible.length > 1 && possible.find((each) => isApplicable(attempt(binder, call, each, file)));
  return decided(chosen ? [chosen] : possible.slice(0, 1));
}

function takesKey({ key }: Call, { parameters }: Callable): boolean {
  return key === undefined || (parameters[0]?.keys?.includes(key) ?? true);
}

function takesTypeArguments({ typeArguments }: Call, { shape, constructs }: Callable): boolean {
  if (!typeArguments || constructs) return true;
  const declared = shape.typeParameters?.filter(({ entryOf }) => !entryOf) ?? [];
  return typeArguments.length <= declared.length && declared.slice(typeArguments.length).every((each) => each.default);
}

function bestFit(binder: Binder, call: Call, candidates: readonly Callable[], file: SourceFile): Choice {
  const { infersBeforeChoosing, extensionsMustFit, singlePhaseOverloads } = file.rules;
  if (infersBeforeChoosing && candidates[0]?.shape.kind === "signature") return decided(candidates.slice(0, 1));
  const possible = byArity(call, candidates, file);
  const mustFit = (callable: Callable) => extensionsMustFit && tierOf(callable) > 0;
  if (possible.length < 2 && !possible.some(mustFit)) return { callables: possible, isDecided: possible.length === 1 };

  const mustInfer = infersBeforeChoosing && !call.typeArguments;
  const attempts = (mustInfer ? preferring(possible, (each) => isInferable(binder, call, each)) : possible)
    .map((candidate) => attempt(binder, call, candidate, file))
    .filter((each) => isApplicable(each) || !mustFit(each.callable));
  // Where none fits, one may still be reached by a conversion that we cannot see.
  const applicable = preferring(attempts, isApplicable);
  const nearestTier = Math.min(...applicable.map(({ callable }) => tierOf(callable)));
  const nearest = applicable.filter(({ callable }) => tierOf(callable) === nearestTier);
  const inSight = !extensionsMustFit || (nearestTier === 0 && nearest.some(isSure)) ? nearest : applicable;
  const rivals = singlePhaseOverloads ? inSight : preferring(inSight, ({ isExpanded }) => !isExpanded);

  const winners = bestOf(binder, call, rivals, file);
  const callables = (winners.length > 0 ? winners : rivals).map(({ callable }) => callable);
  return { callables, isDecided: areOneFunction(binder, winners) };
}

/** Those that are as good as every rival in every argument. */
function bestOf(binder: Binder, call: Call, rivals: readonly Attempt[], file: SourceFile): Attempt[] {
  const known = new Map<Attempt, readonly number[]>();
  const tieBreakersOf = (rival: Attempt) => getOrMake(known, rival, () => tieBreakers(binder, call, rival, file));
  const isAsGood = (left: Attempt, right: Attempt): boolean => {
    let isBetter = false;
    for (const [at, ours] of left.conversions.entries()) {
      const verdict = compareConversions(binder, ours, right.conversions[at] ?? ours, file);
      if (verdict === undefined || verdict > 0) return false;
      isBetter ||= verdict < 0;
    }
    if (isBetter) return true;
    const differences = tieBreakersOf(left).map((ours, at) => ours - (tieBreakersOf(right)[at] ?? 0));
    return (differences.find(Boolean) ?? 0) <= 0;
  };
  return rivals.filter((left) => rivals.every((right) => left === right || isAsGood(left, right)));
}

function byArity(call: Call, candidates: readonly Callable[], file: SourceFile): readonly Callable[] {
  const complete = candidates.filter((candidate) => pairArguments(call, candidate).isComplete);
  const spread = preferring(complete, ({ parameters }) => call.spread && parameters.some(({ variadic }) => variadic));
  const written = call.typeArguments?.length;
  if (!written) return spread;
  const takesThem = ({ shape }: Callable): boolean => shape.typeParameters?.length === written;
  return file.rules.infersBeforeChoosing ? spread.filter(takesThem) : preferring(spread, takesThem);
}

/** 0 for members, and higher for extensions that are further out of scope. */
function tierOf({ rank }: Callable): number {
  return Math.floor(rank / TIER);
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

/** A prototype and its definition are, and so are the variants for different platforms. */
function areOneFunction(binder: Binder, winners: readonly Attempt[]): boolean {
  const [first] = winners;
  if (!first) return false;
  const callables = winners.map(({ callable }) => callable);
  const isLikeFirst = ({ callable, conversions }: Attempt): boolean =>
    identityOfOwner(ownerOf(callable)) === identityOfOwner(ownerOf(first.callable)) &&
    conversions.every(({ declared }, at) => isSameParameter(declared, first.conversions[at]?.declared ?? UNKNOWN));
  return winners.every(isLikeFirst) && !hasOverloads(callables) && !extendOtherTypes(binder, callables);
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
