import { folderOf, pathIn, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { ModuleTarget } from "../language.ts";
import { outlined } from "../outline/language.ts";
import { selectAll, textAt } from "../outline/select.ts";

const NAME = "parenthesized_operator 0, value_name";
const isRecursive = ({ parent }: SyntaxNode): boolean =>
  parent?.parts.slice(0, 4).some(({ type }) => type === "rec") ?? false;
/** A field of a record's pattern binds its own name, unless it has a pattern. */
const bindersIn = (path: string) => (node: SyntaxNode) => [
  ...selectAll(node, `${path} **value_pattern`),
  ...selectAll(node, `${path} **field_pattern`).flatMap((field) => (field.has("=") ? [] : selectAll(field, "0 -1"))),
];

export const ocaml = outlined({
  name: "ocaml",
  extensions: [".ml", ".mli"],
  grammars: { ".mli": "ocaml_interface" },
  notation: { lineComment: "//", emptyBlock: " ()", hasLoneQuotes: true },
  declarations: {
    let_binding: [
      { kind: "function", where: "parameter|fun_expression|function_expression", name: NAME, isRecursive },
      { kind: "variable", name: "pattern **value_name, parenthesized_operator 0", wrapsCode: true, isRecursive },
    ],
    value_specification: [
      { kind: "function", where: "function_type", name: NAME },
      { kind: "variable", name: NAME },
    ],
    external: { kind: "function", name: NAME },
    type_binding: { kind: "type", name: "type_constructor" },
    exception_definition: { kind: "class", name: "constructor_declaration 0", isUnscoped: true },
    constructor_declaration: {
      kind: "field",
      where: (node) => node.parent?.type !== "exception_definition",
      name: "0",
      isUnscoped: true,
    },
    field_declaration: { kind: "field", name: "field_name", isUnscoped: true },
    module_binding: { kind: "module", name: "module_name", body: "body, module_type" },
    module_type_definition: { kind: "interface", name: "module_type_name", isUnscoped: true },
    class_binding: { kind: "class", name: "class_name" },
    class_type_binding: { kind: "interface", name: "class_type_name" },
    method_definition: { kind: "method", name: "method_name", isUnscoped: true },
    method_specification: { kind: "method", name: "method_name", isUnscoped: true },
  },
  names: { value_name: "value", type_constructor: "type", module_name: "type" },
  members: { "value_path|type_constructor_path|module_path|extended_module_path|method_invocation": ["0", "-1"] },
  calls: { application_expression: { callee: "function" }, infix_expression: { callee: "operator" } },
  order: "sequential",
  scopes: {
    "let_binding|fun_expression|method_definition|class_binding": bindersIn("parameter"),
    let_expression: undefined,
    match_case: bindersIn("pattern"),
    for_expression: "name",
  },
  locals: { module_parameter: "module_name" },
  opaque: { local_open_expression: "", let_open_expression: "" },
  trailingDoc: /^\(\*\*\s/,
  imports: { open_module: (node) => [{ module: textAt(node, "module ^"), hides: true }] },
  rules: {
    ambientModule,
    importsByUse: true,
    resolveModule: ({ specifier }, from, project) =>
      ambientModule(specifier, from, project) ?? { kind: "external", name: specifier },
  },
});

/** The files of a folder make one library, and see each other. */
function ambientModule(name: string, from: RepoPath, project: Project): ModuleTarget | undefined {
  const stems = /^[A-Z]\w*$/.test(name) ? [name.charAt(0).toLowerCase() + name.slice(1), name] : [];
  const path = stems.map((stem) => pathIn(folderOf(from), `${stem}.ml`)).find((each) => project.hasFile(each));
  return path === undefined || from.startsWith(path) ? undefined : { kind: "file", path };
}
