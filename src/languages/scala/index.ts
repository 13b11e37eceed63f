import { derived } from "../../base/derived.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { BRACE_NOTATION } from "../../syntax/text/token-lines.ts";
import { outlined } from "../outline/language.ts";
import { holds, selectAll, textAt } from "../outline/select.ts";
import type { DeclarationRule, WrittenImport } from "../outline/table.ts";

const binds = "type_parameters name, type_parameters * name";
const TYPE = { binds, supertypes: "extend type_identifier|stable_type_identifier, extend generic_type 0" };
const parameters = { each: firstParameters, optional: "default_value", variadic: "repeated_parameter_type" };
const FUNCTION: DeclarationRule = { kind: "function", parameters, binds };

const typesIn = derived((block: SyntaxNode) => {
  const names = selectAll(block, "class_definition|trait_definition|enum_definition|type_definition name");
  return new Set(names.map(({ text }) => text));
});
const isCompanion = (node: SyntaxNode): boolean => typesIn(node.parent ?? node).has(textAt(node, "name"));

export const scala = outlined({
  name: "scala",
  extensions: [".scala", ".sc"],
  notation: { ...BRACE_NOTATION, hasLoneQuotes: true },
  declarations: {
    class_definition: { ...TYPE, kind: "class" },
    trait_definition: { ...TYPE, kind: "interface" },
    object_definition: [
      { ...TYPE, kind: "module", where: isCompanion, tag: "[object]" },
      { ...TYPE, kind: "class", isSingleton: true },
    ],
    package_object: { kind: "module" },
    enum_definition: { ...TYPE, kind: "enum" },
    simple_enum_case: { kind: "field" },
    full_enum_case: { kind: "class" },
    given_definition: [{ kind: "class", where: "with_template_body" }, { kind: "variable" }],
    type_definition: { kind: "type" },
    class_parameter: { kind: "field" },
    function_definition: [{ kind: "constructor", where: ["name", /^this$/], isUnscoped: true }, FUNCTION],
    function_declaration: FUNCTION,
    "val_definition|var_definition|val_declaration|var_declaration": {
      kind: "variable",
      name: "pattern|name **identifier",
    },
  },
  names: { identifier: "value", type_identifier: "type" },
  members: { field_expression: ["value", "field"], "stable_type_identifier|stable_identifier": ["0", "1"] },
  calls: {
    call_expression: { callee: "generic_function 0, function", arguments: argumentsOf },
    infix_expression: { callee: "operator", isMessage: true },
    instance_expression: { callee: "generic_type 0, 0" },
  },
  order: "hoisted",
  scopes: {
    "block|indented_block|template_body": undefined,
    "function_definition|function_declaration": "parameters * name",
    lambda_expression: "parameters **identifier",
    case_clause: (node) => selectAll(node, "pattern **identifier").filter(({ text }) => /^[a-z_]/.test(text)),
    for_expression: "enumerators * 0 **identifier",
  },
  labels: { arguments: "assignment_expression left", package_clause: "name *" },
  otherNamesOf: ({ name }) => (name.endsWith("_=") ? [name.slice(0, -2)] : []),
  isPrivate: (node) => holds(node, ["modifiers access_modifier", /^private(\[this])?$/]),
  packageName: (root) =>
    selectAll(root, "package_clause").flatMap((each) => (each.field("body") ? [] : selectAll(each, "name *"))),
  imports: { import_declaration: importsOf },
  rules: {
    family: "java",
    packageManager: "maven",
    callOperator: "apply",
    namespaceOf: (_, packageName) => packageName ?? "",
  },
});

function firstParameters(node: SyntaxNode): readonly SyntaxNode[] {
  return node.child("parameters")?.children ?? [];
}

function argumentsOf(call: SyntaxNode): readonly SyntaxNode[] {
  return call.child("arguments")?.children ?? call.fields("arguments");
}

/** Such as `import a.b.{C, D => E, _}, f.G as H`. */
function importsOf({ text }: SyntaxNode): WrittenImport[] {
  const clauses = text.slice("import".length).matchAll(/(?<![\w.])([\w.]+)\.(?:\{([^{}]*)\}|([\w*]+(?: as \w+)?))/g);
  return [...clauses].flatMap(([, owner = "", listed, single]) =>
    (listed ?? single ?? "").split(",").flatMap((selector) => {
      const [name = "", as = name] = selector.trim().split(/\s*=>\s*|\s+as\s+/);
      const isRelative = /^[A-Z]/.test(owner);
      if (name === "_" || name === "*")
        return { module: owner, as: /(=>|as) _/.test(listed ?? "") ? undefined : "*", isRelative };
      return /^\w+$/.test(name) && name !== "given" ? { module: `${owner}.${name}`, as, isRelative } : [];
    }),
  );
}
