import { joinPath, ROOT } from "../../base/paths.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import { outlined } from "../outline/language.ts";

import { resolveBeside } from "../outline/scripts.ts";
import { holds, selectAll, textAt } from "../outline/select.ts";
import type { WrittenImport } from "../outline/table.ts";

const supertypes = "inheritance_specifier ancestor";
const parameters = { each: "parameter|event_parameter|error_parameter" };
const PARAMETERS = "parameter|event_parameter|error_parameter name, return_type * name";
const ARGUMENTS = (node: SyntaxNode) =>
  selectAll(node, "call_argument, revert_arguments call_argument").flatMap((each) =>
    each.has("call_struct_argument") ? each.children : each,
  );

export const solidity = outlined({
  name: "solidity",
  extensions: [".sol"],
  notation: BRACE_NOTATION,
  declarations: {
    contract_declaration: { kind: "class", supertypes },
    interface_declaration: { kind: "interface", supertypes },
    library_declaration: { kind: "module" },
    struct_declaration: { kind: "class" },
    struct_member: { kind: "field", isUnscoped: true },
    enum_declaration: { kind: "enum" },
    user_defined_type_definition: { kind: "type" },
    "function_definition|modifier_definition|event_definition|error_declaration": { kind: "function", parameters },
    constructor_definition: { kind: "constructor", name: "constructor", parameters },
    fallback_receive_definition: { kind: "function", name: "fallback|receive|function", isUnscoped: true },
    state_variable_declaration: { kind: "variable" },
    constant_variable_declaration: { kind: "variable" },
  },
  names: { identifier: "value" },
  members: {
    member_expression: ["object", "property"],
    user_defined_type: ["0", "-1"],
    expression: ["0", "identifier|member_expression|new_expression"],
    new_expression: ["name 0", "name user_defined_type"],
  },
  calls: {
    // `Token(address)` converts, and runs nothing.
    call_expression: {
      where: (node) => node.children.length !== 2 || !holds(node, ["function", /^[A-Z]\w*$/]),
      callee: "function",
      arguments: ARGUMENTS,
    },
    emit_statement: { callee: "name", arguments: ARGUMENTS },
    revert_statement: { callee: "error", arguments: ARGUMENTS },
    modifier_invocation: { callee: "0", arguments: ARGUMENTS },
  },
  scopes: {
    "function_definition|modifier_definition|constructor_definition": PARAMETERS,
    "event_definition|error_declaration|try_statement|catch_clause": PARAMETERS,
    "block_statement|for_statement": undefined,
  },
  locals: { variable_declaration: "name" },
  labels: {
    call_struct_argument: "name",
    struct_field_assignment: "name",
    type_name: "key_identifier|value_identifier",
  },
  opaque: { assembly_statement: "" },
  isPrivate: (node) => holds(node, ["visibility", /^private$/]),
  imports: { import_directive: importsOf },
  rules: {
    resolveModule(request, from, project) {
      if (request.specifier.startsWith(".")) return resolveBeside(request, from, project);
      const path = joinPath(ROOT, request.specifier);
      return path !== undefined && project.hasFile(path)
        ? { kind: "file", path }
        : { kind: "external", name: request.specifier };
    },
  },
});

/** What a file imports, those who import it see too. */
function importsOf(node: SyntaxNode): WrittenImport[] {
  const whole = { module: textAt(node, "source").slice(1, -1), isExported: true };
  const { children } = node;
  const listed = children.flatMap(({ fieldName, text }, at) => {
    const next = children[at + 1];
    return fieldName === "import_name"
      ? { ...whole, member: text, as: next?.fieldName === "alias" ? next.text : text }
      : [];
  });
  return listed.length > 0 ? listed : [{ ...whole, as: textAt(node, "alias") || "*" }];
}
