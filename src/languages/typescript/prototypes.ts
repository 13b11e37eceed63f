/** Classes written without `class`: a function, and assignments to its `prototype`. */
import { self } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { declareFunction } from "./functions.ts";
import { argumentsOf, calledName, dottedNames, keyOf } from "./nodes.ts";
import { declareMember, declareNamed } from "./symbols.ts";
import type { Naming, Walk } from "./walk.ts";

/** For each function whose prototype these statements touch, the names that they put on it. */
export function findPrototypes(statements: readonly SyntaxNode[]): Map<string, Set<string>> | undefined {
  let prototypes: Map<string, Set<string>> | undefined;
  for (const statement of statements) {
    const expression = statement.type === "expression_statement" ? statement.children[0] : undefined;
    if (!expression) continue;
    const [target, value] = targetAndValue(expression);
    const [owner, property, name] = dottedNames(target) ?? [];
    if (!owner || (property !== "prototype" && !isInheritsCall(expression))) continue;
    prototypes ??= new Map();
    const names = prototypes.get(owner) ?? new Set();
    prototypes.set(owner, names);
    for (const key of name ? [name] : keysOf(value)) names.add(key);
  }
  return prototypes;
}

/** Declares a class with the function as its constructor; nothing if the function is not used as one. */
export function declareConstructorFunction(walk: Walk, code: SyntaxNode, naming: Naming): Declaration | undefined {
  const names = walk.block.prototypes?.get(naming.name);
  if (!names) return undefined;
  const owner = declareNamed(walk, { ...naming, kind: "class", body: code.field("body") });
  walk.memberNames.set(owner, names);
  const spec = { ...naming, kind: "constructor", name: "constructor" } as const;
  return walk.facts.within(owner, () => declareFunction(walk, code, declareMember, spec, { receiver: self(owner) }));
}

/** Node's `util.inherits(Child, Parent)`. */
export function isInheritsCall(node: SyntaxNode): boolean {
  return argumentsOf(node).length === 2 && calledName(node) === "inherits";
}

function targetAndValue(expression: SyntaxNode): readonly (SyntaxNode | undefined)[] {
  if (expression.type === "call_expression") return argumentsOf(expression);
  return expression.type === "assignment_expression" ? [expression.field("left"), expression.field("right")] : [];
}

function keysOf(object: SyntaxNode | undefined): string[] {
  if (object?.type !== "object") return [];
  return object.children.map((child) => keyOf(child.field("key") ?? child.field("name") ?? child).text);
}
