/** Puts types in the place of type parameters. */
import type { TypeParameter } from "../syntax/facts/expressions.ts";
import type { Declaration } from "../syntax/facts/facts.ts";
import { type Bindings, innerValues, NO_BINDINGS, UNKNOWN, unionOf, type Value } from "./values.ts";

/** Recursive generics can double a type at every step; beyond this many parts it is abridged. */
const MAX_SIZE = 200;

export function substitute(value: Value, bindings: Bindings): Value {
  const replaced = bindings.size === 0 ? value : replace(value, bindings);
  return replaced === value ? value : bounded(replaced);
}

export function bounded(value: Value, budget = MAX_SIZE): Value {
  return budgetAfter(value, budget) >= 0 ? value : abridged(value, budget);
}

/** Bindings that do what `inner` and then `outer` do. */
export function compose(inner: Bindings, outer: Bindings): Bindings {
  if (inner.size === 0 || outer.size === 0) return inner.size === 0 ? outer : inner;
  const composed = new Map(outer);
  for (const [key, value] of inner) composed.set(key, substitute(value, outer));
  return composed;
}

export function withBinding(bindings: Bindings, key: TypeParameter | Declaration, value: Value): Bindings {
  return (bindings.size === 0 ? new Map() : new Map(bindings)).set(key, value);
}

export function bindAll(parameters: readonly TypeParameter[] | undefined, args: readonly Value[]): Bindings {
  if (!parameters?.length) return NO_BINDINGS;
  return new Map(parameters.map((parameter, index) => [parameter, args[index] ?? UNKNOWN]));
}

/** Gives the very same value when nothing in it changes, which is the usual case. */
function replace(value: Value, bindings: Bindings): Value {
  switch (value.kind) {
    case "variable":
      return value.isUninferred ? value : (bindings.get(value.parameter) ?? value);
    case "instance":
    case "owner":
    case "foreign": {
      const receiver = value.kind === "instance" && value.selfOf && bindings.get(value.selfOf);
      if (receiver) return receiver;
      const args = replaceEach(value.args, bindings);
      return args === value.args ? value : { ...value, args };
    }
    case "union":
    case "intersection":
    case "tuple": {
      const parts = replaceEach(value.parts, bindings);
      if (parts === value.parts) return value;
      return value.kind === "union" ? unionOf(parts) : { kind: value.kind, parts };
    }
    case "signature":
    case "record":
      return { ...value, bindings: compose(value.bindings, bindings) };
    case "found":
    case "functions":
      return { ...value, found: value.found.map((one) => ({ ...one, bindings: compose(one.bindings, bindings) })) };
    default:
      return value;
  }
}

function replaceEach(values: readonly Value[], bindings: Bindings): readonly Value[] {
  if (values.length === 0) return values;
  const replaced = values.map((value) => replace(value, bindings));
  return replaced.every((value, index) => value === values[index]) ? values : replaced;
}

/** Keeps the outer shape, which is all that most calls need: a function type stays one, however large its arguments. */
function abridged(value: Value, budget: number): Value {
  let left = budget - 1;
  const ifRoom = (inner: Value): Value => {
    const after = budgetAfter(inner, left);
    if (after < 0) return UNKNOWN;
    left = after;
    return inner;
  };
  switch (value.kind) {
    case "instance":
      return { ...value, args: value.args.map(ifRoom), isAbridged: true };
    case "signature":
    case "record": {
      // The last bindings are its own. The earlier ones are those of the calls that it has passed through.
      const kept = [...value.bindings].reverse().map(([key, inner]) => [key, ifRoom(inner)] as const);
      return { ...value, bindings: new Map(kept.reverse()) };
    }
    case "union":
    case "intersection":
    case "tuple": {
      const share = Math.floor(left / value.parts.length);
      if (share < 1) return UNKNOWN;
      const parts = value.parts.map((part) => bounded(part, share));
      return value.kind === "union" ? unionOf(parts) : { kind: value.kind, parts };
    }
    default:
      return UNKNOWN;
  }
}

function budgetAfter(value: Value, budget: number): number {
  let left = budget - 1;
  for (const inner of partsCounted(value)) {
    if (left < 0) break;
    // A binding that was given up takes no room.
    if (inner !== UNKNOWN || !("shape" in value)) left = budgetAfter(inner, left);
  }
  return left;
}

function partsCounted(value: Value): Iterable<Value> {
  if (value.kind === "signature" || value.kind === "record") return value.bindings.values();
  const isFound = value.kind === "found" || value.kind === "functions";
  return isFound ? (value.found[0]?.bindings.values() ?? []) : innerValues(value);
}
