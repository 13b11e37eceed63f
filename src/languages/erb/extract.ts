import { UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import { holding } from "../../syntax/facts/flow.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { UNWRITTEN } from "../markup/tree.ts";
import { extract as extractRuby } from "../ruby/extract.ts";
import { type Place, type RubyHooks, topLevel } from "../ruby/walk.ts";
import type { Template } from "./index.ts";
import { ASSIGNS, HELPERS, VIEW_STYLE } from "./view.ts";

/** A template is the body of a method, in a class that has no name. */
export function extract(root: SyntaxNode, facts: FactsBuilder, source: Template, hooks: readonly RubyHooks[]): void {
  const unnamed = { name: "", node: UNWRITTEN, hidden: true, local: true };
  const owner = facts.declare({ kind: "class", ...unnamed });
  owner.supertypes = [{ relation: "inherits", type: facts.module(ASSIGNS, VIEW_STYLE) }];
  const method = facts.declare({ kind: "method", parent: owner, ...unnamed });
  const place: Place = { ...topLevel(), owner, method, self: facts.module(HELPERS, VIEW_STYLE), defines: "local" };
  for (const name of source.locals) place.flow.set(name, holding(UNKNOWN));
  extractRuby(root, facts, source, hooks, place);
}
