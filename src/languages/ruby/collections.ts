/**
 * What the methods of `Enumerable` and `Object` give back. Ruby has no syntax for generics to
 * write their stubs in, so these go by name, and count only where the repository's own method gives no answer.
 */
import {
  type Expression,
  first,
  generic,
  global,
  instance,
  typeArgument,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { Walk } from "./walk.ts";

export const ARRAY = global("Array");
const HASH = global("Hash");

export const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const GIVES_ITSELF = words("dup clone freeze itself tap");
const GIVES_ELEMENT = words("first second last find detect sample min max min_by max_by pop shift fetch []");
const GIVES_SUBSET = words(`select filter find_all reject sort sort_by reverse uniq compact to_a drop take_while
  drop_while shuffle each_with_index values`);
const GIVES_BLOCK_RESULT = words("then yield_self synchronize chdir");
const YIELDS_ELEMENTS = words(`each each_with_index each_with_object reverse_each map map! flat_map filter_map
  collect select select! filter find_all reject reject! find detect any? all? none? count sum sort_by min_by max_by
  group_by partition uniq to_h take_while drop_while delete_if each_value`);
/** Whatever their receiver, as the language's own conversions rely on it. */
const CONVERSIONS = new Map(
  Object.entries({
    String: "to_s to_str inspect to_json",
    Integer: "to_i to_int size length",
    Float: "to_f",
  }).flatMap(([type, methods]) => [...words(methods)].map((method) => [method, instance(global(type))] as const)),
);
const YIELDS_ITSELF = words("tap then yield_self");

export function arrayOf(element: Expression): Expression {
  return instance(element === UNKNOWN ? ARRAY : generic(ARRAY, [typeOf(element)]));
}

export function hashOf(value: Expression): Expression {
  return instance(value === UNKNOWN ? HASH : generic(HASH, [typeOf(value)]));
}

export function elementOf({ hooks }: Walk, collection: Expression): Expression {
  return first(typeArgument(collection, 0, ARRAY), ...hooks.map((hook) => hook.elementOf?.(collection) ?? UNKNOWN));
}

export function likelyResult(
  { hooks }: Walk,
  receiver: Expression,
  method: string,
  blockResult: Expression,
): Expression {
  if (method === "map" || method === "collect" || method === "filter_map") {
    return blockResult === UNKNOWN ? UNKNOWN : arrayOf(blockResult);
  }
  const converted = CONVERSIONS.get(method);
  if (converted) return converted;
  if (GIVES_BLOCK_RESULT.has(method)) return blockResult;
  if (GIVES_ITSELF.has(method)) return receiver;
  const added = hooks.map((hook) => hook.likelyResult?.(receiver, method, blockResult) ?? UNKNOWN);
  if (receiver === UNKNOWN) return first(...added);
  return first(
    GIVES_ELEMENT.has(method) ? typeArgument(receiver, 0, ARRAY) : UNKNOWN,
    method === "fetch" ? blockResult : UNKNOWN,
    method === "[]" || method === "fetch" ? typeArgument(receiver, 0, HASH) : UNKNOWN,
    ...added,
    GIVES_SUBSET.has(method) ? arrayOf(typeArgument(receiver, 0, method === "values" ? HASH : ARRAY)) : UNKNOWN,
  );
}

/** The first parameter of the block given to a method. */
export function likelyYielded(walk: Walk, receiver: Expression, method: string): Expression {
  if (YIELDS_ITSELF.has(method)) return receiver;
  if (method === "each_value") return typeArgument(receiver, 0, HASH);
  if (YIELDS_ELEMENTS.has(method)) return elementOf(walk, receiver);
  return first(...walk.hooks.map((hook) => hook.likelyYielded?.(walk, receiver, method) ?? UNKNOWN));
}
