/** Meson's values and operators. `undefined` is a value that only running Meson would give. */
import { posix } from "node:path";
import type { PackageUse } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";

export type Value = string | number | boolean | undefined | readonly Value[] | Dictionary | Thing;
export type Dictionary = ReadonlyMap<string, Value>;

export type Thing =
  /** `path` is from the root of the repository, below `SOURCE_ROOT`. */
  | { readonly kind: "file"; readonly path: string }
  | { readonly kind: "target"; readonly key: string; readonly name: string; readonly isLinked: boolean }
  | Dependency
  | { readonly kind: "program"; readonly words: readonly Value[] }
  | { readonly kind: "feature"; readonly state: string }
  | { readonly kind: "module" | "subproject"; readonly name: string }
  | { readonly kind: "configuration"; readonly entries: Map<string, Value> }
  | { readonly kind: "meson" | "machine" | "compiler" | "disabler" };

/** From `dependency()`, `find_library()` or `declare_dependency()`. */
export interface Dependency {
  readonly kind: "dependency";
  readonly isFound: boolean;
  readonly package?: Omit<PackageUse, "scope">;
  /** The libraries and sources that its users get. */
  readonly parts: readonly Value[];
  readonly dependencies: readonly Value[];
}

export interface Call {
  readonly at: Evidence;
  readonly args: readonly Value[];
  readonly keywords: Dictionary;
  /** The line of each keyword. */
  readonly lines: ReadonlyMap<string, number>;
}

/** A longer string or list is taken as unknown, so that a script that doubles one in a loop stays harmless. */
export const MAX_LENGTH = 100_000;

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

export function isDictionary(value: Value): value is Dictionary {
  return value instanceof Map;
}

export function isThing(value: Value): value is Thing {
  return typeof value === "object" && "kind" in value;
}

/** As Meson takes most arguments: nested lists count as one. A list that occurs twice is opened once. */
export function flatten(value: Value): Value[] {
  const items: Value[] = [];
  const opened = new Set<Value>();
  for (const pending = [value]; pending.length > 0; ) {
    const next = pending.pop();
    if (!isList(next)) items.push(next);
    else if (!opened.has(next)) {
      opened.add(next);
      for (const item of next.toReversed()) pending.push(item);
    }
  }
  return items;
}

export function stringsIn(value: Value): string[] {
  return flatten(value).filter((item) => typeof item === "string");
}

export function thingsIn<Kind extends Thing["kind"]>(value: Value, kind: Kind): (Thing & { kind: Kind })[] {
  return flatten(value).filter((item): item is Thing & { kind: Kind } => isThing(item) && item.kind === kind);
}

/** Fills each `@name@`. */
export function interpolate(text: string, lookUp: (name: string) => Value): Value {
  let length = text.length;
  const result = text.replace(/@(\w+)@/g, (_, name: string) => {
    const value = lookUp(name);
    length += value === undefined || typeof value === "object" ? Infinity : `${value}`.length;
    return length > MAX_LENGTH ? "" : `${value}`;
  });
  return length > MAX_LENGTH ? undefined : result;
}

export function joinPaths(parts: readonly Value[]): Value {
  if (!parts.every((part) => typeof part === "string")) return undefined;
  return posix.join(...parts.slice(Math.max(0, parts.findLastIndex(posix.isAbsolute))));
}

export function operate(operator: string, left: Value, right: Value): Value {
  if (operator === "+" && isList(left)) return left.concat(isList(right) ? right : [right]);
  if (left === undefined || right === undefined) return undefined;
  if (operator === "==") return areEqual(left, right);
  if (operator === "!=") return !areEqual(left, right);
  if (operator === "in") return contains(right, left);
  if (operator === "[]") return elementOf(left, right);
  if (typeof left === "number" && typeof right === "number") return calculate(operator, left, right);
  if (operator === "/") return joinPaths([left, right]);
  if (operator !== "+") return undefined;
  if (isDictionary(left) && isDictionary(right)) return new Map([...left, ...right]);
  return typeof left === "string" && typeof right === "string" ? left + right : undefined;
}

export function contains(whole: Value, part: Value): boolean | undefined {
  if (part === undefined) return undefined;
  if (isList(whole)) return whole.includes(part) || (whole.includes(undefined) ? undefined : false);
  if (typeof part !== "string") return undefined;
  return isDictionary(whole) ? whole.has(part) : typeof whole === "string" ? whole.includes(part) : undefined;
}

export function elementOf(whole: Value, index: Value): Value {
  if (typeof index === "string") return isDictionary(whole) ? whole.get(index) : undefined;
  if (typeof index !== "number") return undefined;
  // An output of a custom target stands for the target.
  return isList(whole) || typeof whole === "string" ? whole.at(index) : thingsIn(whole, "target")[0];
}

function areEqual(left: Value, right: Value): boolean {
  if (!isList(left) || !isList(right)) return left === right;
  return left.length === right.length && left.every((item, index) => item === right[index]);
}

function calculate(operator: string, left: number, right: number): Value {
  const order = left - right;
  if (operator.startsWith("<")) return order < 0 || (order === 0 && operator === "<=");
  if (operator.startsWith(">")) return order > 0 || (order === 0 && operator === ">=");
  if (operator === "/") return Math.floor(left / right);
  return operator === "+" ? left + right : operator === "-" ? order : operator === "*" ? left * right : left % right;
}
