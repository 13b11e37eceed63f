/** Reads the statements that bind names, open scopes or return values. */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { asyncElementOf, elementOf } from "./builtins.ts";
import { bindTarget, declaredValue, visitPattern } from "./patterns.ts";
import { operandAfter, operandsOf, type Walk } from "./walk.ts";

export function visitStatement(walk: Walk, node: SyntaxNode): void {
  const { facts, visit, result } = walk;
  switch (node.type) {
    // An `if` is not among these: what its condition declares stays in scope after it.
    case "block":
    case "for_statement":
    case "while_statement":
    case "using_statement":
    case "fixed_statement":
    case "catch_clause":
      facts.block(() => visitOperands(walk, node), "hoisted");
      break;
    case "variable_declaration":
      declareLocals(walk, node);
      break;
    case "catch_declaration":
      bindTarget(walk, node.field("name"), declaredValue(walk, node));
      break;
    case "foreach_statement":
      facts.block(() => visitForEach(walk, node));
      break;
    case "switch_statement":
      visitSwitch(walk, node);
      break;
    case "return_statement":
      if (operandsOf(node).length > 0) result.returned.push(visit(operandsOf(node)[0], result.expected));
      break;
    case "yield_statement":
      visit(operandsOf(node)[0], elementOf(result.expected));
      break;
    case "labeled_statement":
      visit(node.children.at(-1));
      break;
    case "goto_statement":
      if (node.has("case")) visitOperands(walk, node);
      break;
    default:
      visitOperands(walk, node);
  }
}

function visitOperands(walk: Walk, node: SyntaxNode): void {
  for (const operand of node.children) walk.visit(operand);
}

function declareLocals(walk: Walk, node: SyntaxNode): void {
  const written = declaredValue(walk, node);
  const isInferred = node.field("type")?.type === "implicit_type";
  for (const declarator of node.childrenOfType("variable_declarator")) {
    const value = walk.visit(operandAfter(declarator, "="), written);
    bindTarget(walk, declarator.field("name") ?? declarator.child("tuple_pattern"), isInferred ? value : written);
  }
}

function visitForEach(walk: Walk, node: SyntaxNode): void {
  const sequence = walk.visit(node.field("right"));
  const element = declaredValue(walk, node, node.has("await") ? asyncElementOf(sequence) : elementOf(sequence));
  const target = node.field("left");
  if (node.field("type")) bindTarget(walk, target, element);
  else walk.visit(target, element);
  walk.visit(node.field("body"));
}

/** The grammar makes a section of each label, so the variables of all labels share the scope of the body. */
function visitSwitch(walk: Walk, node: SyntaxNode): void {
  const subject = walk.visit(node.field("value"));
  walk.facts.block(() => {
    for (const part of node.field("body")?.children.flatMap((section) => section.children) ?? []) {
      visitPattern(walk, part, subject);
    }
  });
}
