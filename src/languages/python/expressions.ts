/** Lowers expressions. */
import {
  type Expression,
  first,
  global,
  instance,
  invoke,
  item,
  NULL,
  parameterOf,
  signature,
  tuple,
  typeOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import { type Changes, sampleOf } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitCall } from "./calls.ts";
import { assume } from "./narrowing.ts";
import { asyncElementOf, awaited, containerOf, DICT, elementOf, GENERATOR, LIST, SET, STR } from "./protocols.ts";
import { bindLocal, bindTarget } from "./targets.ts";
import { useName, type Walk } from "./walk.ts";

const A_STR = instance(STR);
const A_BYTES = instance(global("builtins.bytes"));
const A_BOOL = instance(global("builtins.bool"));
const AN_INT = instance(global("builtins.int"));
const A_SLICE = instance(global("builtins.slice"));

const LITERALS = new Map([
  ["integer", AN_INT],
  ["float", instance(global("builtins.float"))],
  ["true", A_BOOL],
  ["false", A_BOOL],
  ["none", NULL],
]);

const COMPREHENSIONS = new Map([
  ["list_comprehension", LIST],
  ["set_comprehension", SET],
  ["dictionary_comprehension", DICT],
  ["generator_expression", GENERATOR],
]);

const OPERATORS = new Map([
  ["+", "__add__"],
  ["-", "__sub__"],
  ["*", "__mul__"],
  ["/", "__truediv__"],
  ["//", "__floordiv__"],
  ["%", "__mod__"],
  ["**", "__pow__"],
  ["@", "__matmul__"],
  ["|", "__or__"],
  ["&", "__and__"],
  ["^", "__xor__"],
  ["<<", "__lshift__"],
  [">>", "__rshift__"],
]);

const MAX_TUPLE_LENGTH = 16;

export function visitExpression(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const visitChildren = (): Expression[] => node.children.map((child) => walk.expression(child));
  switch (node.type) {
    case "identifier":
      return visitIdentifier(walk, node);
    case "attribute":
      return visitAttribute(walk, node);
    case "call":
      return visitCall(walk, node);
    case "subscript":
      return visitSubscript(walk, node);
    case "string":
      for (const part of node.childrenOfType("interpolation")) walk.expression(part);
      return /b/i.test(node.parts[0]?.text ?? "") ? A_BYTES : A_STR;
    case "concatenated_string":
      return visitChildren()[0] ?? A_STR;
    case "keyword_argument":
      return walk.expression(node.field("value"), expected);
    case "parenthesized_expression":
      return walk.expression(node.children[0], expected);
    case "await":
      return awaited(walk.expression(node.children[0]));
    case "list":
    case "set":
      return containerOf(node.type === "list" ? LIST : SET, sampleOf(visitChildren()));
    case "tuple":
    case "expression_list":
      return tuple(visitChildren().slice(0, MAX_TUPLE_LENGTH));
    case "list_splat":
      // The grammar reads `*a.b()` in some places as `(*a).b()`.
      return node.fieldName ? walk.expression(node.children[0]) : elementOf(walk.expression(node.children[0]));
    case "pair":
      return tuple(visitChildren());
    case "dictionary":
      return dictionaryOf(visitChildren());
    case "binary_operator":
      return visitOperator(walk, node);
    case "boolean_operator":
      return visitShortCircuit(walk, node);
    case "conditional_expression":
      return visitConditional(walk, node, expected);
    case "named_expression": {
      const value = walk.expression(node.field("value"));
      bindTarget(walk, node.field("name"), { value });
      return value;
    }
    case "lambda":
      return visitLambda(walk, node, expected);
    case "yield": {
      const value = walk.expression(node.children[0]);
      walk.frame.yielded.push(node.has("from") ? elementOf(value) : value);
      return UNKNOWN;
    }
    case "ERROR":
      walk.statement(node);
      return UNKNOWN;
    default: {
      const container = COMPREHENSIONS.get(node.type);
      if (container) return visitComprehension(walk, node, container);
      visitChildren();
      return LITERALS.get(node.type) ?? UNKNOWN;
    }
  }
}

function visitIdentifier(walk: Walk, node: SyntaxNode): Expression {
  const known = walk.frame.flow.get(node.text);
  if (known && walk.facts.localNamed(node.text)) return known;
  const name = useName(walk, node);
  return known ?? name;
}

function visitAttribute(walk: Walk, node: SyntaxNode): Expression {
  const owner = walk.expression(node.field("object"));
  const name = node.field("attribute");
  if (!name || owner === UNKNOWN) return UNKNOWN;
  if (name.text === "__class__") return typeOf(owner);
  const member = walk.facts.member(owner, name);
  return walk.frame.flow.get(node.text) ?? member;
}

function visitSubscript(walk: Walk, node: SyntaxNode): Expression {
  const container = walk.expression(node.field("value"));
  const indexes = node.fields("subscript");
  const [key = UNKNOWN] = indexes.map((index) => walk.expression(index));
  const [index] = indexes;
  if (index?.type === "slice") return first(invoke(container, "__getitem__", [A_SLICE]), container);
  const element = invoke(container, "__getitem__", [index?.type === "unary_operator" ? AN_INT : key]);
  return index?.type === "integer" ? first(item(container, Number(index.text)), element) : element;
}

function visitOperator(walk: Walk, node: SyntaxNode): Expression {
  const left = walk.expression(node.field("left"));
  const right = walk.expression(node.field("right"));
  const method = OPERATORS.get(node.field("operator")?.type ?? "");
  if (left === A_STR) return A_STR;
  return method && left !== AN_INT ? invoke(left, method, [right]) : UNKNOWN;
}

function visitShortCircuit(walk: Walk, node: SyntaxNode): Expression {
  const { flow } = walk.frame;
  const left = walk.expression(node.field("left"));
  const right = guarded(walk, node.field("left"), node.has("and") ? "true" : "false", node.field("right"), UNKNOWN);
  // What `:=` binds on the right is seen by the code that the whole condition guards.
  flow.join([new Map([...right.changes].filter(([name]) => !name.includes(".") && !flow.get(name)))]);
  return node.has("and") ? right.value : sampleOf([left, right.value]);
}

function visitConditional(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const [consequence, condition, alternative] = node.children;
  walk.expression(condition);
  return sampleOf([
    guarded(walk, condition, "true", consequence, expected).value,
    guarded(walk, condition, "false", alternative, expected).value,
  ]);
}

function guarded(
  walk: Walk,
  condition: SyntaxNode | undefined,
  outcome: "true" | "false",
  node: SyntaxNode | undefined,
  expected: Expression,
): { value: Expression; changes: Changes } {
  const { flow } = walk.frame;
  let value = UNKNOWN;
  let changes: Changes = new Map();
  flow.branch(() => {
    assume(walk, condition, outcome);
    changes = flow.branch(() => {
      value = walk.expression(node, expected);
    });
  });
  return { value, changes };
}

function visitComprehension(walk: Walk, node: SyntaxNode, container: Expression): Expression {
  const element = inOwnScope(walk, () => {
    for (const clause of node.children) {
      if (clause.type === "for_in_clause") {
        const [iterable = UNKNOWN] = clause.fields("right").map((part) => walk.expression(part));
        const value = clause.has("async") ? asyncElementOf(iterable) : elementOf(iterable);
        bindTarget(walk, clause.field("left"), { value }, bindLocal);
      } else if (clause.type === "if_clause") {
        walk.expression(clause.children[0]);
        assume(walk, clause.children[0], "true");
      }
    }
    return walk.expression(node.field("body"));
  });
  return container === DICT ? dictionaryOf([element]) : containerOf(container, element);
}

function visitLambda(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const written = node.field("parameters")?.children ?? [];
  const defaults = written.map((parameter) => walk.expression(parameter.field("value")));
  const value = inOwnScope(walk, () => {
    for (const [index, parameter] of written.entries()) {
      const name = parameter.type === "identifier" ? parameter : parameter.children[0];
      if (name) bindLocal(walk, name, { value: first(parameterOf(expected, index), defaults[index] ?? UNKNOWN) });
    }
    return walk.expression(node.field("body"));
  });
  const parameters = written.map((parameter) => ({ name: "", optional: parameter.type !== "identifier" }));
  return signature({ parameters, value });
}

function inOwnScope(walk: Walk, visit: () => Expression): Expression {
  let value = UNKNOWN;
  walk.frame.flow.branch(() => {
    value = walk.facts.block(visit);
  });
  return value;
}

function dictionaryOf(entries: readonly Expression[]): Expression {
  const pairs = entries.map((entry) => (entry.kind === "tuple" ? entry.parts : []));
  const column = (index: number): Expression => sampleOf(pairs.map((pair) => pair[index] ?? UNKNOWN));
  return containerOf(DICT, column(0), column(1));
}
