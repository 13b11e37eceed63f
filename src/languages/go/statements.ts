/** Reads the statements that bind names or open scopes. */
import { type Expression, first, parameterOf, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { noteReceive, noteSend } from "../channels.ts";
import { noteStore } from "../tables.ts";
import { elementOf, keyOf } from "./containers.ts";
import { lowerValues } from "./expressions.ts";
import type { Walk } from "./walk.ts";

export function visitStatement(walk: Walk, node: SyntaxNode): void {
  switch (node.type) {
    case "block":
    case "if_statement":
    case "for_statement":
    case "expression_switch_statement":
    case "expression_case":
    case "communication_case":
    case "default_case":
      walk.facts.block(() => node.children.forEach(walk.visit));
      break;
    case "type_switch_statement":
      walk.facts.block(() => visitTypeSwitch(walk, node));
      break;
    case "short_var_declaration":
      assign(walk, node, lowerValues(walk, node.field("right")?.children ?? [], targetsOf(node).length));
      break;
    case "assignment_statement": {
      const targets = targetsOf(node).map(walk.visit);
      for (const [index, value] of node.field("right")?.children.entries() ?? [])
        noteStore(walk.facts, targets[index] ?? UNKNOWN, walk.visit(value));
      break;
    }
    case "receive_statement":
      assign(walk, node, [walk.visit(node.field("right"))]);
      break;
    case "send_statement":
      noteSend(walk.facts, walk.visit(node.field("channel")), node);
      walk.visit(node.field("value"));
      break;
    case "range_clause": {
      const source = walk.visit(node.field("right"));
      // A channel has no keys. What else this takes for one is never sent to.
      if (targetsOf(node).length < 2) noteReceive(walk.facts, source, node);
      assign(walk, node, rangeValues(source));
      break;
    }
    default:
      node.children.forEach(walk.visit);
  }
}

function targetsOf(node: SyntaxNode): readonly SyntaxNode[] {
  return node.field("left")?.children ?? [];
}

function assign({ facts, visit }: Walk, node: SyntaxNode, values: readonly Expression[]): void {
  const declares = node.has(":=");
  for (const [index, target] of targetsOf(node).entries()) {
    if (!declares) visit(target);
    // A name that this scope already has is assigned to, and keeps its type.
    else if (!isBoundHere(facts, target.text)) facts.variable(target.text, { value: values[index] });
  }
}

function isBoundHere(facts: FactsBuilder, name: string): boolean {
  return facts.localNamed(name) !== facts.scope.parent?.resolve({ name, space: "value" }, Number.POSITIVE_INFINITY);
}

/** Ranging over a function gives the parameters of the callback that it takes. */
function rangeValues(source: Expression): Expression[] {
  const yielder = parameterOf(source, 0);
  return [first(keyOf(source), parameterOf(yielder, 0)), first(elementOf(source), parameterOf(yielder, 1))];
}

/** In a case with exactly one type, the alias has that type. Elsewhere it keeps the type of the subject. */
function visitTypeSwitch({ facts, visit }: Walk, node: SyntaxNode): void {
  visit(node.field("initializer"));
  const subject = visit(node.field("value"));
  const alias = node.field("alias")?.text;
  for (const clause of node.children) {
    if (clause.fieldName) continue;
    facts.block(() => {
      const written = clause.fields("type").filter((type) => type.isNamed);
      const types = written.map((type) => (type.text === "nil" ? UNKNOWN : visit(type)));
      const type = types.length === 1 && types[0] !== UNKNOWN ? types[0] : undefined;
      if (alias) facts.variable(alias, type ? { type } : { value: subject });
      for (const statement of clause.children) if (!statement.fieldName) visit(statement);
    });
  }
}
