/** Object and array literals. */
import {
  declared,
  type Expression,
  first,
  instance,
  intersection,
  item,
  type RecordMember,
  record,
  tuple,
  typeOf,
  type Variable,
} from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { noteBundlerAliases } from "./bundler-aliases.ts";
import { accessorTraits } from "./classes.ts";
import { declareFunction, visitLambda } from "./functions.ts";
import { isFunction, keyOf, unwrapped } from "./nodes.ts";
import { declareUnbound, noteFunctionKey } from "./symbols.ts";
import { arrayType, awaited, elementOf, indexed, leadsSomewhere, oneOf, promiseOf, propertyOf } from "./values.ts";
import type { Walk } from "./walk.ts";

/** Frameworks such as Vue and Pinia put the functions under these keys of an options object on one `this`. */
const OPTION_GROUPS = new Set(["methods", "computed", "watch", "actions", "getters"]);

/** A longer array literal is a list, not a tuple. */
const MAX_TUPLE_LENGTH = 10;

export function visitObject(walk: Walk, node: SyntaxNode, expected: Expression, host?: Expression): Expression {
  const own: Variable = { kind: "variable" };
  const receiver = host ?? own;
  const members: RecordMember[] = [];
  const spreads: Expression[] = [];
  const groups: Expression[] = [];
  for (const child of node.children) {
    const key = child.type === "shorthand_property_identifier" ? child : (child.field("key") ?? child.field("name"));
    if (!key) {
      spreads.unshift(walk.expression(child));
      continue;
    }
    if (key.type === "computed_property_name") walk.expression(key);
    const name = keyOf(key).text;
    const valueNode = child.field("value") ?? child;
    if (name === "alias") noteBundlerAliases(walk.facts, valueNode);
    const isGroup = valueNode.type === "object" && OPTION_GROUPS.has(name);
    const wanted = first(propertyOf(expected, name), indexed(expected));
    const value = isGroup
      ? visitObject(walk, valueNode, wanted, receiver)
      : visitProperty(walk, child, key, wanted, receiver);
    if (isGroup) groups.push(value);
    noteFunctionKey(walk, key, value);
    if (leadsSomewhere(value) && !child.has("set")) members.push({ name, value });
  }
  const object = intersection([record(members), ...spreads]);
  own.value = intersection([object, ...groups, expected]);
  if (isDefaultExport(node)) walk.exportedOptions = own;
  return object;
}

export function visitArray(walk: Walk, node: SyntaxNode, expected: Expression): Expression {
  const anyElement = elementOf(expected);
  const elements = node.children.map((child, index) => {
    const wanted = index < MAX_TUPLE_LENGTH ? first(item(expected, index), anyElement) : anyElement;
    const value = walk.expression(child, wanted);
    return child.type === "spread_element" ? elementOf(value) : value;
  });
  const list = listOf(elements);
  return keepsPositions(node) && !node.has("spread_element") ? intersection([tuple(elements), list]) : list;
}

/** `Promise.all` of an array literal keeps the type of each element. */
export function resultOfAll(promises: Expression): Expression | undefined {
  const positions = promises.kind === "intersection" ? promises.parts[0] : undefined;
  if (positions?.kind !== "tuple") return undefined;
  const results = positions.parts.map(awaited);
  return promiseOf(intersection([tuple(results), listOf(results)]));
}

function listOf(elements: readonly Expression[]): Expression {
  return instance(arrayType(typeOf(oneOf(elements))));
}

function keepsPositions({ parent, children }: SyntaxNode): boolean {
  if (!parent || children.length > MAX_TUPLE_LENGTH) return false;
  if (parent.type === "arguments") return parent.parent?.field("function")?.text === "Promise.all";
  if (parent.type === "as_expression") return parent.has("const");
  return parent.type === "variable_declarator" && parent.has("array_pattern");
}

function visitProperty(
  walk: Walk,
  node: SyntaxNode,
  key: SyntaxNode,
  expected: Expression,
  owner: Expression,
): Expression {
  const value = node.field("value") ?? node;
  const code = unwrapped(value);
  if (node.type !== "method_definition" && !isFunction(code)) return walk.expression(value, expected);
  const context = { expected, receiver: code.type === "arrow_function" ? undefined : owner };
  if (walk.frame.scope && isArgument(node.parent)) return visitLambda(walk, code, context);
  const spec = { kind: "method", name: keyOf(key).text, node, nameNode: key, ...accessorTraits(node) } as const;
  return declared(declareFunction(walk, code, declareUnbound, spec, context));
}

/** The functions in an object that running code hands straight to a call are callbacks, not symbols. */
function isArgument(literal: SyntaxNode | undefined): boolean {
  const type = literal?.type;
  if (type === "object" || type === "pair" || type === "array") return isArgument(literal?.parent);
  return type === "arguments" || type === "jsx_expression";
}

/** By itself, or through a call such as `defineComponent`. */
function isDefaultExport({ parent }: SyntaxNode): boolean {
  return (parent?.type === "arguments" ? parent.parent?.parent : parent)?.type === "export_statement";
}
