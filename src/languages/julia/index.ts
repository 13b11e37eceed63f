import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { outlined } from "../outline/language.ts";
import { resolveBeside } from "../outline/scripts.ts";
import { holds, select, selectAll } from "../outline/select.ts";
import type { DeclarationRule } from "../outline/table.ts";

const PARAMETERS = "argument_list * ^, argument_list tuple_expression identifier";
const TYPE_PARAMETERS = "signature where_expression -1 ^, where_expression -1 ^, type_head **curly_expression * ^";
const inHead = (path: string) => (node: SyntaxNode) =>
  [headOf(node) ?? []].flat().flatMap((head) => selectAll(head, path));
const FUNCTION: DeclarationRule = {
  kind: "function",
  // `Base.show`, `Base.:(==)`, `Point{T}`, a callable object's type, or a plain name.
  name: inHead("field_expression -1 ^, parenthesized_expression * -1 ^, ^"),
  title: (node) =>
    [...inHead("field_expression value")(node), ...selectAll(node, FUNCTION.name).slice(0, 1)]
      .map(({ text }) => text)
      .join("."),
  body: "1",
  binds: (node) => [...inHead(PARAMETERS)(node), ...selectAll(node, TYPE_PARAMETERS)],
};
/** Its name stands for its type. */
const CONSTRUCTOR: DeclarationRule = { ...FUNCTION, where: [inHead("^"), /^[A-Z]/], isUnscoped: true };
const TYPE = { name: "type_head ^", body: "1", supertypes: "type_head binary_expression -1", binds: TYPE_PARAMETERS };
const includedBy = (call: SyntaxNode) => (holds(call, ["0", /^include$/]) ? selectAll(call, "1 * content") : []);
const isField = ({ parent }: SyntaxNode): boolean => parent?.type === "struct_definition";
const binders = (path: string) => (node: SyntaxNode) =>
  selectAll(node, path).filter(({ type }) => type === "identifier");

export const julia = outlined({
  name: "julia",
  extensions: [".jl"],
  notation: { lineComment: "#", emptyBlock: " end", blockEnd: "end", hasLoneQuotes: true },
  declarations: {
    module_definition: { kind: "module", body: "1" },
    function_definition: [CONSTRUCTOR, FUNCTION],
    macro_definition: { ...FUNCTION, kind: "macro", isUnscoped: true },
    assignment: [CONSTRUCTOR, FUNCTION].map((rule) => ({
      ...rule,
      body: "-1",
      where: (node) => headOf(node)?.type === "call_expression" && holds(node, rule.where ?? ""),
    })),
    struct_definition: { ...TYPE, kind: "class" },
    abstract_definition: { ...TYPE, kind: "interface" },
    primitive_definition: { ...TYPE, kind: "type" },
    const_statement: { kind: "variable", name: binders("assignment 0, assignment 0 0") },
    typed_expression: { kind: "field", where: isField, name: "0", isUnscoped: true },
    macrocall_expression: { kind: "enum", where: ["0", /^@enum$/], name: "1 ^" },
  },
  attributes: { any: isDocstring, doc: isDocstring },
  names: { identifier: "value" },
  members: { field_expression: ["value", "-1"] },
  calls: {
    call_expression: { where: (node) => node.parent?.type !== "signature", callee: "0" },
    broadcast_call_expression: { callee: "0" },
    macro_identifier: { callee: "identifier", isMessage: true },
  },
  scopes: {
    "let_statement|for_statement": undefined,
    "comprehension_expression|generator|argument_list": "for_clause * 0 **identifier",
    arrow_function_expression: binders("0, 0 * ^"),
    do_clause: "argument_list * ^",
    catch_clause: (node) => binders("0")(node).filter(({ line }) => line === node.line),
  },
  locals: {
    assignment: (node) =>
      binders(
        /tuple/.test(node.children[0]?.type ?? "")
          ? "0 *"
          : node.children[0]?.type === "typed_expression"
            ? "0 0"
            : "0",
      )(node),
    for_binding: "0 **identifier",
    "let_binding|local_statement": "^",
  },
  labels: {
    "named_argument|named_field": "0",
    struct_definition: "identifier",
    using_statement: "**identifier",
    export_statement: "*",
  },
  opaque: { quote_statement: "", quote_expression: "" },
  imports: { call_expression: (node) => includedBy(node).map(({ text }) => ({ module: text })) },
  // Any file may add a method to a function.
  rules: { resolveModule: resolveBeside, lexicalOnly: { dispatches: ["function", "class"] } },
});

/** Without a result type or a `where`. */
function headOf(definition: SyntaxNode): SyntaxNode | undefined {
  let head = select(definition, "signature 0, 0");
  while (head?.type === "where_expression" || head?.type === "typed_expression") head = head.children[0];
  return head;
}

function isDocstring({ type, parent }: SyntaxNode): boolean {
  return type === "string_literal" && /^(source_file|module_definition)$/.test(parent?.type ?? "");
}
