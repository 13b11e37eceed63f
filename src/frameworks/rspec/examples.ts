/** Gives meaning to the names in a group of examples: RSpec's own, and those of `let`, `subject` and `described_class`. */

import { visitBlock } from "../../languages/ruby/blocks.ts";
import { send } from "../../languages/ruby/calls.ts";
import { argumentsOf, at, isConstant, literalName, type RubyHooks, type Walk } from "../../languages/ruby/walk.ts";
import {
  type Expression,
  global,
  instance,
  intersection,
  member,
  UNKNOWN,
  type Variable,
} from "../../syntax/facts/expressions.ts";
import { holding } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { RAILS_STYLE } from "./rails-examples.ts";

const GROUPS = /^(?:[xf]?(?:describe|context)|feature|shared_(?:examples(?:_for)?|context))$/;
const HELPERS = new Set(["let", "let!", "subject", "subject!", "given", "given!"]);
const EXAMPLE = instance(global("RSpec.Core.ExampleGroup"));

/** The variables that a call of `let` gives its value to. */
const awaiting = new WeakMap<SyntaxNode, Variable>();

export const hooks: RubyHooks = {
  visitCall(walk, call, method) {
    if (walk.place.method) return false;
    if (!call.field("block")) return false;
    if (GROUPS.test(method)) return visitGroup(walk, call, method);
    return method === "define" || method === "matcher" ? visitMatcher(walk, call) : visitHelper(walk, call);
  },
  // RSpec makes a matcher of any predicate: `be_valid` asks `valid?`.
  missingMethod: ({ vocabulary }, name) =>
    isExample(vocabulary) && /^(?:be|have)_/.test(name) ? global(`RSpec.Matchers.${name}`) : UNKNOWN,
};

function visitGroup(walk: Walk, call: SyntaxNode, method: string): boolean {
  const { flow, owner, vocabulary } = walk.place;
  const [receiver, block, args] = [call.field("receiver"), call.field("block"), argumentsOf(call)];
  if (!block || (receiver && !isConstant(receiver))) return false;
  const visitInside = (): void => {
    const [described = UNKNOWN] = args.map((argument) => walk.visit(argument));
    send(walk, receiver && walk.visit(receiver), { text: method, line: call.line });
    // A name that only an inner group defines is still no method of RSpec's.
    if (!owner && !isExample(vocabulary)) for (const name of helperNamesWithin(block)) flow.set(name, holding(UNKNOWN));
    if (isConstant(args[0])) {
      flow.set("described_class", holding(described));
      flow.set("subject", holding(instance(described)));
    }
    // A helper serves its whole group, wherever in it it stands.
    for (const helper of block.field("body")?.childrenOfType("call") ?? []) awaiting.set(helper, bind(walk, helper));
    visitBlock(walk, block);
  };
  flow.branch(() => at(walk, owner ? walk.place : { ...walk.place, vocabulary: exampleIn(walk) }, visitInside));
  return true;
}

function exampleIn({ facts }: Walk): Expression {
  return intersection([
    EXAMPLE,
    instance(member(facts.module("RSpec.Rails", RAILS_STYLE), "RailsExampleGroup", "type")),
  ]);
}

function isExample(vocabulary: Expression | undefined): boolean {
  return vocabulary?.kind === "intersection" && vocabulary.parts[0] === EXAMPLE;
}

function visitHelper(walk: Walk, call: SyntaxNode): boolean {
  const names = namesGivenBy(call);
  if (names.length === 0) return false;
  const { flow } = walk.place;
  const variable = awaiting.get(call) ?? bind(walk, call);
  flow.branch(() => {
    for (const name of names) flow.set(name, holding(UNKNOWN));
    variable.value = visitBlock(walk, call.field("block"));
  });
  return true;
}

function bind({ place }: Walk, helper: SyntaxNode): Variable {
  const variable = holding(UNKNOWN);
  for (const name of namesGivenBy(helper)) place.flow.set(name, variable);
  return variable;
}

function namesGivenBy(call: SyntaxNode): string[] {
  const method = call.type === "call" && !call.field("receiver") ? (call.field("method")?.text ?? "") : "";
  if (!HELPERS.has(method) || !call.field("block")) return [];
  return [literalName(argumentsOf(call)[0]) ?? [], method.startsWith("subject") ? "subject" : []].flat();
}

function helperNamesWithin(block: SyntaxNode): string[] {
  const nodes = [block];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes.flatMap(namesGivenBy);
}

/** `RSpec::Matchers.define :be_moored do … end` */
function visitMatcher(walk: Walk, call: SyntaxNode): boolean {
  const [nameNode] = argumentsOf(call);
  const [name, block] = [literalName(nameNode), call.field("block")];
  const receiver = call.field("receiver")?.text;
  if (!name || (receiver ? receiver !== "RSpec::Matchers" : !isExample(walk.place.vocabulary))) return false;
  const { facts } = walk;
  const spec = { name, node: call, nameNode, body: block?.field("body"), parent: facts.file };
  facts.within(facts.declare({ kind: "function", ...spec }), () => visitBlock(walk, block));
  return true;
}
