/**
 * What Active Record's queries and Active Support's additions give back, going by their names.
 *
 * A query, such as `Order.where(…)`, is represented by its model class, whose scopes and class methods it shares.
 */
import { elementOf, words } from "../../languages/ruby/collections.ts";
import type { Walk } from "../../languages/ruby/walk.ts";
import { call, type Expression, typeOf, UNKNOWN } from "../../syntax/facts/expressions.ts";

const GIVES_RECORD = words(`first last find detect sample first! last! take take! sole find_by find_by! create create!
  build find_or_create_by find_or_create_by! find_or_initialize_by first_or_create first_or_initialize instance`);
const GIVES_QUERY = words(`all where not or order reorder limit offset includes preload eager_load joins left_joins
  left_outer_joins group having distinct select unscoped none lock merge references readonly to_a sort_by reject`);

export function likelyResult(receiver: Expression, method: string, blockResult: Expression): Expression {
  if (method === "transaction" || method === "with_lock") return blockResult;
  if (method === "presence" || method === "reload") return receiver;
  if (GIVES_RECORD.has(method)) return recordOf(receiver);
  return GIVES_QUERY.has(method) ? typeOf(recordOf(receiver)) : UNKNOWN;
}

export function likelyYielded(walk: Walk, receiver: Expression, method: string): Expression {
  return method === "find_each" || method === "index_by" ? elementOf(walk, receiver) : UNKNOWN;
}

/** Unknown for anything but a class. */
export function recordOf(model: Expression): Expression {
  return model === UNKNOWN ? UNKNOWN : call(model);
}
