/** Lowers expressions. */
import {
  type Expression,
  first,
  instance,
  NULL,
  type RecordMember,
  record,
  self,
  superOf,
  tuple,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import {
  arrayOf,
  awaited,
  BOOLEAN,
  CHARACTER,
  elementOf,
  INTEGER,
  integerLiteral,
  partOf,
  realLiteral,
  STRING,
  TYPE,
  tupleOf,
} from "./builtins.ts";
import { lowerCreation, lowerIndexing, lowerInvocation, lowerLambda, lowerName, visitInitializer } from "./calls.ts";
import { bindTarget, declaredValue, visitPattern } from "./patterns.ts";
import { lowerQuery } from "./queries.ts";
import { lowerType } from "./types.ts";
import { operandsOf, type Walk, wordOf } from "./walk.ts";

const TESTS = new Set(["==", "!=", "<", "<=", ">", ">=", "&&", "||"]);

/** `[a, b]` has no type of its own, but takes that of any collection. */
const COLLECTION = tuple([]);

const LITERALS = new Map([
  ["null_literal", NULL],
  ["boolean_literal", BOOLEAN],
  ["character_literal", CHARACTER],
  ["string_literal", STRING],
  ["raw_string_literal", STRING],
  ["verbatim_string_literal", STRING],
]);

/** Gives nothing for a node that is not an expression. */
export function lowerExpression(walk: Walk, node: SyntaxNode, expected: Expression): Expression | undefined {
  const { facts, visit } = walk;
  switch (node.type) {
    case "identifier":
    case "generic_name":
    case "qualified_name":
    case "member_access_expression":
      return lowerName(walk, node);
    case "predefined_type":
    case "alias_qualified_name":
      return lowerType(facts, node);
    case "this":
      return self(facts.enclosingType);
    case "base":
      return superOf(facts.enclosingType);
    case "invocation_expression":
      return lowerInvocation(walk, node);
    case "element_access_expression":
      return lowerIndexing(walk, visit(node.field("expression")), node.field("subscript"));
    case "lambda_expression":
    case "anonymous_method_expression":
      return lowerLambda(walk, node, expected);
    case "query_expression":
      return lowerQuery(walk, node);
    case "argument":
    case "parenthesized_expression":
    case "postfix_unary_expression":
    case "checked_expression":
    case "ref_expression":
      return visit(operandsOf(node).at(-1), expected);
    case "declaration_expression": {
      const written = declaredValue(walk, node);
      bindTarget(walk, node.field("name"), written === UNKNOWN ? expected : written);
      return written;
    }
    case "integer_literal":
      return integerLiteral(node.text);
    case "real_literal":
      return realLiteral(node.text);
    case "interpolated_string_expression":
      for (const part of node.childrenOfType("interpolation")) visit(part);
      return STRING;
    default:
      return LITERALS.get(node.type) ?? lowerOperator(walk, node, expected) ?? lowerConstruction(walk, node, expected);
  }
}

function lowerOperator(walk: Walk, node: SyntaxNode, expected: Expression): Expression | undefined {
  const { facts, visit } = walk;
  switch (node.type) {
    case "assignment_expression":
      return lowerAssignment(walk, node);
    case "binary_expression":
      return lowerBinary(walk, node, expected);
    case "prefix_unary_expression": {
      const operand = visit(operandsOf(node)[0]);
      return node.has("!") ? BOOLEAN : operand;
    }
    case "await_expression":
      return awaited(visit(operandsOf(node)[0]));
    case "conditional_expression":
      visit(node.field("condition"));
      return oneOf([visit(node.field("consequence"), expected), visit(node.field("alternative"), expected)]);
    case "switch_expression": {
      const subject = visit(operandsOf(node)[0]);
      return oneOf(node.childrenOfType("switch_expression_arm").map((arm) => lowerArm(walk, arm, subject, expected)));
    }
    case "cast_expression":
    case "default_expression": {
      const result = instance(lowerType(facts, node.field("type")));
      visit(node.field("value"), result);
      return result;
    }
    case "as_expression":
    case "is_expression": {
      visit(node.field("left"));
      const type = lowerType(facts, node.field("right"));
      return node.type === "as_expression" ? instance(type) : BOOLEAN;
    }
    case "is_pattern_expression":
      visitPattern(walk, node.field("pattern"), visit(node.field("expression")));
      return BOOLEAN;
    case "typeof_expression":
    case "sizeof_expression":
      facts.lowered(node.field("type") ?? node, lowerType(facts, node.field("type")));
      return node.type === "typeof_expression" ? TYPE : INTEGER;
    default:
      return undefined;
  }
}

function lowerConstruction(walk: Walk, node: SyntaxNode, expected: Expression): Expression | undefined {
  const { facts, visit } = walk;
  switch (node.type) {
    case "object_creation_expression":
    case "implicit_object_creation_expression":
      return lowerCreation(walk, node, expected);
    case "anonymous_object_creation_expression":
      return lowerAnonymousObject(walk, node);
    case "array_creation_expression":
    case "stackalloc_expression": {
      const array = instance(lowerType(facts, node.field("type")));
      visit(node.field("type")?.field("rank"));
      visitInitializer(walk, node.child("initializer_expression"), array);
      return array;
    }
    case "implicit_array_creation_expression":
      return instance(
        arrayOf(typeOf(oneOf(operandsOf(node.child("initializer_expression")).map((each) => visit(each))))),
      );
    case "initializer_expression":
      visitInitializer(walk, node, expected);
      return UNKNOWN;
    case "collection_expression": {
      const element = elementOf(expected);
      for (const entry of node.children) visit(operandsOf(entry.children[0])[0], element);
      return COLLECTION;
    }
    case "tuple_expression":
      return tupleOf(
        node.children.map((argument, index) => ({
          name: argument.field("name")?.text ?? impliedName(argument.children[0]),
          value: visit(argument, partOf(expected, index)),
        })),
      );
    case "with_expression": {
      const original = visit(operandsOf(node)[0]);
      for (const [name, value] of node.childrenOfType("with_initializer").map(operandsOf)) {
        if (name) visit(value, facts.member(original, wordOf(name)));
      }
      return original;
    }
    default:
      return undefined;
  }
}

function lowerAssignment({ visit }: Walk, node: SyntaxNode): Expression {
  const [left, right] = [node.field("left"), node.field("right")];
  // `(var a, var b) = pair` types its left side by its right.
  if (left?.type === "tuple_expression") return visit(left, visit(right));
  const target = visit(left);
  return first(target, visit(right, target));
}

function lowerBinary({ visit }: Walk, node: SyntaxNode, expected: Expression): Expression {
  const operator = node.field("operator")?.type ?? "";
  const left = visit(node.field("left"));
  const right = visit(node.field("right"), operator === "??" ? first(left, expected) : UNKNOWN);
  if (TESTS.has(operator)) return BOOLEAN;
  if (operator === "??") return oneOf([left, right]);
  // A literal on the right may widen the result, but one on the left says nothing: `2 * price` is no integer.
  if (right === STRING || left === INTEGER || node.field("right")?.type === "real_literal") return right;
  return left;
}

function lowerArm(walk: Walk, arm: SyntaxNode, subject: Expression, expected: Expression): Expression {
  return walk.facts.block(() => {
    const [pattern, ...rest] = operandsOf(arm);
    visitPattern(walk, pattern, subject);
    return rest.map((part) => walk.visit(part, expected)).at(-1) ?? UNKNOWN;
  });
}

function lowerAnonymousObject(walk: Walk, node: SyntaxNode): Expression {
  const members: RecordMember[] = [];
  let label: string | undefined;
  const operands = operandsOf(node);
  for (const [index, operand] of operands.entries()) {
    if (operands[index + 1]?.previous?.type === "=") {
      label = wordOf(operand).text;
      continue;
    }
    members.push({ name: label ?? impliedName(operand) ?? "", value: walk.visit(operand) });
    label = undefined;
  }
  return record(members);
}

/** `new { order.Total }` has a member called `Total`. */
function impliedName(node: SyntaxNode | undefined): string | undefined {
  const name = node?.type === "member_access_expression" ? node.field("name") : node;
  return name?.type === "identifier" ? wordOf(name).text : undefined;
}

function oneOf(branches: readonly Expression[]): Expression {
  return first(...branches.filter((branch) => branch !== NULL));
}
