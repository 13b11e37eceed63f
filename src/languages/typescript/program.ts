/** How TypeScript and JavaScript are lowered to a program. */

import type { SyntaxNode } from "../../syntax/parse/node.ts";
import * as form from "../../syntax/program/forms.ts";
import { EXPORTS, type Op } from "../../syntax/program/program.ts";
import type { Form, Part, ProgramReader, ProgramSyntax } from "../../syntax/program/reader.ts";
import { argumentsOf, keyOf } from "./nodes.ts";
import { awaited } from "./values.ts";

const callable: Form = (node, read) => {
  const single = node.field("parameter");
  const parameters = single ? [single] : (node.field("parameters")?.children ?? []);
  const written = parameters.filter((parameter) => parameter.field("pattern")?.type !== "this");
  return read.function(
    node,
    written.map((each) => parameterOf(each, read)),
    node.field("body"),
  );
};

const property: Form = (node, read) => {
  const key = node.field("key");
  return read.entry(
    node,
    key?.type === "computed_property_name" ? key.children[0] : key && keyOf(key).text,
    node.field("value"),
  );
};

const assignment: Form = (node, read) => {
  const [left, right] = [node.field("left"), node.field("right")];
  if (node.has("=") || node.has("+=")) return read.assign(node, node.has("=") ? "=" : "+=", left, right);
  const isDefault = node.has("||=") || node.has("??=");
  return read.assign(node, "=", left, isDefault ? read.op("operation", node, [left, right], "||") : read.other(node));
};

const variable: Form = (node, read) => {
  const name = node.field("name") ?? node.field("property");
  const target = name?.type.endsWith("pattern") || !name ? name : read.name(name);
  return read.assign(node, "let", target, node.field("value"));
};

export const PROGRAM: ProgramSyntax = {
  forms: {
    ...form.forEach("string template_string", form.string),
    ...form.forEach("true false number", form.constant),
    ...form.forEach("null undefined", form.nil),
    this: form.self,
    super: form.superclass,
    ...form.forEach("array object array_pattern object_pattern", form.collection),
    ...form.forEach("spread_element rest_pattern", form.spread),
    ...form.forEach("pair pair_pattern", property),
    ...form.forEach("shorthand_property_identifier shorthand_property_identifier_pattern", (node, read) =>
      read.entry(node, node.text, read.standingFor(node, read.name(node))),
    ),
    object_assignment_pattern: (node, read) =>
      read.entry(
        node,
        node.field("left")?.text ?? "",
        defaulted(node, read, (left) => read.name(left)),
      ),
    assignment_pattern: (node, read) => defaulted(node, read, (left) => left),
    ...form.forEach("binary_expression unary_expression", form.operation),
    ...form.forEach(
      "parenthesized_expression as_expression satisfies_expression non_null_expression instantiation_expression await_expression expression_statement else_clause",
      form.firstChild,
    ),
    ...form.forEach(
      "import_statement decorator type_alias_declaration type_annotation type_arguments interface_body",
      form.ignored,
    ),
    ...form.forEach(
      "arrow_function function_expression function_declaration generator_function generator_function_declaration",
      callable,
    ),
    method_definition: (node, read) => {
      const name = node.parent?.type === "object" ? node.field("name") : undefined;
      return name ? read.entry(node, keyOf(name).text, callable(node, read)) : callable(node, read);
    },
    ...form.forEach("class class_declaration abstract_class_declaration enum_declaration", form.field("body")),
    ...form.forEach("program class_body enum_body lexical_declaration variable_declaration", form.sequence),
    statement_block: form.scope,
    ...form.forEach("variable_declarator public_field_definition field_definition enum_assignment", variable),
    ...form.forEach("assignment_expression augmented_assignment_expression", assignment),
    identifier: (node, read) => read.name(node, node.text === "exports" ? EXPORTS : node.text),
    member_expression: (node, read) =>
      node.field("property")?.text === "exports" && node.field("object")?.text === "module"
        ? read.name(node, EXPORTS)
        : read.member(node, node.field("object"), node.field("property")),
    subscript_expression: form.ofFields("index", "object", "index"),
    call_expression: (node, read) => {
      const callee = node.field("function");
      // Only the linker knows which module is meant.
      if (callee?.text === "require") return read.other(node, []);
      if (callee?.type === "import") {
        const op = read.standingFor(node, read.other(node, []));
        return { ...op, expression: op.expression && awaited(op.expression) };
      }
      return read.call(node, callee, argumentsOf(node));
    },
    new_expression: (node, read) => read.call(node, node.field("constructor"), argumentsOf(node)),
    ...form.forEach("if_statement ternary_expression", form.ofFields("if", "condition", "consequence", "alternative")),
    for_in_statement: (node, read) => {
      const right = node.field("right");
      const keys = node.has("in") && read.call(node, read.op("member", node, [right], "keys"));
      return read.op("loop", node, [node.field("body"), node.field("left"), keys || right]);
    },
    return_statement: form.returning,
    export_statement: (node, read) => {
      const value = node.field("value");
      if (!value) return read.part(node.field("declaration") ?? read.other(node));
      return read.assign(node, "let", read.name(node.child("default") ?? node, "default"), value);
    },
  },
  builtins: {
    "Object.freeze": "identity",
    "Promise.resolve": "identity",
    "Array.from": "identity",
    String: "identity",
    encodeURI: "identity",
    encodeURIComponent: "identity",
    URL: "url",
    "Object.assign": "merge",
    "Object.keys": "keys",
    "Object.values": "values",
    "Object.entries": "pairs",
    "path.join": "joinPath",
    "url.fileURLToPath": "identity",
    "desm.join": "joinPath",
    "path.resolve": "joinPath",
    "path.posix.join": "joinPath",
  },
};

function parameterOf(node: SyntaxNode, read: ProgramReader): Part {
  const pattern = node.field("pattern") ?? node;
  if (pattern.type === "rest_pattern") return read.op("parameter", node, pattern.children, "*");
  return pattern === node ? node : read.op("parameter", node, [pattern, node.field("value")]);
}

function defaulted(node: SyntaxNode, read: ProgramReader, target: (left: SyntaxNode) => Part): Op {
  const left = node.field("left");
  return read.op("parameter", node, [left && target(left), node.field("right")]);
}
