/** How Java is lowered to a program. */
import * as form from "../../syntax/program/forms.ts";
import type { Form, ProgramSyntax } from "../../syntax/program/reader.ts";

const callable: Form = (node, read) => {
  const list = node.field("parameters");
  const parameters = (list?.type === "identifier" ? [list] : (list?.children ?? [])).map((each) => {
    const name = (each.child("variable_declarator") ?? each).field("name") ?? each;
    return read.op("parameter", each, [read.name(name)], each.type === "spread_parameter" ? "*" : "");
  });
  return read.function(node, parameters, node.field("body"));
};

const variable: Form = (node, read) => read.assign(node, "let", node.field("name"), node.field("value"));

export const PROGRAM: ProgramSyntax = {
  forms: {
    string_literal: form.string,
    ...form.forEach("true false decimal_integer_literal", form.constant),
    null_literal: form.nil,
    identifier: form.name,
    this: form.self,
    super: form.superclass,
    ...form.forEach("array_initializer element_value_array_initializer", form.collection),
    ...form.forEach("array_creation_expression cast_expression", form.field("value")),
    element_value_pair: (node, read) => read.entry(node, node.field("key")?.text, node.field("value")),
    ...form.forEach("binary_expression unary_expression", form.operation),
    ...form.forEach("parenthesized_expression expression_statement", form.firstChild),
    ...form.forEach("import_declaration package_declaration modifiers", form.ignored),
    ...form.forEach("method_declaration constructor_declaration lambda_expression", callable),
    ...form.forEach("class_declaration interface_declaration enum_declaration record_declaration", form.field("body")),
    ...form.forEach("program class_body interface_body local_variable_declaration", form.sequence),
    ...form.forEach("block constructor_body", form.scope),
    ...form.forEach("variable_declarator resource", variable),
    assignment_expression: (node, read) =>
      read.assign(node, node.has("+=") ? "+=" : "=", node.field("left"), node.field("right")),
    field_access: form.member("object", "field"),
    method_reference: (node, read) => read.member(node, node.children[0], node.children[1]),
    class_literal: (node, read) => read.standingFor(node.children[0], read.op("other", node)),
    explicit_constructor_invocation: (node, read) =>
      read.call(node, node.field("constructor"), node.field("arguments")?.children),
    array_access: form.ofFields("index", "array", "index"),
    method_invocation: (node, read) => {
      const [object, name] = [node.field("object"), node.field("name")];
      return read.call(node, object ? read.member(node, object, name) : name, node.field("arguments")?.children);
    },
    object_creation_expression: (node, read) => {
      const type = node.field("type");
      const call = read.call(
        node,
        type && read.name(type, /(\w*)(?:<|$)/.exec(type.text)?.[1]),
        node.field("arguments")?.children,
      );
      const body = node.child("class_body");
      return body ? read.op("block", node, [body, call]) : call;
    },
    ...form.forEach("if_statement ternary_expression", form.ofFields("if", "condition", "consequence", "alternative")),
    enhanced_for_statement: form.ofFields("loop", "body", "name", "value"),
    return_statement: form.returning,
  },
  builtins: {
    "java.lang.String.format": "format",
    "java.lang.String.valueOf": "identity",
    "java.net.URI": "url",
    "java.net.URI.create": "url",
    "java.net.URL": "url",
    "java.util.List.of": "list",
    "java.util.Set.of": "list",
    "java.util.Arrays.asList": "list",
  },
};
