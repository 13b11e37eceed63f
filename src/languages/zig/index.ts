import type { SymbolKind } from "../../graph/model.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import { outlined } from "../outline/language.ts";

import { resolveBeside } from "../outline/scripts.ts";
import { holds, select, textAt } from "../outline/select.ts";
import type { DeclarationRule, WrittenImport } from "../outline/table.ts";

const container = (kind: SymbolKind, types: string): DeclarationRule => ({
  kind,
  where: types,
  name: "0",
  body: `${types} {`,
});
const PAYLOADS = "payload **identifier, else_clause payload **identifier";

export const zig = outlined({
  name: "zig",
  extensions: [".zig"],
  notation: BRACE_NOTATION,
  declarations: {
    variable_declaration: [
      container("class", "struct_declaration|union_declaration|opaque_declaration"),
      container("enum", "enum_declaration|error_set_declaration"),
      { kind: "variable", where: "const|var", name: "0" },
    ],
    // A generic type is a function that returns one.
    function_declaration: [{ kind: "class", where: ["type", /^type$/] }, { kind: "function" }],
    container_field: { kind: "field", isUnscoped: true },
    test_declaration: {
      kind: "function",
      name: "string 0, identifier, test",
      body: "block",
      test: "marked",
      isUnscoped: true,
    },
  },
  names: { identifier: "value" },
  members: { field_expression: ["object", "member"] },
  calls: { call_expression: { callee: "function" } },
  order: "hoisted",
  scopes: {
    block: undefined,
    "function_declaration|function_signature": "parameters * name",
    "if_statement|for_statement|while_statement|switch_case": PAYLOADS,
    "if_expression|for_expression|while_expression|catch_expression": PAYLOADS,
  },
  labels: { block_label: "*", break_label: "*", error_set_declaration: "*", error_type: "*" },
  isPrivate: (node) => /^(function|variable)_/.test(node.type) && !holds(node, "pub|export"),
  imports: { variable_declaration: namedImport, builtin_function: importIn },
  rules: {
    resolveModule: (request, from, project) =>
      request.specifier.endsWith(".zig")
        ? resolveBeside(request, from, project)
        : { kind: "external", name: request.specifier },
  },
});

function importIn(node: SyntaxNode | undefined): WrittenImport[] {
  return node && textAt(node, "builtin_identifier") === "@import"
    ? [{ module: textAt(node, "arguments string 0") }]
    : [];
}

/** `const a = @import("a.zig")`, or one member of it. */
function namedImport(node: SyntaxNode): WrittenImport[] {
  const [value, as, isExported] = [select(node, "-1"), textAt(node, "0"), node.has("pub")];
  const member = value?.field("member")?.text;
  return importIn(member ? value?.field("object") : value).map((each) => ({ ...each, as, member, isExported }));
}
