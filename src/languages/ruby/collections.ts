/**
 * What the methods of `Enumerable`, `Object` and Active Record's queries give back. Ruby has no syntax for types to
 * write a library in, so these go by name, and count only where the repository's own method gives no answer.
 *
 * A query, such as `Order.where(…)`, is represented by its model class, whose scopes and class methods it shares.
 */
import {
  call,
  type Expression,
  first,
  generic,
  global,
  instance,
  typeArgument,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";

export const ARRAY = global("Array");
const HASH = global("Hash");

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const GIVES_ITSELF = words("dup clone freeze itself tap presence reload");
const GIVES_ELEMENT = words("first second last find detect sample min max min_by max_by pop shift fetch []");
const GIVES_RECORD = words(`first last find detect sample first! last! take take! sole find_by find_by! create create!
  build find_or_create_by find_or_create_by! find_or_initialize_by first_or_create first_or_initialize instance`);
const GIVES_SUBSET = words(`select filter find_all reject sort sort_by reverse uniq compact to_a drop take_while
  drop_while shuffle each_with_index values`);
const GIVES_QUERY = words(`all where not or order reorder limit offset includes preload eager_load joins left_joins
  left_outer_joins group having distinct select unscoped none lock merge references readonly to_a sort_by reject`);
const GIVES_BLOCK_RESULT = words("then yield_self synchronize transaction with_lock chdir");
const YIELDS_ELEMENTS = words(`each each_with_index each_with_object reverse_each find_each map map! flat_map filter_map
  collect select select! filter find_all reject reject! find detect any? all? none? count sum sort_by min_by max_by
  group_by index_by partition uniq to_h take_while drop_while delete_if each_value`);
const YIELDS_ITSELF = words("tap then yield_self");

export function arrayOf(element: Expression): Expression {
  return instance(element === UNKNOWN ? ARRAY : generic(ARRAY, [typeOf(element)]));
}

export function hashOf(value: Expression): Expression {
  return instance(value === UNKNOWN ? HASH : generic(HASH, [typeOf(value)]));
}

export function elementOf(collection: Expression): Expression {
  return first(typeArgument(collection, 0, ARRAY), recordOf(collection));
}

export function likelyResult(receiver: Expression, method: string, blockResult: Expression): Expression {
  if (method === "map" || method === "collect" || method === "filter_map") {
    return blockResult === UNKNOWN ? UNKNOWN : arrayOf(blockResult);
  }
  if (GIVES_BLOCK_RESULT.has(method)) return blockResult;
  if (receiver === UNKNOWN || GIVES_ITSELF.has(method)) return receiver;
  return first(
    GIVES_ELEMENT.has(method) ? typeArgument(receiver, 0, ARRAY) : UNKNOWN,
    method === "fetch" ? blockResult : UNKNOWN,
    method === "[]" || method === "fetch" ? typeArgument(receiver, 0, HASH) : UNKNOWN,
    GIVES_RECORD.has(method) ? recordOf(receiver) : UNKNOWN,
    GIVES_QUERY.has(method) ? typeOf(recordOf(receiver)) : UNKNOWN,
    GIVES_SUBSET.has(method) ? arrayOf(typeArgument(receiver, 0, method === "values" ? HASH : ARRAY)) : UNKNOWN,
  );
}

/** The first parameter of the block given to a method. */
export function likelyYielded(receiver: Expression, method: string): Expression {
  if (YIELDS_ITSELF.has(method)) return receiver;
  if (method === "each_value") return typeArgument(receiver, 0, HASH);
  return YIELDS_ELEMENTS.has(method) ? elementOf(receiver) : UNKNOWN;
}

/** Unknown for anything but a class. */
export function recordOf(model: Expression): Expression {
  return model === UNKNOWN ? UNKNOWN : call(model);
}
