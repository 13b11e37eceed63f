/** The macros and conventions of Active Record, Active Support, controllers and mailers. */
import { mixIn } from "../../languages/ruby/definitions.ts";
import { declareAttributes, defineMethod, delegate, namesIn, reopen } from "../../languages/ruby/macros.ts";
import { argumentsOf, literalName, type Macro, optionOf, type RubyHooks, selfOn } from "../../languages/ruby/walk.ts";
import { type Expression, global, instance, self } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { ASSOCIATIONS, declareAssociation } from "./associations.ts";
import { declareEnum } from "./enums.ts";
import { generate } from "./generated.ts";
import { likelyResult, likelyYielded, recordOf } from "./queries.ts";
import { declareTable, isSchema, mixInTable } from "./schema.ts";
import { HELPER_METHOD_STYLE } from "./views.ts";

/** Their symbols name methods or attributes of the instance. */
const CALLBACK =
  /^(?:(?:prepend_|append_|skip_)?(?:before|after|around)_\w+|validates?|validates_\w+|helper_method|rescue_from|layout)$/;

const MACROS = new Map<string, (macro: Macro) => void>([
  ...ASSOCIATIONS.map((name) => [name, declareAssociation] as const),
  ...["class_attribute", "cattr_accessor", "mattr_accessor"].map((name) => [name, declareClassAttributes] as const),
  ["included", reopen],
  ["prepended", reopen],
  ["class_methods", (macro) => reopen({ ...macro, side: "static" })],
  ["scope", (macro) => defineMethod({ ...macro, side: "static" }, selfOn(macro.owner, "static"))],
  ["delegate", declareDelegates],
]);

export const hooks: RubyHooks = {
  visitCall(walk, call, method) {
    if (method === "create_table") declareTable(walk, call);
    return false;
  },
  visitMacro(macro) {
    const visit = MACROS.get(macro.name);
    if (visit) visit(macro);
    else if (macro.name === "enum") declareEnum(macro);
    else if (CALLBACK.test(macro.name)) referToMethods(macro);
    if (macro.name === "helper_method") noteHelperMethods(macro);
    return visit !== undefined;
  },
  enterClass,
  vocabularyIn,
  macroModules: ["ActiveSupport::Concern"],
  likelyResult,
  likelyYielded,
  elementOf: recordOf,
};

function enterClass(declaration: Declaration, superclass: string, body: SyntaxNode | undefined): void {
  // A mailer's actions are called on its class.
  if (/Mailer(?:::Base)?$/.test(superclass)) mixIn(declaration, self(declaration), "static");
  if (!/Record(?:::Base)?$/.test(superclass)) return;
  const setting = body?.childrenOfType("assignment").find((each) => each.field("left")?.text === "self.table_name");
  const tableName = literalName(setting?.field("right"));
  if (tableName || !setting) mixInTable(declaration, tableName);
}

function vocabularyIn(node: SyntaxNode): Expression | undefined {
  if (node.type === "module") {
    return node.field("name")?.text.endsWith("Helper") ? instance(global("ActionView.Helpers")) : undefined;
  }
  if (isSchema(node)) return instance(global("ActiveRecord.Schema"));
  const configures = node.field("method")?.text === "configure" && node.field("receiver")?.text === "Rails.application";
  return configures ? instance(global("Rails.Application")) : undefined;
}

/** Instances read and write the class's value too. */
function declareClassAttributes(macro: Macro): void {
  const { walk, call } = macro;
  for (const argument of argumentsOf(call)) walk.visit(argument);
  for (const standsFor of declareAttributes({ ...macro, name: "attr_accessor", side: "static" }))
    generate(macro, standsFor.name, "instance", standsFor, standsFor.value);
}

function noteHelperMethods({ walk, call }: Macro): void {
  for (const { text } of namesIn(call)) walk.facts.module(text, HELPER_METHOD_STYLE);
}

function declareDelegates(macro: Macro): void {
  const to = literalName(optionOf(macro.call, "to"));
  const prefix = optionOf(macro.call, "prefix");
  if (to) delegate(macro, to, namesIn(macro.call), prefix && `${literalName(prefix) ?? to}_`);
}

/** `before_action :authorise, if: [:guest?]` names methods of the instance. */
function referToMethods({ walk, call, owner }: Macro): void {
  const options = ["if", "unless", "with"].flatMap((key) => optionOf(call, key) ?? []);
  for (const written of [...argumentsOf(call), ...options]) {
    for (const node of written.type.endsWith("array") ? written.children : [written]) {
      const text = node.type.endsWith("_symbol") && literalName(node);
      if (text) walk.facts.member(self(owner), { text, line: node.line }, "function");
    }
  }
}
