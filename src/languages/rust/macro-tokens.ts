/** Finds the calls among tokens that are not ordinary Rust: the arguments of `select!`, the body of a macro. */
import { type Expression, typeArgument, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import { isCommentType, type SyntaxNode } from "../../syntax/parse/node.ts";
import { QUOTING_MACROS } from "./macro-rewrite.ts";
import { callMacro } from "./macros.ts";
import { visitFirstSegment, wordOf } from "./paths.ts";
import { awaited } from "./standard.ts";

const NAMES = new Set(["identifier", "self", "super", "crate", "primitive_type", "metavariable"]);
const BEFORE_BINDING = new Set(["let", "mut", "ref", "for", "|"]);
const BEFORE_DECLARATION = new Set(["fn", "struct", "enum", "trait", "type", "mod", "::", "'"]);
const AFTER_PATTERN = new Set(["=", "=>", "|", "in"]);

export function visitTokens(facts: FactsBuilder, tree: SyntaxNode | undefined): void {
  const tokens = tree?.parts.filter(({ type }) => !isCommentType(type)) ?? [];
  let value = UNKNOWN;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const before = textOf(tokens[index - 1]);
    if (!token || token.type === ".") continue;
    if (before === "." && token.type === "await") value = awaited(value);
    else if (token.type === "?") value = typeArgument(value, 0);
    else if (NAMES.has(token.type) && !BEFORE_DECLARATION.has(before)) {
      const end = before === "." ? index : pathEnd(tokens, index);
      value = visitNames(facts, tokens, index, end, before === "." ? value : undefined);
      const isMacro = tokens[end + 1]?.type === "!";
      index = isMacro && QUOTING_MACROS.test(tokens[end]?.text ?? "") ? end + 2 : end;
    } else if (token.type === "token_tree" || token.type === "token_repetition") {
      if (before !== "#") visitGroup(facts, token, tokens[index + 1]);
      if (!NAMES.has(tokens[index - 1]?.type ?? "") || !isArguments(token)) value = UNKNOWN;
    } else value = UNKNOWN;
  }
}

/** Visits the path from `start` to `end`, or one member of `receiver`, and the call of it if arguments follow. */
function visitNames(
  facts: FactsBuilder,
  tokens: readonly SyntaxNode[],
  start: number,
  end: number,
  receiver: Expression | undefined,
): Expression {
  const segments = tokens.slice(start, end + 1).filter(({ type }) => type !== "::");
  const [head, ...rest] = segments;
  const [next, afterNext] = [tokens[end + 1], tokens[end + 2]];
  if (!head || segments.some(({ type, text }) => type === "metavariable" && text !== "$crate")) return UNKNOWN;
  if (next?.type === "!" && afterNext?.type === "token_tree") {
    callMacro(facts, { text: segments.map(({ text }) => text).join("::"), line: head.line });
    return UNKNOWN;
  }
  const isCall = isArguments(next) && !isPattern(next, afterNext);
  if (!isCall && !receiver && rest.length === 0) {
    const binds = BEFORE_BINDING.has(textOf(tokens[start - 1])) && next?.type !== ".";
    return binds && head.type === "identifier" ? facts.variable(head.text) : facts.silentName(wordOf(head));
  }

  const root = receiver
    ? facts.member(receiver, wordOf(head), isCall ? "function" : "data")
    : visitFirstSegment(facts, head, rest.length > 0 ? "type" : "value");
  const named = rest.reduce<Expression>(
    (of, segment) => facts.member(of, wordOf(segment), segment === rest.at(-1) ? "value" : "type"),
    root,
  );
  return isCall ? facts.call(named, head, [], () => UNKNOWN, { spread: true }) : named;
}

function visitGroup(facts: FactsBuilder, group: SyntaxNode, next: SyntaxNode | undefined): void {
  if (isArguments(group) && isPattern(group, next)) {
    for (const { text } of group.childrenOfType("identifier")) if (!/^\p{Lu}/u.test(text)) facts.variable(text);
  } else facts.block(() => visitTokens(facts, group));
}

/** `Some(x) =>` takes a value apart, whereas in `x = recv() =>` a name in lower case is called. */
function isPattern(group: SyntaxNode | undefined, next: SyntaxNode | undefined): boolean {
  const name = group?.previous?.type === "identifier" ? group.previous.text : "";
  return AFTER_PATTERN.has(textOf(next)) && !/^[a-z_]/.test(name);
}

function pathEnd(tokens: readonly SyntaxNode[], start: number): number {
  let end = start;
  while (tokens[end + 1]?.type === "::" && /^(?:r#|\$)?\w+$/.test(textOf(tokens[end + 2]))) end += 2;
  return end;
}

function isArguments(token: SyntaxNode | undefined): boolean {
  return token?.type === "token_tree" && token.parts[0]?.type === "(";
}

/** The text of a single token. That of a group could be long. */
function textOf(token: SyntaxNode | undefined): string {
  return !token || token.parts.length > 0 ? "" : token.text;
}
