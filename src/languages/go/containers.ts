/** Slices, arrays, maps and channels, which `stubs/builtin.go` declares as ordinary generic types. */
import { type Expression, generic, global, invoke } from "../../syntax/facts/expressions.ts";

export const LIST_TYPES = new Set(["slice_type", "array_type", "implicit_length_array_type", "map_type"]);

const SLICE = global("builtin.__slice");
const MAP = global("builtin.__map");
const CHANNEL = global("builtin.__channel");

export function sliceOf(element: Expression): Expression {
  return generic(SLICE, [element]);
}

export function mapOf(key: Expression, value: Expression): Expression {
  return generic(MAP, [key, value]);
}

export function channelOf(element: Expression): Expression {
  return generic(CHANNEL, [element]);
}

/** The first thing that `range` yields. */
export function keyOf(container: Expression): Expression {
  return invoke(container, "__key");
}

/** What indexing or receiving gives, and the second thing that `range` yields. */
export function elementOf(container: Expression): Expression {
  return invoke(container, "__element");
}
