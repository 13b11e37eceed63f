/** How C and C++ are lowered to a program. A pointer is read as what it points to. */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import * as form from "../../syntax/program/forms.ts";
import type { Form, ProgramSyntax } from "../../syntax/program/reader.ts";
import { unwrap } from "./declarators.ts";
import { pathOf, wordOf } from "./types.ts";

const CAST = /^(?:static|dynamic|const|reinterpret)_cast$/;

const callable: Form = (node, read) => {
  const declarator = node.field("declarator");
  const shape = node.type === "lambda_expression" ? declarator : unwrap(declarator).function;
  const parameters = (shape?.field("parameters")?.children ?? []).map((each) =>
    read.op("parameter", each, [unwrap(each.field("declarator")).name, each.field("default_value")]),
  );
  const body = node.field("body") ?? node.child("try_statement");
  const initializers = node.child("field_initializer_list");
  return read.function(node, parameters, initializers ?? body, read.op("block", node, [initializers, body]));
};

const variables: Form = (node, read) => {
  const type = node.field("type");
  const assignments = node.fields("declarator").flatMap((declarator) => {
    const { name, initializer, function: shape } = unwrap(declarator);
    if (!name || shape) return [];
    // `Shape shape(1, 2)` calls its type.
    const constructs = type && initializer?.type === "argument_list";
    const value = constructs
      ? read.call(declarator, read.standingFor(type, read.name(type, lastWordOf(type))), initializer.children)
      : initializer;
    return read.assign(declarator, "let", name, value);
  });
  return read.op("block", node, [type?.field("body") && type, ...assignments]);
};

const call: Form = (node, read) => {
  const callee = node.field("function");
  const args = node.field("arguments")?.children ?? [];
  return CAST.test(callee?.field("name")?.text ?? "") ? read.part(args[0]) : read.call(node, callee, args);
};

export const PROGRAM: ProgramSyntax = {
  forms: {
    string_literal: form.string,
    concatenated_string: form.ofChildren("interpolation"),
    ...form.forEach("true false", form.constant),
    null: form.nil,
    ...form.forEach("identifier field_identifier", form.name),
    this: form.self,
    // Only the linker knows what a qualified name leads to.
    qualified_identifier: (node, read) => read.op("member", node, [undefined], lastWordOf(node)),
    template_function: (node, read) => read.name(node, lastWordOf(node)),
    initializer_list: form.collection,
    initializer_pair: (node, read) =>
      read.entry(node, node.field("designator")?.children[0]?.text, node.field("value")),
    ...form.forEach("binary_expression unary_expression", form.operation),
    ...form.forEach(
      "parenthesized_expression expression_statement condition_clause else_clause template_declaration",
      form.lastChild,
    ),
    pointer_expression: form.field("argument"),
    ...form.forEach("cast_expression compound_literal_expression", form.field("value")),
    ...form.forEach("using_declaration type_definition alias_declaration enum_specifier", form.ignored),
    ...form.forEach("function_definition lambda_expression", callable),
    ...form.forEach("class_specifier struct_specifier namespace_definition linkage_specification", form.field("body")),
    ...form.forEach("translation_unit declaration_list field_declaration_list", form.sequence),
    compound_statement: form.scope,
    ...form.forEach("declaration field_declaration", variables),
    assignment_expression: (node, read) =>
      read.assign(node, node.has("+=") ? "+=" : "=", node.field("left"), node.field("right")),
    field_expression(node, read) {
      const field = node.field("field");
      return read.member(node, node.field("argument"), field?.field("name") ?? field);
    },
    call_expression: call,
    ...form.forEach(
      "if_statement conditional_expression",
      form.ofFields("if", "condition", "consequence", "alternative"),
    ),
    return_statement: form.returning,
  },
  builtins: {},
};

function lastWordOf(name: SyntaxNode): string {
  return wordOf(pathOf(name).segments.at(-1) ?? name).text;
}
