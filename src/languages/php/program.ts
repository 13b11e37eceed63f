/** How PHP is lowered to a program. A variable keeps its `$`, which tells it from a function of the same name. */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import * as form from "../../syntax/program/forms.ts";
import type { Op } from "../../syntax/program/program.ts";
import type { Form, Part, ProgramReader, ProgramSyntax } from "../../syntax/program/reader.ts";

/** A program holds no path, so this text stands for the folder of its file. */
export const OWN_FOLDER = "__DIR__";
/** All ways to include a file are calls of this name. */
export const INCLUDE = "require";

const PATHS: Readonly<Record<string, string>> = {
  __DIR__: OWN_FOLDER,
  __FILE__: `${OWN_FOLDER}/file`,
  DIRECTORY_SEPARATOR: "/",
};

const name: Form = (node, read) =>
  Object.hasOwn(PATHS, node.text) ? read.op("text", node, [], PATHS[node.text]) : lastWord(node, read);

const callable: Form = (node, read) => {
  const parameters = (node.field("parameters")?.children ?? []).map((each) => {
    const gathers = each.type === "variadic_parameter" ? "*" : "";
    return read.op("parameter", each, [each.field("name"), each.field("default_value")], gathers);
  });
  return read.function(node, parameters, node.field("body"));
};

const member: Form = (node, read) => {
  const [scope, word] = [node.field("scope"), node.field("name")];
  const owner = scope ? classOf(scope, read) : node.field("object");
  if (word?.type === "name") return read.member(node, owner, word);
  return scope ? read.other(node, []) : read.op("index", node, [owner, word]);
};

const functionCall: Form = (node, read) => {
  const callee = node.field("function");
  const [path, levels] = node.field("arguments")?.children ?? [];
  if (callee?.text !== "dirname" || !/^\d$/.test(levels?.text ?? "1")) return called(node, callee, read);
  return read.op("interpolation", node, [path, read.op("text", node, [], "/..".repeat(Number(levels?.text ?? 1)))]);
};

const assignment: Form = (node, read) => {
  const [left, right] = [node.field("left"), node.field("right")];
  if (node.has("=")) return read.assign(node, "let", left, right);
  if (node.has(".=") || node.has("+=")) return read.assign(node, "+=", left, right);
  return read.assign(
    node,
    "let",
    left,
    node.has("??=") ? read.op("operation", node, [left, right], "||") : read.other(node),
  );
};

const foreach: Form = (node, read) => {
  const [source, target] = node.children;
  const body = node.field("body");
  if (target?.type !== "pair") return read.op("loop", node, [body, target, source]);
  return read.op("loop", node, [body, read.op("collection", target, target.children), source], "pairs");
};

const switching: Form = (node, read) => {
  const arms: form.Arm[] = [];
  let tests: SyntaxNode[] = [];
  for (const arm of node.field("body")?.children ?? []) {
    const test = arm.field("value");
    const statements = arm.children.filter((each) => each !== test);
    tests = test ? [...tests, test] : [];
    // An empty case shares the code of the next.
    if (statements.length > 0)
      arms.push({ node: arm, tests: tests.splice(0), body: read.op("block", arm, statements) });
  }
  return form.cases(read, node.field("condition"), arms);
};

export const PROGRAM: ProgramSyntax = {
  forms: {
    ...form.forEach("string encapsed_string", form.string),
    ...form.forEach("boolean integer", form.constant),
    null: form.nil,
    ...form.forEach("name qualified_name relative_name", name),
    variable_name: (node, read) => (node.text === "$this" ? read.op("self", node) : read.name(node)),
    ...form.forEach("array_creation_expression list_literal", form.collection),
    array_element_initializer: (node, read) =>
      node.has("=>") ? read.entry(node, node.children[0], node.children[1]) : read.part(node.children[0]),
    variadic_unpacking: form.spread,
    argument(node, read) {
      const [label, value] = [node.field("name"), node.children.at(-1)];
      return label ? read.entry(node, label.text, value) : read.part(value);
    },
    ...form.forEach("binary_expression unary_op_expression", form.operation),
    ...form.forEach(
      "parenthesized_expression expression_statement by_ref clone_expression error_suppression_expression",
      form.firstChild,
    ),
    cast_expression: form.field("value"),
    ...form.forEach("namespace_use_declaration use_declaration attribute_list declare_statement text", form.ignored),
    ...form.forEach("function_definition method_declaration anonymous_function arrow_function", callable),
    ...form.forEach(
      "class_declaration trait_declaration interface_declaration enum_declaration namespace_definition else_clause",
      form.field("body"),
    ),
    ...form.forEach(
      "program compound_statement colon_block declaration_list enum_declaration_list const_declaration property_declaration",
      form.sequence,
    ),
    const_element: (node, read) => read.assign(node, "let", node.children[0], node.children[1]),
    property_element: (node, read) => {
      const variable = node.field("name") ?? node;
      return read.assign(node, "let", read.name(variable, variable.text.slice(1)), node.field("default_value"));
    },
    ...form.forEach("assignment_expression augmented_assignment_expression", assignment),
    ...form.forEach("member_access_expression nullsafe_member_access_expression", member),
    class_constant_access_expression(node, read) {
      const [scope, word] = node.children;
      if (!scope) return undefined;
      return word?.text === "class" ? classOf(scope, read) : read.member(node, classOf(scope, read), word);
    },
    subscript_expression: form.ofChildren("index"),
    function_call_expression: functionCall,
    ...form.forEach("member_call_expression nullsafe_member_call_expression scoped_call_expression", (node, read) =>
      called(node, member(node, read), read),
    ),
    object_creation_expression(node, read) {
      const [type] = node.children;
      return type && type.type !== "anonymous_class" ? called(node, classOf(type, read), read) : undefined;
    },
    ...form.forEach(
      "include_expression include_once_expression require_expression require_once_expression",
      (node, read) => read.call(node, read.name(node, INCLUDE), node.children),
    ),
    if_statement: form.clauses("body"),
    conditional_expression: (node, read) =>
      node.field("body")
        ? form.ofFields("if", "condition", "body", "alternative")(node, read)
        : read.op("operation", node, node.children, "||"),
    switch_statement: switching,
    match_expression(node, read) {
      const arms = (node.field("body")?.children ?? []).map((arm) => ({
        node: arm,
        tests: arm.field("conditional_expressions")?.children ?? [],
        body: arm.field("return_expression"),
      }));
      return form.cases(read, node.field("condition"), arms);
    },
    foreach_statement: foreach,
    return_statement: form.returning,
  },
  builtins: {
    array_keys: "keys",
    array_merge: "merge",
    array_values: "values",
    rawurlencode: "identity",
    realpath: "identity",
    sprintf: "format",
    strval: "identity",
    urlencode: "identity",
    ...Object.fromEntries(
      ["implode", "trim", "ltrim", "rtrim", "strtolower", "strtoupper"].map((word) => [word, "method"]),
    ),
  },
};

function lastWord(node: SyntaxNode, read: ProgramReader): Op {
  return read.name(node, node.text.slice(node.text.lastIndexOf("\\") + 1));
}

function classOf(node: SyntaxNode, read: ProgramReader): Op {
  // `parent::` and `self::` may call a method of the instance.
  const op = read.part(node);
  return node.text === "parent" ? { ...op, kind: "self", text: "super" } : op;
}

/** `f(...)` makes a closure and calls nothing. */
function called(node: SyntaxNode, callee: Part, read: ProgramReader): Op {
  const list = node.child("arguments");
  return list?.has("variadic_placeholder") ? read.part(callee) : read.call(node, callee, list?.children);
}
