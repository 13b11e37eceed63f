/** What the walk over a Kotlin file carries down from one node to the next, and how it reads names. */
import { type Expression, first, type Member, type Name, type Space, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder, Word } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

export interface Walk {
  readonly facts: FactsBuilder;
  /** What `this` may be, innermost first. Only the linker can tell whether a lambda has a receiver. */
  readonly receivers: readonly Expression[];
  /** For each receiver, its name after `this@`. */
  readonly labels: readonly string[];
  /** A value of the type that `return` must give. */
  readonly returns: Expression;
}

export function withReceiver(walk: Walk, value: Expression, label = ""): Walk {
  if (value === UNKNOWN) return walk;
  return { ...walk, receivers: [value, ...walk.receivers], labels: [label, ...walk.labels] };
}

export function thisValue(label: string, { receivers, labels }: Walk): Expression {
  return label ? (receivers[labels.indexOf(label)] ?? UNKNOWN) : first(...receivers);
}

export function visitName(word: Word, space: Space, { facts, receivers }: Walk): Name {
  return Object.assign(facts.name(word, space), { receivers });
}

export function visitMemberName(of: Expression, node: SyntaxNode, space: Space, { facts, receivers }: Walk): Member {
  return Object.assign(facts.member(of, wordOf(node), space), { receivers });
}

/** A name without the backticks that may quote it. */
export function wordOf(node: SyntaxNode): Word {
  return { text: nameOf(node), line: node.line };
}

export function nameOf(node: SyntaxNode | undefined): string {
  const text = node?.text ?? "";
  return text.startsWith("`") ? text.slice(1, -1) : text;
}

/** The named child that follows a keyword or punctuation mark. */
export function childAfter(node: SyntaxNode, mark: string): SyntaxNode | undefined {
  const end = node.child(mark)?.end;
  return end === undefined ? undefined : node.children.find((child) => child.start >= end);
}
