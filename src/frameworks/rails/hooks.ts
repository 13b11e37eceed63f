/** The macros of Active Record, Active Support and controllers. */
import { defineMethod, delegate, namesIn, reopen } from "../../languages/ruby/macros.ts";
import { argumentsOf, literalName, type Macro, optionOf, type RubyHooks, selfOn } from "../../languages/ruby/walk.ts";
import { self } from "../../syntax/facts/expressions.ts";
import { ASSOCIATIONS, declareAssociation } from "./associations.ts";
import { likelyResult, likelyYielded, recordOf } from "./queries.ts";

const CALLBACK = /^(?:(?:prepend_|append_|skip_)?(?:before|after|around)_\w+|validate|helper_method)$/;

const MACROS = new Map<string, (macro: Macro) => void>([
  ...ASSOCIATIONS.map((name) => [name, declareAssociation] as const),
  ["included", reopen],
  ["prepended", reopen],
  ["class_methods", (macro) => reopen({ ...macro, side: "static" })],
  ["scope", (macro) => defineMethod({ ...macro, side: "static" }, selfOn(macro.owner, "static"))],
  ["delegate", declareDelegates],
]);

export const hooks: RubyHooks = {
  visitMacro(macro) {
    const visit = MACROS.get(macro.name);
    if (visit) visit(macro);
    else if (CALLBACK.test(macro.name)) referToMethods(macro);
    return visit !== undefined;
  },
  macroModules: ["ActiveSupport::Concern"],
  likelyResult,
  likelyYielded,
  elementOf: recordOf,
};

function declareDelegates(macro: Macro): void {
  const to = literalName(optionOf(macro.call, "to"));
  const prefix = optionOf(macro.call, "prefix");
  if (to) delegate(macro, to, namesIn(macro.call), prefix && `${literalName(prefix) ?? to}_`);
}

/** `before_action :authorise, if: :guest?` names methods of the instance. */
function referToMethods({ walk, call, owner }: Macro): void {
  for (const node of [...argumentsOf(call), optionOf(call, "if"), optionOf(call, "unless")]) {
    if (node?.type !== "simple_symbol") continue;
    walk.facts.member(self(owner), { text: node.text.slice(1), line: node.line }, "function");
  }
}
