/** Expressions, JSX among them. */
import {
  type Call,
  type CallDetails,
  declared,
  type Expression,
  first,
  instance,
  item,
  NULL,
  parameterOf,
  superOf,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { visitPrototypeCall } from "./assigned-members.ts";
import { visitAssignment } from "./assignments.ts";
import { declareClass } from "./classes.ts";
import { exportMerged, isModuleExports } from "./commonjs.ts";
import { visitLambda } from "./functions.ts";
import { loadedModule, visitGlobImport, visitWorkerScript } from "./imports.ts";
import { docCast } from "./jsdoc.ts";
import { keyOfCall } from "./keys.ts";
import { assuming, CONDITION_OPERATORS, narrowedProperty, visitCondition } from "./narrowing.ts";
import { argumentsOf, calledName, stringValue } from "./nodes.ts";
import { resultOfAll, visitArray, visitObject } from "./objects.ts";
import { storedValue } from "./stores.ts";
import { declareUnbound } from "./symbols.ts";
import { visitTypes } from "./types.ts";
import {
  awaited,
  BOOLEAN,
  EVENT_HANDLER,
  indexed,
  NUMBER,
  oneOf,
  promiseOf,
  propertyOf,
  REGEXP,
  STRING,
} from "./values.ts";
import type { Walk } from "./walk.ts";

const COMPARISONS = new Set(["===", "!==", "==", "!=", "<", "<=", ">", ">=", "in", "!"]);

export function visitExpression(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const { facts } = walk;
  switch (node.type) {
    case "identifier":
    case "shorthand_property_identifier":
      return isModuleExports(walk, node) ? declared(facts.file) : (storedValue(walk, node) ?? facts.name(node));
    case "member_expression":
      return visitMember(walk, node);
    case "call_expression":
      return visitCall(walk, node);
    case "new_expression":
      visitWorkerScript(walk, node);
      return recordCall(walk, node, node.field("constructor"));
    case "string":
      return STRING;
    case "template_string":
      visitChildren(walk, node);
      return STRING;
    case "number":
      return NUMBER;
    case "true":
    case "false":
      return BOOLEAN;
    case "regex":
      return REGEXP;
    case "null":
    case "undefined":
      return NULL;
    case "this":
      return walk.frame.receiver;
    case "super":
      return superOf(facts.enclosingType);
    case "arrow_function":
    case "function_expression":
    case "generator_function":
      return visitLambda(walk, node, { expected });
    case "class": {
      const nameNode = node.field("name");
      const naming = { name: nameNode?.text ?? "", node, nameNode, hidden: !nameNode };
      return declared(declareClass(walk, node, declareUnbound, naming));
    }
    case "object":
      return visitObject(walk, node, expected);
    case "array":
      return visitArray(walk, node, expected);
    case "subscript_expression":
      return visitSubscript(walk, node);
    case "await_expression":
      return awaited(walk.expression(node.children[0]));
    case "parenthesized_expression":
      return visitCast(walk, node.children[0], docCast(walk, node), expected);
    case "as_expression":
      return visitCast(walk, node.children[0], node.children[1] && walk.type(node.children[1]), expected);
    case "type_assertion":
      return visitCast(walk, node.children[1], walk.type(node.children[0]), expected);
    case "satisfies_expression":
      return walk.expression(node.children[0], instance(walk.type(node.children[1])));
    case "non_null_expression":
      return visitOperand(walk, node.children[0]);
    case "instantiation_expression":
      visitTypes(walk, node.field("type_arguments"));
      return walk.expression(node.children[0]);
    case "ternary_expression": {
      const { whenTrue, whenFalse } = visitCondition(walk, node.field("condition"));
      return oneOf([
        assuming(walk, whenTrue, () => walk.expression(node.field("consequence"), expected)),
        assuming(walk, whenFalse, () => walk.expression(node.field("alternative"), expected)),
      ]);
    }
    case "binary_expression":
    case "unary_expression":
      return visitOperator(walk, node, expected);
    case "assignment_expression":
    case "augmented_assignment_expression":
      return visitAssignment(walk, node);
    case "sequence_expression":
    case "spread_element":
    case "jsx_expression":
      return node.children.map((child) => walk.expression(child, expected)).at(-1) ?? UNKNOWN;
    case "jsx_opening_element":
    case "jsx_self_closing_element":
      return visitTag(walk, node);
    case "jsx_closing_element":
      return UNKNOWN;
    default:
      visitChildren(walk, node);
      return UNKNOWN;
  }
}

/** As statements, since an `ERROR` node may hold either. */
function visitChildren(walk: Walk, node: SyntaxNode): void {
  for (const child of node.children) walk.statement(child);
}

function visitMember(walk: Walk, node: SyntaxNode): Expression {
  if (isModuleExports(walk, node)) return declared(walk.facts.file);
  const objectNode = node.field("object");
  const object = narrowedProperty(walk, objectNode, walk.expression(objectNode));
  const property = node.field("property");
  if (!property) return UNKNOWN;
  return property.text === "prototype" ? instance(object) : walk.facts.member(object, property);
}

function visitCall(walk: Walk, node: SyntaxNode): Expression {
  const callee = node.field("function");
  const module = loadedModule(walk, node);
  if (module) return callee?.type === "import" ? promiseOf(module) : module;
  if (callee?.type === "import") return walk.expression(node.field("arguments"));
  if (visitPrototypeCall(walk, node)) return UNKNOWN;
  // The grammar reads `await f<T>(x)` as a call of `await f`.
  if (callee?.type === "await_expression") return awaited(recordCall(walk, node, callee.children[0]));
  const call = recordCall(walk, node, callee);
  exportMerged(walk, node, call.args);
  visitGlobImport(walk, node);
  return (calledName(node) === "all" && call.args[0] && resultOfAll(call.args[0])) || call;
}

function recordCall(walk: Walk, node: SyntaxNode, calleeNode: SyntaxNode | undefined): Call {
  const args = argumentsOf(node);
  const callee = visitCallee(walk, calleeNode);
  const typeArguments = node.field("type_arguments");
  const details: CallDetails = {
    typeArguments: typeArguments && visitTypes(walk, typeArguments),
    spread: node.has("template_string") || args.some((arg) => arg.type === "spread_element") || undefined,
    key: keyOfCall(node, args[0]),
  };
  const site = node.type === "new_expression" ? node : (node.field("arguments") ?? node);
  return walk.facts.call(callee, site, args, (arg, expected) => walk.expression(arg, expected), details);
}

/** A cast to `any` or `Function` loosens how a function may be called, but the same one runs. */
function visitCallee(walk: Walk, node: SyntaxNode | undefined): Expression {
  const cast = node?.type === "parenthesized_expression" ? node.child("as_expression") : undefined;
  const [operand, type] = cast?.children ?? [];
  if (!type || !/^(?:any|Function)$/.test(type.text)) return visitOperand(walk, node);
  return walk.expression(operand);
}

/** The grammar gives `a && b!` and `!f<T>()` the whole operation as their operand, where only its end is meant. */
function visitOperand(walk: Walk, node: SyntaxNode | undefined): Expression {
  if (node?.type !== "binary_expression" && node?.type !== "unary_expression") return walk.expression(node);
  walk.expression(node.field("left"));
  return visitOperand(walk, node.field("right") ?? node.field("argument"));
}

function visitCast(
  walk: Walk,
  operand: SyntaxNode | undefined,
  type: Expression | undefined,
  expected: Expression,
): Expression {
  if (!type) return walk.expression(operand, expected);
  const value = instance(type);
  walk.expression(operand, value);
  return value;
}

function visitSubscript(walk: Walk, node: SyntaxNode): Expression {
  const object = walk.expression(node.field("object"));
  const index = node.field("index");
  const key = stringValue(index);
  if (index && key !== undefined) {
    return first(walk.facts.member(object, { text: key, line: index.line }), indexed(object));
  }
  walk.expression(index);
  return index?.type === "number" ? first(item(object, Number(index.text)), indexed(object)) : indexed(object);
}

function visitOperator(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const operator = node.field("operator")?.type ?? "";
  if (CONDITION_OPERATORS.has(operator)) return visitCondition(walk, node, expected).value;
  const operands = node.children.map((child) => walk.expression(child));
  if (COMPARISONS.has(operator)) return BOOLEAN;
  return operator === "+" && operands.includes(STRING) ? STRING : UNKNOWN;
}

/** A tag in lower case is an element of the page; any other names a component. */
function visitTag(walk: Walk, node: SyntaxNode): Expression {
  const name = node.field("name");
  const isComponent = name?.type === "member_expression" || (name?.type === "identifier" && !/^[a-z]/.test(name.text));
  const props = isComponent ? parameterOf(walk.expression(name), 0) : UNKNOWN;
  visitTypes(walk, node.field("type_arguments"));
  for (const attribute of node.fields("attribute")) {
    const [key, value] = attribute.children;
    const isHandler = !isComponent && /^on[A-Z]/.test(key?.text ?? "") && !name?.text.includes("-");
    if (attribute.type !== "jsx_attribute") walk.expression(attribute);
    else walk.expression(value, isHandler ? EVENT_HANDLER : propertyOf(props, key?.text ?? ""));
  }
  return UNKNOWN;
}
