import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { outlined } from "../outline/language.ts";
import { literalTailOf, resolveScript } from "../outline/scripts.ts";
import { holds, textAt } from "../outline/select.ts";
import type { WrittenImport } from "../outline/table.ts";

export const powershell = outlined({
  name: "powershell",
  extensions: [".ps1", ".psm1"],
  notation: { lineComment: "#", emptyBlock: " {}" },
  declarations: {
    function_statement: { kind: "function", name: "function_name", body: "{" },
    class_statement: { kind: "class", name: "simple_name", body: "{" },
    class_method_definition: { kind: "method", name: "simple_name", body: "{", isUnscoped: true },
    class_property_definition: { kind: "field", name: "variable", isUnscoped: true },
    enum_statement: { kind: "enum", name: "simple_name", body: "{" },
    enum_member: { kind: "field", name: "simple_name", isUnscoped: true },
  },
  names: { variable: "local", type_identifier: "type" },
  spell: (text) => text.replace(/^(?:global|script|local|private):|^\$/i, ""),
  members: { member_access: ["none", "member_name simple_name"] },
  calls: {
    command: { callee: "command_name command_name, command_name" },
    invokation_expression: { callee: "member_name simple_name", isMessage: true },
  },
  imports: { command: importsOf },
  rules: { ignoresCase: true, resolveModule: resolveScript },
});

/** `. $PSScriptRoot\lib.ps1`, also through `Join-Path`, and `Import-Module` of a file. */
function importsOf(node: SyntaxNode): WrittenImport[] {
  const isDotted = textAt(node, "command_invokation_operator") === ".";
  if (!isDotted && !holds(node, ["command_name", /^Import-Module$/i])) return [];
  const path = node.text.length < 500 ? /[^\s"']+\.psm?1\b/i.exec(node.text)?.[0] : undefined;
  return path ? [{ module: literalTailOf(path), as: isDotted ? "*" : undefined, isExported: true }] : [];
}
