/** Assignments, by which JavaScript also declares things. */
import type { Expression } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { declareProperty } from "./assigned-members.ts";
import { exportNamed, exportWhole, isModuleExports } from "./commonjs.ts";
import { wholeStatement } from "./nodes.ts";
import { visitPattern } from "./patterns.ts";
import { noteFunctionKey } from "./symbols.ts";
import { leadsSomewhere } from "./values.ts";
import type { Walk } from "./walk.ts";

export function visitAssignment(walk: Walk, node: SyntaxNode): Expression {
  const [target, valueNode] = [node.field("left"), node.field("right")];
  if (!target || !valueNode) return walk.expression(target ?? valueNode);
  if (node.has("using")) return walk.facts.variable(target.text, { value: walk.expression(valueNode) });
  if (target.type.endsWith("_pattern")) {
    const value = walk.expression(valueNode);
    visitPattern(walk, target, value, (name, part) => noteValue(walk, name.text, part));
    return value;
  }
  const declaredValue = node.has("=") ? visitDeclaring(walk, target, valueNode, wholeStatement(node)) : undefined;
  if (declaredValue) return declaredValue;
  const value = walk.expression(valueNode, walk.expression(target));
  if (target.type === "identifier") noteValue(walk, target.text, value);
  const key = target.field("property");
  if (key) noteFunctionKey(walk, key, value);
  return value;
}

/** A variable with neither a type nor an initial value is known by the first value that it is given. */
function noteValue(walk: Walk, name: string, value: Expression): void {
  const variable = walk.facts.localNamed(name) ?? walk.topLevel.get(name);
  if (variable?.kind === "variable" && !variable.type && leadsSomewhere(value)) variable.value ??= value;
}

/** Gives nothing, and visits nothing, when the assignment declares nothing. */
function visitDeclaring(walk: Walk, target: SyntaxNode, value: SyntaxNode, node: SyntaxNode): Expression | undefined {
  const [object, nameNode] = [target.field("object"), target.field("property")];
  if (!object || !nameNode) return undefined;
  if (isModuleExports(walk, target)) return exportWhole(walk, value, node);
  if (isModuleExports(walk, object)) return exportNamed(walk, value, { name: nameNode.text, node, nameNode });
  return declareProperty(walk, object, value, nameNode, node);
}
