/**
 * Tells Groovy's declarations from its other statements by their shape. The tree-sitter grammar is Java's with a few
 * additions, and loses too many methods.
 */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { type Draft, draft, sourceOf, treeOf } from "../markup/tree.ts";
import { commaSeparated, expressionsOf, statementOf } from "./expressions.ts";
import { statementsOf } from "./statements.ts";

/** These match the types of a statement's tokens, each followed by a space. The first group is all before the name. */
const MODIFIERS =
  "(?:(?:annotation(?: parentheses)?|public|protected|private|static|final|abstract|default|synchronized) )*";
const TYPE_ARGUMENTS = "(?:< (?:(?:identifier|brackets|extends|super|[.<>,?&]) )*> )?";
const PREFIX = `${MODIFIERS}(?:def ${MODIFIERS})?${TYPE_ARGUMENTS}(?:void |identifier (?:\\. identifier )*${TYPE_ARGUMENTS}(?:brackets )*)?`;
const CLASS = new RegExp(`^(${MODIFIERS}(?:@ )?(?:class|interface|enum|identifier) )identifier (?:\\S+ )*braces $`);
const METHOD = new RegExp(`^(${PREFIX})(?:identifier|string) parentheses (?:(?:throws|default) (?:\\S+ )*|braces )?$`);
const VARIABLE = new RegExp(`^(${PREFIX})identifier (?:= |$)`);
const LONGEST_HEAD = 60;
/** `println total` is a call, and `int total` is not. */
const COMMAND = /^(?!(?:def|final|boolean|byte|char|short|int|long|float|double)\s)\p{Ll}[\w.]*\s+\w+$/u;

export function parse(text: string): SyntaxNode {
  const textOf = (node: Draft | undefined): string => (node ? text.slice(node.start, node.end) : "");
  const code = (tokens: readonly Draft[]): Draft[] => expressionsOf(tokens, block);

  /** `owner` is the name of the type whose body this is. */
  function block(type: string, braces: Draft, owner?: string): Draft {
    return draft(
      type,
      braces,
      braces.children.map((each) => statement(each, owner)),
    );
  }

  function statement(node: Draft, owner: string | undefined): Draft {
    const tokens = node.children;
    const [first, last] = [tokens[0], tokens.at(-1)];
    if (!first) return node;
    if (first.type === "import" || first.type === "package") return draft(first.type, node, tokens.slice(1));
    const shape = tokens
      .slice(0, LONGEST_HEAD)
      .map(({ type }) => `${type} `)
      .join("");
    const nameAt = (pattern: RegExp): number => (pattern.exec(shape)?.[1]?.split(" ").length ?? 0) - 1;
    const body = last?.type === "braces" ? last : undefined;

    let at = nameAt(CLASS);
    const keyword = textOf(tokens[at - 1]);
    if (body && /^(class|interface|enum|trait)$/.test(keyword))
      return named(`${keyword}_declaration`, node, at, [
        ...code(tokens.slice(at + 1, -1)),
        block("body", body, textOf(tokens[at])),
      ]);

    at = nameAt(METHOD);
    const isConstructor = textOf(tokens[at]) === owner;
    // Without a type or a modifier, it is a call with a closure, or a constant of an enum.
    if ((at > 0 || isConstructor) && (body || owner)) {
      const parts = [...commaSeparated(tokens[at + 1]).map(parameter), ...(body ? [block("body", body)] : [])];
      return named(isConstructor ? "constructor_declaration" : "method", node, at, parts);
    }

    at = nameAt(VARIABLE);
    if (at > 0 && (owner || !COMMAND.test(textOf(node))))
      return named("variable", node, at, code(tokens.slice(at + 1)));
    return draft(/^(for|try|catch)$/.test(first.type) ? "control" : "statement", node, statementOf(tokens, block));
  }

  function parameter(node: Draft): Draft {
    const sign = node.children.findIndex(({ type }) => type === "=");
    const at = Math.max(0, (sign < 0 ? node.children.length : sign) - 1);
    return named("parameter", node, at, code(node.children.slice(at + 1)));
  }

  /** `rest` is what follows the name, which is the token at `at`. */
  function named(type: string, node: Draft, at: number, rest: readonly Draft[]): Draft {
    return draft(type, node, [...code(node.children.slice(0, at)), draft("name", node.children[at] ?? node), ...rest]);
  }

  return treeOf(
    sourceOf(text),
    block("source_file", draft("braces", { start: 0, end: text.length }, statementsOf(text))),
  );
}
