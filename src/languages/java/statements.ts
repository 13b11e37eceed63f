/** Java's statements and the locals that they bind. */
import { type Expression, first, instance, member, parameterOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitAnnotations } from "./annotations.ts";
import { isTypeDeclaration, visitTypeDeclaration } from "./declarations.ts";
import { visitExpression } from "./expressions.ts";
import { elementOf } from "./jvm.ts";
import { typeNodeIn, visitType, withDimensions } from "./types.ts";
import { type Exit, exitExpecting, type Walk } from "./walk.ts";

export function visitStatement(node: SyntaxNode | undefined, walk: Walk): void {
  if (!node) return;
  const { facts } = walk;
  switch (node.type) {
    case "block":
    case "constructor_body":
    case "for_statement":
    case "catch_clause":
      facts.block(() => visitChildren(node, walk));
      break;
    case "if_statement":
    case "while_statement":
      if (bindsWhenFalse(node.field("condition"))) visitChildren(node, walk);
      else facts.block(() => visitChildren(node, walk));
      break;
    case "try_with_resources_statement":
      facts.block(() => {
        visitStatement(node.field("resources"), walk);
        visitStatement(node.field("body"), walk);
      });
      for (const clause of node.children) if (!clause.fieldName) visitStatement(clause, walk);
      break;
    case "local_variable_declaration":
      visitLocals(node, node.fields("declarator"), walk);
      break;
    case "resource":
      if (node.field("name")) visitLocals(node, [node], walk);
      else visitChildren(node, walk);
      break;
    case "catch_formal_parameter":
      visitAnnotations(node, facts);
      facts.variable(node.field("name")?.text ?? "", { type: visitType(node.child("catch_type"), facts) });
      break;
    case "enhanced_for_statement":
      visitForEach(node, walk);
      break;
    case "return_statement":
      leave(node.children[0], walk.returns, walk);
      break;
    case "yield_statement":
      leave(node.children[0], walk.yields, walk);
      break;
    case "labeled_statement":
      visitStatement(node.children[1], walk);
      break;
    case "break_statement":
    case "continue_statement":
      break;
    default:
      if (isTypeDeclaration(node)) visitTypeDeclaration(node, walk, { local: true });
      else visitExpression(node, walk);
  }
}

export function visitChildren(node: SyntaxNode, walk: Walk): void {
  for (const child of node.children) visitStatement(child, walk);
}

/** Gives the values that the arms yield. */
export function visitSwitch(node: SyntaxNode, outer: Walk, expected: Expression): Expression[] {
  const subject = visitExpression(node.field("condition"), outer);
  const walk = { ...outer, yields: exitExpecting(expected) };
  const visitArm = (arm: SyntaxNode): void => {
    for (const part of arm.children) {
      if (part.type === "switch_label") visitLabel(part, subject, walk);
      else if (arm.type === "switch_rule" && part.type === "expression_statement") {
        leave(part.children[0], walk.yields, walk);
      } else visitStatement(part, walk);
    }
  };
  walk.facts.block(() => {
    for (const arm of node.field("body")?.children ?? []) {
      if (arm.type === "switch_rule") walk.facts.block(() => visitArm(arm));
      else visitArm(arm);
    }
  });
  return walk.yields.values;
}

/** `matched` is the value that the pattern is tried on. */
export function visitPattern(node: SyntaxNode | undefined, matched: Expression, walk: Walk): void {
  if (!node) return;
  const type = visitType(typeNodeIn(node), walk.facts);
  if (node.type === "record_pattern") {
    for (const [index, component] of node.child("record_pattern_body")?.children.entries() ?? []) {
      visitPattern(component, parameterOf(type, index), walk);
    }
  } else {
    walk.facts.variable(node.children.at(-1)?.text ?? "", type === UNKNOWN ? { value: matched } : { type });
  }
}

function visitLabel(label: SyntaxNode, subject: Expression, walk: Walk): void {
  for (const node of label.children) {
    if (node.type === "pattern") visitPattern(node.children[0], subject, walk);
    else if (node.type !== "identifier") visitExpression(node, walk);
    else if (node.text !== "default") visitConstantLabel(node, subject, walk);
  }
}

/** The constants of the enum that is switched on need not be in scope, and hide those that are. */
function visitConstantLabel(name: SyntaxNode, subject: Expression, { facts }: Walk): void {
  facts.block(() => {
    facts.bind(name.text, first(member(subject, name.text, "data"), facts.silentName(name, "data")));
    facts.name(name, "data");
  });
}

function visitLocals(node: SyntaxNode, declarators: readonly SyntaxNode[], walk: Walk): void {
  const written = visitLocalType(node, walk);
  for (const declarator of declarators) {
    const type = written && withDimensions(written, declarator);
    const variable = walk.facts.variable(declarator.field("name")?.text ?? "", { type });
    const value = visitExpression(declarator.field("value"), walk, instance(type ?? UNKNOWN));
    if (!type) variable.value = value;
  }
}

function visitForEach(node: SyntaxNode, walk: Walk): void {
  const type = visitLocalType(node, walk);
  const values = visitExpression(node.field("value"), walk);
  walk.facts.block(() => {
    const known = type ? { type: withDimensions(type, node) } : { value: elementOf(values) };
    walk.facts.variable(node.field("name")?.text ?? "", known);
    visitStatement(node.field("body"), walk);
  });
}

/** Gives nothing where the type is left to inference. */
function visitLocalType(node: SyntaxNode, { facts, hooks }: Walk): Expression | undefined {
  visitAnnotations(node, facts);
  const written = node.field("type");
  const isInferred =
    written && (written.text === "var" || hooks.some((hook) => hook.infersType?.(written.text, facts)));
  return isInferred ? undefined : visitType(written, facts);
}

function leave(value: SyntaxNode | undefined, exit: Exit, walk: Walk): void {
  if (value) exit.values.push(visitExpression(value, walk, exit.expected));
}

/** The variable of `if (!(x instanceof T t)) return;` stays in scope after the statement. */
function bindsWhenFalse(condition: SyntaxNode | undefined): boolean {
  if (condition?.type === "parenthesized_expression") return bindsWhenFalse(condition.children[0]);
  const operator = condition?.field("operator")?.type;
  return operator === "!" || (operator === "||" && (condition?.children.some(bindsWhenFalse) ?? false));
}
