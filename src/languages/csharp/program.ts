/** How C# is lowered to a program. */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import * as form from "../../syntax/program/forms.ts";
import type { Op } from "../../syntax/program/program.ts";
import type { Form, Part, ProgramReader, ProgramSyntax } from "../../syntax/program/reader.ts";
import { parametersIn } from "./parameters.ts";
import { identifierOf } from "./types.ts";
import { hasModifier, operandAfter, operandsOf, wordOf } from "./walk.ts";

const operand: Form = (node, read) => read.part(operandsOf(node).at(-1));

const callable: Form = (node, read) => {
  const list = node.fields("parameters").find(({ type }) => type !== "modifier");
  const body = node.field("body") ?? node.child("block");
  const initializer = node.child("constructor_initializer");
  const code = initializer ? read.op("block", node, [initializer, body]) : body;
  return read.function(node, parametersOf(list, read), body, code);
};

const type: Form = (node, read) => {
  const list = node.child("parameter_list");
  return read.op("block", node, [list && primaryConstructor(node, list, read), node.field("body")]);
};

const property: Form = (node, read) => {
  const [name, value, accessors] = [node.field("name"), node.field("value"), node.field("accessors")];
  if (value?.type === "arrow_expression_clause") return read.function(node, [], value);
  const bodies = accessors?.children.flatMap((accessor) => accessor.field("body") ?? []) ?? [];
  if (bodies.length === 0) return read.assign(node, "let", name, value);
  const getter = bodies.find(({ parent }) => parent?.has("get"));
  const setters = bodies.filter((body) => body !== getter).map((body) => read.function(body, [], body));
  return read.function(node, [], accessors, read.op("block", node, [...setters, getter]));
};

const argument: Form = (node, read) => {
  const [name, value] = [node.field("name"), operandsOf(node).at(-1)];
  return name ? read.entry(node, wordOf(name).text, value) : read.part(value);
};

const invocation: Form = (node, read) => {
  const [callee, args] = [node.field("function"), node.field("arguments")?.children];
  if (callee?.type === "identifier" && callee.text === "nameof")
    return read.op("text", node, [], args?.[0]?.text.split(".").at(-1));
  return read.call(node, callee, args);
};

/** What the braces set is passed as named arguments. Braces that only add elements are a collection. */
const creation: Form = (node, read) => {
  const [written, braces] = [node.field("type"), node.child("initializer_expression")];
  const settings = braces?.childrenOfType("assignment_expression") ?? [];
  if (braces && settings.length < braces.children.length) return read.part(braces);
  const named = settings.map((each) => read.entry(each, each.field("left")?.text, each.field("right")));
  const word = written && identifierOf(written.field("name") ?? written)?.text;
  const callee = read.standingFor(written ?? node.child("new"), read.op("name", node, [], word));
  return read.call(node, callee, [...(node.child("argument_list")?.children ?? []), ...named]);
};

const anonymousObject: Form = (node, read) => {
  const entries = operandsOf(node).flatMap((value, at, all) => {
    if (all[at + 1]?.previous?.type === "=") return [];
    const name = value.previous?.type === "=" ? all[at - 1] : (value.field("name") ?? value);
    return read.entry(value, name?.text, value);
  });
  return read.op("collection", node, entries);
};

const assignment: Form = (node, read) => {
  const [left, right] = [node.field("left"), node.field("right")];
  if (node.has("=") || node.has("+=")) return read.assign(node, node.has("=") ? "=" : "+=", left, right);
  return read.assign(node, "=", left, node.has("??=") ? read.op("operation", node, [left, right], "||") : undefined);
};

export const PROGRAM: ProgramSyntax = {
  forms: {
    ...form.forEach(
      "string_literal verbatim_string_literal raw_string_literal interpolated_string_expression",
      form.string,
    ),
    character_literal: form.string,
    ...form.forEach("boolean_literal integer_literal real_literal", form.constant),
    null_literal: form.nil,
    identifier: (node, read) => read.name(node, wordOf(node).text),
    generic_name: (node, read) => read.name(node, identifierOf(node)?.text),
    this: form.self,
    base: form.superclass,
    ...form.forEach("initializer_expression collection_expression tuple_expression tuple_pattern", form.collection),
    ...form.forEach("array_creation_expression implicit_array_creation_expression", (node, read) => {
      const elements = node.child("initializer_expression");
      return elements && read.part(elements);
    }),
    anonymous_object_creation_expression: anonymousObject,
    spread_element: form.spread,
    ...form.forEach("binary_expression prefix_unary_expression", form.operation),
    ...form.forEach(
      "parenthesized_expression await_expression expression_statement global_statement arrow_expression_clause",
      operand,
    ),
    ...form.forEach("collection_element expression_element cast_expression local_declaration_statement", operand),
    postfix_unary_expression: (node, read) => (node.has("!") ? operand(node, read) : undefined),
    is_pattern_expression: (node, read) => {
      const pattern = node.field("pattern")?.text;
      if (pattern !== "null" && pattern !== "not null") return undefined;
      return read.op(
        "operation",
        node,
        [node.field("expression"), form.nil(node, read)],
        pattern === "null" ? "==" : "!=",
      );
    },
    as_expression: form.field("left"),
    typeof_expression: (node, read) => read.standingFor(node.field("type"), read.op("other", node)),
    ...form.forEach("using_directive attribute_list file_scoped_namespace_declaration", form.ignored),
    ...form.forEach(
      "method_declaration constructor_declaration local_function_statement lambda_expression anonymous_method_expression",
      callable,
    ),
    ...form.forEach("operator_declaration conversion_operator_declaration destructor_declaration", callable),
    ...form.forEach("property_declaration indexer_declaration event_declaration", property),
    ...form.forEach("class_declaration struct_declaration record_declaration interface_declaration", type),
    namespace_declaration: form.field("body"),
    ...form.forEach("compilation_unit declaration_list variable_declaration", form.sequence),
    block: form.scope,
    variable_declarator: (node, read) =>
      read.assign(node, "let", node.field("name") ?? node.child("tuple_pattern"), operandAfter(node, "=")),
    assignment_expression: assignment,
    member_access_expression: (node, read) => {
      const name = node.field("name");
      if (name?.text === "Empty" && /^[sS]tring\.Empty$/.test(node.text)) return read.op("text", node);
      return read.member(node, node.field("expression"), name && identifierOf(name));
    },
    element_access_expression: (node, read) =>
      read.op("index", node, [node.field("expression"), node.field("subscript")?.children[0]]),
    ...form.forEach("argument attribute_argument", argument),
    invocation_expression: invocation,
    ...form.forEach("object_creation_expression implicit_object_creation_expression", creation),
    constructor_initializer: (node, read) =>
      read.call(node, node.child("base") ?? node.child("this"), node.child("argument_list")?.children),
    ...form.forEach(
      "if_statement conditional_expression",
      form.ofFields("if", "condition", "consequence", "alternative"),
    ),
    foreach_statement: form.ofFields("loop", "body", "left", "right"),
    return_statement: (node, read) => read.op("return", node, operandsOf(node)),
  },
  builtins: {
    "System.String.Format": "format",
    "System.Uri.EscapeDataString": "identity",
    "System.Threading.Tasks.Task.FromResult": "identity",
  },
};

function parametersOf(list: SyntaxNode | undefined, read: ProgramReader): Op[] {
  return parametersIn(list).map(({ node, nameNode, isVariadic }) => {
    const role = isVariadic ? "*" : hasModifier(node, "this") ? "self" : "";
    const name = read.op("name", nameNode, [], wordOf(nameNode).text);
    return read.op("parameter", node, [name, operandAfter(node, "=")], role);
  });
}

/** It keeps its parameters for the members of the type, and passes some to the base class. */
function primaryConstructor(node: SyntaxNode, list: SyntaxNode, read: ProgramReader): Part {
  const parameters = parametersOf(list, read);
  const kept = parameters.map(({ children: [name] }) =>
    read.assign(list, "=", read.op("member", list, [read.op("self", list)], name?.text), name),
  );
  const bases = node.child("base_list");
  const args = (bases?.child("primary_constructor_base_type") ?? bases)?.child("argument_list");
  const base = args && read.call(args, read.op("self", args, [], "super"), args.children);
  return read.function(list, parameters, list, read.op("block", list, [...kept, base]));
}
