/** Lowers the name by which a macro is invoked. */
import { type Expression, first, member, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import { keywordModule, MODULE_STYLES, wordOf } from "./paths.ts";

/** Records a call of the macro that a path names. */
export function callMacro(facts: FactsBuilder, path: Word): void {
  const segments = path.text.split("::").map((text) => wordOf({ text: text.trim(), line: path.line }).text);
  const [head = "", ...rest] = segments.filter(Boolean);
  const word = { text: head, line: path.line };
  const root =
    rest.length > 0
      ? (keywordModule(facts, [head]) ?? facts.silentName(word, "type"))
      : facts.silentName(word, "macro");
  const named = rest.reduce((of, name, index) => member(of, name, index < rest.length - 1 ? "type" : "macro"), root);
  facts.call(first(named, scopedMacro(facts, [head, ...rest])), path, [], () => UNKNOWN, { spread: true });
}

/** What `name` or `some_crate::name` means by the scoping of `macro_rules!`, which paths know nothing of. */
export function scopedMacro(facts: FactsBuilder, path: readonly string[]): Expression {
  const name = path.at(-1);
  if (!name || path.length > 2) return UNKNOWN;
  return member(facts.module(path.join("::"), MODULE_STYLES.macroUse), name, "macro");
}
