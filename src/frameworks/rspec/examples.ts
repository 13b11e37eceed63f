/** Gives values to the names that RSpec and Minitest bind in a group of examples: `let`, `subject`, `described_class`. */

import { visitBlock } from "../../languages/ruby/blocks.ts";
import { argumentsOf, isConstant, literalName, type RubyHooks, type Walk } from "../../languages/ruby/walk.ts";
import { instance } from "../../syntax/facts/expressions.ts";
import { holding } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

const HELPERS = new Set(["let", "let!", "subject", "subject!"]);

export const hooks: RubyHooks = { visitCall: visitExampleCall };

function visitExampleCall(walk: Walk, call: SyntaxNode, method: string): boolean {
  const { flow } = walk.place;
  const block = call.field("block");
  const [head] = argumentsOf(call);
  if (!block || walk.place.method) return false;
  if (method === "describe" && isConstant(head)) {
    const described = walk.visit(head);
    flow.branch(() => {
      flow.set("described_class", holding(described));
      flow.set("subject", holding(instance(described)));
      visitBlock(walk, block);
    });
    return true;
  }
  if (!HELPERS.has(method) || call.field("receiver")) return false;
  const value = visitBlock(walk, block);
  const names = [literalName(head), method.startsWith("subject") ? "subject" : undefined];
  for (const name of names) if (name) flow.set(name, holding(value));
  return true;
}
