/** A factory sets the attributes of a model, and `create(:order)` and its like make a record of that model. */

import { visitBlock } from "../../languages/ruby/blocks.ts";
import { send } from "../../languages/ruby/calls.ts";
import { arrayOf, words } from "../../languages/ruby/collections.ts";
import {
  argumentsOf,
  isConstant,
  literalName,
  optionOf,
  type RubyHooks,
  type Walk,
} from "../../languages/ruby/walk.ts";
import { call, type Expression, first, global, instance, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { camelCase } from "../rails/inflections.ts";
import { recordOf } from "../rails/queries.ts";

const FACTORY_METHOD = /^(?:create|build|build_stubbed)(?:_list)?$/;
const CALLBACKS = words("after before callback to_create");
const DIRECTIVES = words("factory trait sequence transient association add_attribute initialize_with");
const DEFINITION = instance(global("FactoryBot.DefinitionProxy"));

export const hooks: RubyHooks = {
  vocabularyIn: (node) =>
    node.field("receiver")?.text === "FactoryBot" && node.field("method")?.text === "define" ? DEFINITION : undefined,
  visitCall: (walk, node, method) => walk.place.vocabulary === DEFINITION && visitDefinition(walk, node, method),
  madeBy(node, method) {
    const [head] = argumentsOf(node);
    const receiver = node.field("receiver")?.text ?? "FactoryBot";
    if (!FACTORY_METHOD.test(method) || receiver !== "FactoryBot" || head?.type !== "simple_symbol") return UNKNOWN;
    const record = madeByFactory(head.text.slice(1));
    return method.endsWith("_list") ? arrayOf(record) : record;
  },
};

function visitDefinition(walk: Walk, node: SyntaxNode, method: string): boolean {
  const [block, args] = [node.field("block"), argumentsOf(node)];
  if (node.field("receiver")) return false;
  if (method === "factory") publish(walk, node);
  const name = block && !DIRECTIVES.has(method) && nameOfFactoryAround(node);
  if (!name) return false;
  const isCallback = CALLBACKS.has(method);
  const record = madeByFactory(name);
  for (const argument of args) walk.visit(argument);
  // Any other name with a block is an attribute to set.
  if (isCallback) send(walk, undefined, { text: method, line: node.line });
  else send(walk, record, { text: `${method}=`, line: node.line });
  visitBlock(walk, block, isCallback ? record : UNKNOWN);
  return true;
}

/** A factory that is not named after its model says what it makes as the result of a hidden function. */
function publish({ facts }: Walk, factory: SyntaxNode): void {
  const name = literalName(argumentsOf(factory)[0]);
  const option = optionOf(factory, "class");
  const written = isConstant(option) ? option?.text : literalName(option);
  const parent = literalName(optionOf(factory, "parent")) ?? nameOfFactoryAround(factory);
  if (!name || !(written || parent)) return;
  const path = written?.split(/::|\//).filter(Boolean).map(camelCase).join(".");
  const made = facts.declare({ kind: "function", name: publishedName(name), node: factory, hidden: true });
  made.value = path ? recordOf(global(path)) : madeByFactory(parent ?? "");
}

/** Only for a statement of a factory or of one of its traits. */
function nameOfFactoryAround(statement: SyntaxNode): string | undefined {
  const outer = statement.parent?.parent?.parent;
  const method = outer?.field("method")?.text;
  if (outer && method === "trait") return nameOfFactoryAround(outer);
  return outer && method === "factory" ? literalName(argumentsOf(outer)[0]) : undefined;
}

function madeByFactory(name: string): Expression {
  return first(call(global(publishedName(name))), recordOf(global(camelCase(name))));
}

function publishedName(factory: string): string {
  return `<factory ${factory}>`;
}
