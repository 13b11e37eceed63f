/** Lowers query expressions. The methods that they stand for are not written, so they give no calls. */
import { type Expression, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { elementOf, groupOf, sequenceOf } from "./builtins.ts";
import { bindTarget, declaredValue } from "./patterns.ts";
import { operandAfter, operandsOf, type Walk } from "./walk.ts";

export function lowerQuery(walk: Walk, node: SyntaxNode): Expression {
  return walk.facts.block(() => {
    let selected = UNKNOWN;
    for (const clause of node.children) selected = visitClause(walk, clause, selected);
    return sequenceOf(selected);
  });
}

/** Gives the element that the query yields so far. */
function visitClause(walk: Walk, clause: SyntaxNode, selected: Expression): Expression {
  switch (clause.type) {
    case "from_clause":
    case "join_clause": {
      const element = declaredValue(walk, clause, elementOf(walk.visit(operandAfter(clause, "in"))));
      bindTarget(
        walk,
        clause.childrenOfType("identifier").find(({ fieldName }) => fieldName !== "type"),
        element,
      );
      walk.visit(operandAfter(clause, "on"));
      walk.visit(operandAfter(clause, "equals"));
      bindTarget(walk, clause.child("join_into_clause")?.children[0], sequenceOf(element));
      return selected;
    }
    case "let_clause":
      bindTarget(walk, clause.children[0], walk.visit(operandAfter(clause, "=")));
      return selected;
    case "group_clause": {
      const [element = UNKNOWN, key = UNKNOWN] = operandsOf(clause).map((operand) => walk.visit(operand));
      return groupOf(key, element);
    }
    case "select_clause":
      return walk.visit(operandsOf(clause)[0]);
    case "identifier":
      // The name after `into`.
      bindTarget(walk, clause, selected);
      return selected;
    default:
      walk.visit(clause);
      return selected;
  }
}
