import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import { c } from "../c/index.ts";
import { nameAfter } from "../conventions.ts";
import { outlined } from "../outline/language.ts";
import { holds, select, selectAll, textAt } from "../outline/select.ts";
import type { DeclarationRule } from "../outline/table.ts";

const DIRECTIVE = /^[ \t]*(?:@(?:interface|implementation|protocol|class|import)\s|#import\s*["<].*\.h[">])/m;
const ENUM = /\btypedef +(?:NS|CF)_(?:CLOSED_|ERROR_)?(?:ENUM|OPTIONS) *\([^,()\n]*, *(\w+) *\)/g;
/** Apple's annotations, which are macros. Their arguments nest once. */
const ANNOTATION =
  /\b(?:[A-Z]+_(?:API_)?(?:UN)?AVAILABLE|(?:NS|UI|CF|API|__OSX|__IOS|__TVOS|__WATCHOS|DEPRECATED|UNAVAILABLE|FOUNDATION|UIKIT|OBJC)_(?!ENUM|OPTIONS)[A-Z_a-z]+|__(?:kindof|deprecated\w*|unused|block|weak|strong))\b(?:\((?:[^()\n]|\([^()\n]*\))*\))?/g;
const CONDITION = /^[ \t]*#[ \t]*(?:if|el|endif|pragma).*(?<!\\)$/gm;

const nameIn = (path: string) => (node: SyntaxNode) => selectAll(node, path).flatMap(declaredName);
const isFunction = (node: SyntaxNode): boolean => holds(node, "declarator **function_declarator identifier");
const CLASS: DeclarationRule = {
  kind: "class",
  name: "identifier",
  body: "instance_variables, 1",
  supertypes: "superclass",
};
const CATEGORY: DeclarationRule = {
  ...CLASS,
  where: "category",
  title: (node) => `${textAt(node, "identifier")}+${textAt(node, "category")}`,
};
const METHOD: DeclarationRule = { kind: "method", name: "identifier", body: "compound_statement", isUnscoped: true };
const FUNCTION: DeclarationRule = { kind: "function", name: nameIn("declarator") };

export const objectiveC = outlined({
  name: "objective-c",
  extensions: [".mm"],
  // MATLAB has `.m` too. A header that C reads as well stays C.
  shared: {
    extensions: [".m", ".h"],
    recognises: (text, path) => DIRECTIVE.test(text) && (path.endsWith("m") || !text.includes("__OBJC__")),
  },
  grammar: "objc",
  notation: BRACE_NOTATION,
  rewrite: (text) => text.replace(ENUM, "enum $1").replace(ANNOTATION, "").replace(CONDITION, ""),
  declarations: {
    class_interface: [CATEGORY, { ...CLASS, prototype: true }],
    class_implementation: [CATEGORY, CLASS],
    protocol_declaration: { kind: "interface", name: "identifier", body: "1" },
    "method_declaration|method_definition": METHOD,
    instance_variable: { kind: "field", name: nameIn("struct_declaration struct_declarator") },
    property_declaration: { kind: "field", name: nameIn("struct_declaration struct_declarator"), isUnscoped: true },
    function_definition: FUNCTION,
    declaration: [
      { ...FUNCTION, where: isFunction, prototype: true },
      { kind: "variable", name: nameIn("declarator") },
    ],
    type_definition: { kind: "type", name: nameIn("declarator") },
    struct_specifier: { kind: "class", where: "body" },
    enum_specifier: { kind: "enum", where: "body" },
    enumerator: { kind: "field" },
    preproc_function_def: { kind: "macro", body: "value" },
  },
  names: { identifier: "value", type_identifier: "type" },
  members: { field_expression: ["argument", "field"] },
  calls: { call_expression: { callee: "function" }, message_expression: { callee: "method", isMessage: true } },
  scopes: {
    compound_statement: undefined,
    function_definition: nameIn("declarator **parameter_declaration declarator"),
    block_literal: nameIn("parameter_list * declarator"),
    "method_definition|method_declaration": "method_parameter identifier",
    parameter_declaration: nameIn("declarator"),
    for_statement: (node) => (node.has("in") ? nameIn("1")(node) : []),
  },
  labels: {
    message_expression: (node) => node.fields("method").slice(1),
    selector_expression: "*",
    "method_definition|method_declaration": "identifier",
  },
  otherNamesOf: (symbol) => nameAfter(/^set/, symbol),
  isPrivate: (node) => holds(node, ["storage_class_specifier", /^static$/]),
  imports: {
    preproc_include: (node) => {
      const path = textAt(node, "path");
      return [{ module: path.slice(1, -1), style: path.startsWith('"') ? "quoted" : "angled" }];
    },
  },
  rules: { ...c.rules, unboundNames: "unresolved" },
});

/** Inside any pointers, brackets and parameters. */
function declaredName(declarator: SyntaxNode): SyntaxNode[] {
  if (declarator.type.endsWith("identifier")) return [declarator];
  const inner =
    declarator.field("declarator") ?? (declarator.type.endsWith("declarator") ? select(declarator, "0") : undefined);
  return inner ? declaredName(inner) : [];
}
