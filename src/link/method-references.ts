/** Picks the method or constructor that `A::f` or `A::new` means, by the function type that its place expects. */
import { preferring } from "../base/collections.ts";
import { type Call, CONSTRUCTOR_REFERENCE, type Member, parameterOf, UNKNOWN } from "../syntax/facts/expressions.ts";
import type { Binder } from "./binder.ts";
import { callableOf, callablesOf, constructorsOf, pairArguments, parameterType } from "./callables.ts";
import { evaluate } from "./evaluate.ts";
import { fitOf, MISMATCH } from "./fit.ts";
import { upcast } from "./linearization.ts";
import { memberOf } from "./members.ts";
import { MAX_OVERLOADS } from "./overload-limit.ts";
import { chooseOverload } from "./overloads.ts";
import { readType } from "./read.ts";
import type { SourceFile } from "./source-file.ts";
import { type Callable, type Found, foundOf, type Value } from "./values.ts";

/** Overloads that cannot be told apart all stay. */
export function locateReference(binder: Binder, reference: Member, file: SourceFile): Value | undefined {
  const named = overloadsNamedBy(binder, reference, file);
  if (named?.kind !== "found" || named.found.length > MAX_OVERLOADS) return named;
  // The target costs an inference, which most references can do without.
  if (named.found.length === 1 && !named.found.some(lacksTypeArguments)) return named;
  const target = reference.target ?? UNKNOWN;
  const [expected] = callablesOf(binder, evaluate(binder, target, file), file);
  if (!expected) return named;

  const receiver = parameterType(binder, expected, 0);
  const takesReceiver = ({ owner }: Found): boolean =>
    owner !== undefined && fitOf(binder, receiver, readType(binder, owner), file) !== MISMATCH;
  const possible = preferring(named.found, (found) => !isUnbound(found) || takesReceiver(found));
  const args = expected.parameters.map((_, index) => parameterOf(target, index));
  const { callables, isDecided } = chooseOverload(binder, callWith(reference, args), possible.map(asReferenced), file);
  const chosen = isDecided ? possible.find(({ declaration }) => declaration === callables[0]?.shape) : undefined;
  if (!chosen) return named;
  return { kind: "found", found: [lacksTypeArguments(chosen) ? onReceiver(binder, chosen, receiver, file) : chosen] };
}

/** All that a reference could mean, whatever its target. */
export function overloadsNamedBy(binder: Binder, { of, name }: Member, file: SourceFile): Value | undefined {
  const receiver = evaluate(binder, of, file);
  if (name !== CONSTRUCTOR_REFERENCE) return memberOf(binder, receiver, name, "function", file);
  if (receiver.kind !== "owner") return undefined;
  const constructors = constructorsOf(binder, receiver, file).flatMap(({ shape, bindings, rank }) =>
    shape.kind === "signature" ? [] : { declaration: shape, bindings, rank },
  );
  return constructors.length > 0 ? { kind: "found", found: constructors } : foundOf([receiver.declaration]);
}

/** Whether a function type with so many parameters could stand for the method. */
export function takesArguments(found: Found, count: number): boolean {
  const callable = asReferenced(found);
  const args = Array.from({ length: count }, () => UNKNOWN);
  return count >= callable.skipped && pairArguments(callWith(UNKNOWN, args), callable).isComplete;
}

/** An instance method that is named through its type takes its receiver as the first argument. */
export function isUnbound({ declaration, owner }: Found): boolean {
  return owner !== undefined && declaration.kind === "method" && !declaration.static;
}

function asReferenced(found: Found): Callable {
  return { ...callableOf(found), skipped: Number(isUnbound(found)) };
}

function lacksTypeArguments(found: Found): boolean {
  return isUnbound(found) && found.owner?.args.length === 0 && Boolean(found.owner.declaration.typeParameters?.length);
}

/** In `Set::stream`, the type of the elements is that of the set that is passed. */
function onReceiver(binder: Binder, found: Found, receiver: Value, file: SourceFile): Found {
  const { declaration, owner } = found;
  const type = upcast(binder, receiver, readType(binder, owner), file)?.type;
  const members = type && memberOf(binder, type, declaration.name, "function", file);
  const same = members?.kind === "found" ? members.found.find((each) => each.declaration === declaration) : undefined;
  return same ? { ...same, owner } : found;
}

function callWith(callee: Call["callee"], args: Call["args"]): Call {
  return { kind: "call", callee, args, line: 0 };
}
