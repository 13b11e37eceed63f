import { lastSegment } from "../../graph/ids.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { outlined } from "../outline/language.ts";
import { type Condition, holds, select, selectAll, textAt } from "../outline/select.ts";
import type { DeclarationRule, WrittenImport } from "../outline/table.ts";

const calling = (names: string): Condition => ["target", new RegExp(`^(${names})$`)];
const attribute = (names: string): Condition => ["@ .. operand target", new RegExp(`^(${names})$`)];
const KEYWORD = calling("def(p|module|macrop?|guardp?|delegate|impl)?|if|unless|case|cond|with|for|(un)?quote|test");

const doc = (node: SyntaxNode) => selectAll(node, "do_block *").filter(({ text }) => text.startsWith("@moduledoc"));
const MODULE: DeclarationRule = {
  kind: "module",
  name: "arguments alias",
  body: "do_block",
  doc,
  open: true,
};
const FUNCTION = {
  name: (node) => headOf(node).flatMap((head) => selectAll(head, "target, operator, ^")),
  body: "do_block, arguments keywords",
  parameters: {
    each: (node) => headOf(node).flatMap((head) => selectAll(head, "arguments *, left|right")),
    optional: "\\\\",
  },
  hasClauses: true,
} satisfies Partial<DeclarationRule>;
const IMPLEMENTED = ["arguments alias", "arguments keywords * alias"];
const titleOfImplementation = (node: SyntaxNode) => IMPLEMENTED.flatMap((path) => textAt(node, path) || []).join(".");
const TEST = { name: "arguments 0 quoted_content", body: "do_block", isUnscoped: true };
const isCapture = (node: SyntaxNode) => node.previous?.type === "&" && holds(node, ["/ .. right", /^\d\d?$/]);
const SPECIFIED = { name: "operand arguments ^", isUnscoped: true };

export const elixir = outlined({
  name: "elixir",
  extensions: [".ex", ".exs"],
  notation: { lineComment: "#", emptyBlock: " end", blockEnd: "end" },
  declarations: {
    call: [
      { ...FUNCTION, kind: "function", where: calling("defp?") },
      { ...FUNCTION, kind: "function", where: calling("defdelegate"), delegates: true },
      { ...FUNCTION, kind: "macro", where: calling("defmacrop?|defguardp?") },
      { ...MODULE, where: calling("defmodule|defprotocol"), title: (node) => textAt(node, MODULE.name) },
      { ...MODULE, where: calling("defimpl"), open: undefined, isUnscoped: true, title: titleOfImplementation },
      { ...TEST, kind: "function", where: calling("test"), test: "marked" },
    ],
    unary_operator: [
      { ...SPECIFIED, kind: "type", where: attribute("typep?|opaque") },
      { ...SPECIFIED, kind: "function", where: attribute("(macro)?callback") },
    ],
  },
  attributes: { any: attribute("(type)?doc|spec|impl|deprecated|tag"), doc: attribute("(type)?doc") },
  names: { alias: "type", identifier: "local" },
  hasDottedNames: true,
  members: { dot: ["left", "right"] },
  calls: {
    call: {
      where: (node) => !holds(node, KEYWORD) && node.parent?.parts[0]?.type !== "@",
      callee: "target",
      arguments: argumentsOf,
    },
    binary_operator: { callee: bareCallee, arguments: (node) => argumentsOf(bareCallee(node)[0] ?? node) },
  },
  opaque: { call: calling("quote"), unary_operator: attribute("spec|typep?|opaque|(macro)?callback") },
  isPrivate: (node) => holds(node, calling("def(macro|guard)?p")),
  imports: { call: importsOf },
  rules: { namespaceOf: () => "", importsByUse: true, unsharedFunctions: true },
});

/** Without its guards. */
function headOf(definition: SyntaxNode): SyntaxNode[] {
  const head = select(definition, "arguments 0");
  return [head?.has("when") ? head.field("left") : head].filter((node) => node !== undefined);
}

/** The `f` of `&f/1` and of `x |> f`. */
function bareCallee(node: SyntaxNode): readonly SyntaxNode[] {
  return selectAll(node, node.has("|>") ? "right" : isCapture(node) ? "left" : undefined).filter(
    ({ type }) => type === "identifier",
  );
}

/** Only their number matters. A pipe gives one more, and a capture says how many. */
function argumentsOf(call: SyntaxNode): readonly SyntaxNode[] {
  if (call.parent && isCapture(call.parent)) return new Array<SyntaxNode>(Number(textAt(call, ".. right"))).fill(call);
  return selectAll(call, `${call.previous?.type === "|>" ? ".. left, " : ""}arguments *, do_block`);
}

function importsOf(node: SyntaxNode): WrittenImport[] {
  const [keyword, target] = [textAt(node, "target"), select(node, "arguments alias|dot")];
  if (!target || !/^(alias|import|require)$/.test(keyword)) return [];
  const members = selectAll(target, "tuple alias").map(({ text }) => `${textAt(target, "left")}.${text}`);
  const isWhole = keyword === "import" && !holds(node, "arguments keywords");
  const renamed = /\bas: *(\w+)/.exec(node.text)?.[1];
  return (members.length > 0 ? members : [target.text]).map((module) => ({
    module,
    as: renamed ?? (keyword === "alias" ? lastSegment(module) : isWhole ? "*" : undefined),
  }));
}
