/** Lowers the imports of an outline language. */
import { type Expression, global, member, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import { Scope } from "../../syntax/facts/scopes.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { OutlineTable, WrittenImport } from "./table.ts";

const MOST_SEGMENTS = 32;

export function addImport(table: OutlineTable, facts: FactsBuilder, written: WrittenImport, node: SyntaxNode): void {
  if (written.module === "") return;
  const module = moduleOf(table, facts, written, node);
  const value = written.member === undefined ? module : member(module, written.member);
  facts.import(module, node);
  if (written.hides) facts.scope = new Scope(undefined, "ordered");
  if (written.as === "*") facts.wildcard(value, written.isExported ? "both" : "inside");
  else if (written.as) facts.alias(written.as, value, written.isExported ? "both" : "inside");
}

function moduleOf(table: OutlineTable, facts: FactsBuilder, written: WrittenImport, { line }: SyntaxNode): Expression {
  if (table.rules?.resolveModule) return facts.module(written.module, written.style);
  return written.isRelative ? pathFromScope(facts, { text: written.module, line }) : global(written.module);
}

/** A dotted name whose first part is one in scope. It gives no edge. */
export function pathFromScope(facts: FactsBuilder, { text, line }: Word): Expression {
  const [head = "", ...rest] = text.split(".", MOST_SEGMENTS + 1);
  if (rest.length === MOST_SEGMENTS) return UNKNOWN;
  return rest.reduce((owner: Expression, name) => member(owner, name), facts.silentName({ text: head, line }));
}
