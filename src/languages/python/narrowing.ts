/** What a test such as `isinstance` tells about its subject in the code that it guards. */
import { type Expression, instance, member, typeOf, UNKNOWN, union, without } from "../../syntax/facts/expressions.ts";
import { holding } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { dottedWords, type Walk } from "./walk.ts";

/** Takes the condition, which has been visited already, to have come out one way. */
export function assume(walk: Walk, condition: SyntaxNode | undefined, outcome: "true" | "false"): void {
  switch (condition?.type) {
    case "parenthesized_expression":
      assume(walk, condition.children[0], outcome);
      return;
    case "not_operator":
      assume(walk, condition.field("argument"), outcome === "true" ? "false" : "true");
      return;
    case "boolean_operator":
      if (condition.has(outcome === "true" ? "and" : "or")) {
        for (const operand of condition.children) assume(walk, operand, outcome);
      }
      return;
    case "call":
      if (outcome === "true") assumeClassCheck(walk, condition);
      else refuteClassCheck(walk, condition);
      return;
    case "comparison_operator":
      if (outcome === "true" ? condition.has("is") || condition.has("==") : condition.has("is not")) {
        assumeExactClass(walk, condition);
      }
  }
}

export function narrow(walk: Walk, subject: SyntaxNode | undefined, value: Expression): void {
  const named = subject?.type === "named_expression" ? subject.field("name") : subject;
  if (named && dottedWords(named) && value !== UNKNOWN) walk.frame.flow.set(named.text, holding(value));
}

function assumeClassCheck(walk: Walk, call: SyntaxNode): void {
  const check = call.field("function")?.text;
  const [subject, classes] = call.field("arguments")?.children ?? [];
  if (check === "isinstance") narrow(walk, subject, instance(classesIn(walk, classes)));
  else if (check === "issubclass") narrow(walk, subject, typeOf(instance(classesIn(walk, classes))));
}

function refuteClassCheck(walk: Walk, call: SyntaxNode): void {
  const [subject, classes] = call.field("arguments")?.children ?? [];
  if (subject && call.field("function")?.text === "isinstance")
    narrow(walk, subject, without(heldBy(walk, subject), classesIn(walk, classes)));
}

/** What a dotted name holds at this point. Records no use. */
function heldBy(walk: Walk, node: SyntaxNode | undefined): Expression {
  const known = node && walk.frame.flow.get(node.text);
  if (known) return known;
  if (node?.type === "identifier") return walk.frame.kind === "class" ? UNKNOWN : walk.facts.silentName(node);
  const name = node?.type === "attribute" ? node.field("attribute") : undefined;
  return name ? member(heldBy(walk, node?.field("object")), name.text) : UNKNOWN;
}

/** `type(subject) is Class` */
function assumeExactClass(walk: Walk, comparison: SyntaxNode): void {
  const [left, right] = comparison.children;
  if (left?.type !== "call" || left.field("function")?.text !== "type") return;
  narrow(walk, left.field("arguments")?.children[0], instance(classesIn(walk, right)));
}

function classesIn(walk: Walk, node: SyntaxNode | undefined): Expression {
  if (node?.type === "tuple" || node?.type === "binary_operator") {
    return union(node.children.map((part) => classesIn(walk, part)));
  }
  const [head, ...rest] = dottedWords(node) ?? [];
  if (!head || walk.frame.flow.get(head.text)) return UNKNOWN;
  return rest.reduce<Expression>((of, word) => member(of, word.text), walk.facts.silentName(head));
}
