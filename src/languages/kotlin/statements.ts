/** Kotlin's statements and branches. Most have a value, which is that of their last expression. */
import { type Expression, invoke, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { elementOf, oneOf } from "../java/jvm.ts";
import { visitAnnotations } from "./annotations.ts";
import { visitClass } from "./classes.ts";
import { visitExpression } from "./expressions.ts";
import { visitFunction, visitInitialValue } from "./functions.ts";
import { assume, narrow } from "./smart-casts.ts";
import { isType, visitDeclaredType, visitType } from "./types.ts";
import { childAfter, nameOf, type Walk } from "./walk.ts";

export function visitStatement(node: SyntaxNode | undefined, walk: Walk, expected = UNKNOWN): Expression {
  const { facts } = walk;
  switch (node?.type) {
    case "block":
      return facts.block(() => visitStatements(node.children, walk, expected));
    case "property_declaration":
      visitAnnotations(node.child("modifiers"), walk);
      visitLocal(node, walk);
      return UNKNOWN;
    case "function_declaration":
      visitFunction(node, walk, { local: true });
      return UNKNOWN;
    case "class_declaration":
    case "object_declaration":
      visitClass(node, walk, { local: true });
      return UNKNOWN;
    case "assignment":
      visitExpression(node.field("right"), walk, visitExpression(node.field("left"), walk));
      return UNKNOWN;
    case "for_statement":
      facts.block(() => {
        bindVariables(targetIn(node), elementOf(visitExpression(childAfter(node, "in"), walk)), walk);
        visitStatement(childAfter(node, ")"), walk);
      });
      return UNKNOWN;
    case "while_statement":
      visitExpression(node.field("condition"), walk);
      facts.block(() => visitStatement(childAfter(node, ")"), assume(node.field("condition"), true, walk)));
      return UNKNOWN;
    case "do_while_statement":
      // The condition sees the locals of the body.
      facts.block(() => visitStatements(node.children.flatMap(statementsOf), walk));
      return UNKNOWN;
    default:
      return visitExpression(node, walk, expected);
  }
}

/** Visits statements in the current scope. What an early exit rules out holds for those after it. */
export function visitStatements(nodes: readonly SyntaxNode[], outer: Walk, expected = UNKNOWN): Expression {
  let walk = outer;
  let value = UNKNOWN;
  for (const node of nodes) {
    value = visitStatement(node, walk, node === nodes.at(-1) ? expected : UNKNOWN);
    if (node.type === "if_expression" && leaves(childAfter(node, ")"))) {
      walk = assume(node.field("condition"), false, walk);
    } else if (/^(require|check)$/.test(node.children[0]?.text ?? "")) {
      walk = assume(node.child("value_arguments")?.children[0]?.children[0], true, walk);
    }
  }
  return value;
}

export function visitIf(node: SyntaxNode, walk: Walk, expected: Expression): Expression {
  const condition = node.field("condition");
  visitExpression(condition, walk);
  const otherwise = childAfter(node, "else");
  const then = childAfter(node, ")");
  const visitBranch = (branch: SyntaxNode | undefined, holds: boolean) =>
    walk.facts.block(() => visitStatement(branch, assume(condition, holds, walk), expected));
  return oneOf([visitBranch(then === otherwise ? undefined : then, true), visitBranch(otherwise, false)]);
}

export function visitWhen(node: SyntaxNode, outer: Walk, expected: Expression): Expression {
  const { facts } = outer;
  const head = node.child("when_subject");
  const variable = head?.child("variable_declaration");
  if (head && variable) visitLocal(head, outer);
  else visitExpression(head?.children.at(-1), outer);
  const subject = variable?.child("identifier") ?? head?.children.at(-1);

  let walk = outer;
  const values = node.childrenOfType("when_entry").map((entry) => {
    const conditions = entry.fields("condition");
    const only = conditions.length === 1 ? conditions[0] : undefined;
    const tested = conditions.map((condition) => visitCondition(condition, walk));
    const given = (holds: boolean): Walk => {
      if (!head) return assume(only, holds, walk);
      return only?.has(holds ? "is" : "!is") ? narrow(subject, tested[0] ?? UNKNOWN, walk) : walk;
    };
    const value = facts.block(() => visitStatement(childAfter(entry, "->"), given(true), expected));
    walk = given(false);
    return value;
  });
  return oneOf(values);
}

export function visitTry(node: SyntaxNode, walk: Walk, expected: Expression): Expression {
  const value = visitStatement(node.child("block"), walk, expected);
  for (const clause of node.children.slice(1)) {
    walk.facts.block(() => {
      walk.facts.variable(nameOf(clause.child("identifier")), { type: visitDeclaredType(clause, walk) });
      visitStatement(clause.child("block"), walk);
    });
  }
  return value;
}

/** Binds one variable, or several that take a value apart. */
export function bindVariables(target: SyntaxNode | undefined, value: Expression, walk: Walk): void {
  if (target?.type === "multi_variable_declaration") {
    for (const [index, part] of target.children.entries()) {
      bindVariables(part, invoke(value, `component${index + 1}`), walk);
    }
  } else if (target) bindVariable(target, visitDeclaredType(target, walk), value, walk);
}

function visitLocal(node: SyntaxNode, walk: Walk): void {
  const target = targetIn(node);
  const type = visitDeclaredType(target, walk);
  const value = visitInitialValue(node, type, walk);
  if (target && type) bindVariable(target, type, value, walk);
  else bindVariables(target, value, walk);
}

function bindVariable(target: SyntaxNode, type: Expression | undefined, value: Expression, { facts }: Walk): void {
  facts.variable(nameOf(target.child("identifier")), type ? { type } : { value });
}

/** Gives the type that the condition tests for, if it does. */
function visitCondition(condition: SyntaxNode, walk: Walk): Expression {
  if (condition.type === "type_test") return visitType(condition.children.find(isType), walk);
  visitExpression(condition, walk);
  return UNKNOWN;
}

function targetIn(node: SyntaxNode): SyntaxNode | undefined {
  return node.child("variable_declaration") ?? node.child("multi_variable_declaration");
}

function statementsOf(node: SyntaxNode): readonly SyntaxNode[] {
  return node.type === "block" ? node.children : [node];
}

function leaves(branch: SyntaxNode | undefined): boolean {
  const last = branch && statementsOf(branch).at(-1);
  return last !== undefined && /^(return|throw|break|continue|error)\b/.test(last.text);
}
