/** Svelte's `$name`, which reads the store called `name`. */
import { type Expression, member, parameterOf } from "../../syntax/facts/expressions.ts";
import type { Word } from "../../syntax/facts/facts-builder.ts";
import type { Walk } from "./walk.ts";

const NO_STORE = /^\$(?:$|\$|(?:state|derived|effect|props|bindable|inspect|host)$)/;

/** A store is anything with `subscribe`, and holds what that passes to its callback. */
export function storedValue({ facts, readsStores }: Walk, word: Word): Expression | undefined {
  if (!readsStores || !word.text.startsWith("$") || NO_STORE.test(word.text) || facts.localNamed(word.text))
    return undefined;
  const store = facts.name({ text: word.text.slice(1), line: word.line });
  return parameterOf(parameterOf(member(store, "subscribe"), 0), 0);
}
