/** Puts types in the place of type parameters. */
import type { TypeParameter } from "../syntax/expressions.ts";
import type { Declaration } from "../syntax/facts.ts";
import { type Bindings, innerValues, NO_BINDINGS, UNKNOWN, unionOf, type Value } from "./values.ts";

/** Recursive generics can double a type at every step; beyond this many parts its arguments are dropped. */
const MAX_SIZE = 200;

export function substitute(value: Value, bindings: Bindings): Value {
  return bindings.size === 0 ? value : bounded(replace(value, bindings));
}

export function bounded(value: Value): Value {
  if (budgetAfter(value, MAX_SIZE) >= 0) return value;
  return value.kind === "instance" ? { ...value, args: value.args.map(() => UNKNOWN), isAbridged: true } : UNKNOWN;
}

/** Bindings that do what `inner` and then `outer` do. */
export function compose(inner: Bindings, outer: Bindings): Bindings {
  if (inner.size === 0 || outer.size === 0) return inner.size === 0 ? outer : inner;
  const composed = new Map(outer);
  for (const [key, value] of inner) composed.set(key, substitute(value, outer));
  return composed;
}

export function withBinding(bindings: Bindings, key: TypeParameter | Declaration, value: Value): Bindings {
  return new Map(bindings).set(key, value);
}

export function bindAll(parameters: readonly TypeParameter[] | undefined, args: readonly Value[]): Bindings {
  if (!parameters?.length) return NO_BINDINGS;
  return new Map(parameters.map((parameter, index) => [parameter, args[index] ?? UNKNOWN]));
}

function replace(value: Value, bindings: Bindings): Value {
  const each = (values: readonly Value[]): Value[] => values.map((inner) => replace(inner, bindings));
  switch (value.kind) {
    case "variable":
      return value.isUninferred ? value : (bindings.get(value.parameter) ?? value);
    case "instance": {
      const receiver = value.selfOf && bindings.get(value.selfOf);
      return receiver ?? (value.args.length === 0 ? value : { ...value, args: each(value.args) });
    }
    case "owner":
    case "foreign":
      return value.args.length === 0 ? value : { ...value, args: each(value.args) };
    case "union":
      return unionOf(each(value.parts));
    case "intersection":
    case "tuple":
      return { kind: value.kind, parts: each(value.parts) };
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

function budgetAfter(value: Value, budget: number): number {
  let left = budget - 1;
  const inner = "found" in value ? [...(value.found[0]?.bindings.values() ?? [])] : innerValues(value);
  for (const each of inner) if (left >= 0) left = budgetAfter(each, left);
  return left;
}
