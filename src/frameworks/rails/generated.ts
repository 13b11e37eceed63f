/** Declares the lesser methods that a macro generates. They are no symbols: calls to them go to the main one. */
import { derived } from "../../base/derived.ts";
import { declareMethod } from "../../languages/ruby/definitions.ts";
import type { Macro, Side } from "../../languages/ruby/walk.ts";
import type { Expression } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

const writtenIn = derived((body: SyntaxNode) => new Set(body.children.map((each) => each.field("name")?.text)));

export function generate(macro: Macro, name: string, side: Side, standsFor: Declaration, value?: Expression): void {
  // A method that the class writes out replaces the generated one.
  if (macro.call.parent && writtenIn(macro.call.parent).has(name)) return;
  Object.assign(declareMethod(macro.walk, name, side, { node: macro.call, hidden: true }), { standsFor, value });
}
