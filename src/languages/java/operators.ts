/** The types of Java's literals and operators. Numeric promotion is overload resolution on `jvm.Operators`. */
import { type Expression, global, invoke, NULL, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG, STRING } from "./jvm.ts";

const OPERATORS = global("jvm.Operators");

export function literalValue(node: SyntaxNode): Expression | undefined {
  switch (node.type) {
    case "string_literal":
      return STRING;
    case "character_literal":
      return CHAR;
    case "true":
    case "false":
      return BOOLEAN;
    case "null_literal":
      return NULL;
    case "decimal_integer_literal":
    case "hex_integer_literal":
    case "octal_integer_literal":
    case "binary_integer_literal":
      return /l$/i.test(node.text) ? LONG : INT;
    case "decimal_floating_point_literal":
    case "hex_floating_point_literal":
      return /f$/i.test(node.text) ? FLOAT : DOUBLE;
    default:
      return undefined;
  }
}

export function unaryResult(operator: string | undefined, operand: Expression): Expression {
  return operator === "!" ? BOOLEAN : promote("arithmetic", operand, INT);
}

export function binaryResult(operator: string | undefined, left: Expression, right: Expression): Expression {
  switch (operator) {
    case "+":
      return left === STRING || right === STRING ? STRING : promote("plus", left, right);
    case "-":
    case "*":
    case "/":
    case "%":
    case "&":
    case "|":
    case "^":
      return promote("arithmetic", left, right);
    case "<<":
    case ">>":
    case ">>>":
      return promote("arithmetic", left, INT);
    default:
      return BOOLEAN;
  }
}

function promote(method: string, left: Expression, right: Expression): Expression {
  if (left === UNKNOWN || right === UNKNOWN) return UNKNOWN;
  return left === INT && right === INT ? INT : invoke(OPERATORS, method, [left, right]);
}
