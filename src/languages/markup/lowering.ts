/** Lowers the expressions of a template to facts. Its language says what the names in them mean. */
import { type Expression, first, member, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

export interface Meanings {
  readonly facts: FactsBuilder;
  /** For a node that the language reads in a way of its own. */
  special?(node: SyntaxNode): Expression | undefined;
  name(name: Word): Expression;
  /** A name that is called. */
  callee(name: Word): Expression;
  /** A member that is not called. */
  property(of: Expression, name: Word): Expression;
  /** What a filter of this name calls. */
  filter(name: Word): Expression;
}

export function lower(meanings: Meanings, node: SyntaxNode | undefined): Expression {
  return node ? meanings.facts.lowered(node, meanings.special?.(node) ?? lowerPlain(meanings, node)) : UNKNOWN;
}

/** The first of these that is known. A call of it is otherwise unresolved, and goes by `name`. */
export function calledAs({ text }: Word, candidates: readonly Expression[] = []): Expression {
  return first(member(UNKNOWN, text), ...candidates);
}

export function callOf(meanings: Meanings, callee: Expression, site: Word, args: readonly SyntaxNode[]): Expression {
  return meanings.facts.call(callee, site, args, (argument) => lower(meanings, argument));
}

function lowerPlain(meanings: Meanings, node: SyntaxNode): Expression {
  const [head, ...rest] = node.children;
  if (node.type === "name") return meanings.name(node);
  if (!head) return UNKNOWN;
  switch (node.type) {
    case "member":
      return rest[0] ? meanings.property(lower(meanings, head), rest[0]) : UNKNOWN;
    case "call":
      return callOf(meanings, lowerCallee(meanings, head), head, rest);
    case "filter":
      return callOf(meanings, meanings.filter(head), head, rest);
    case "assignment":
    case "pair":
      return lower(meanings, rest[0]);
    default:
      for (const child of node.children) lower(meanings, child);
      return UNKNOWN;
  }
}

function lowerCallee(meanings: Meanings, node: SyntaxNode): Expression {
  const [receiver, name] = node.children;
  if (node.type === "member" && name) return meanings.facts.member(lower(meanings, receiver), name);
  return node.type === "name" ? meanings.callee(node) : lower(meanings, node);
}
