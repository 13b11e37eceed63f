/** How Rust is lowered to a program. A reference, a future, an `Ok` and a `Some` are read as what they hold. */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import * as form from "../../syntax/program/forms.ts";
import type { Op } from "../../syntax/program/program.ts";
import type { Form, Part, ProgramReader, ProgramSyntax } from "../../syntax/program/reader.ts";
import { MACRO_MARK } from "./macro-rewrite.ts";

const WRAPPERS = /^(?:Some|Ok|(?:Box|Arc|Rc)::new|String::from)$/;
const SAME_VALUE = new Set(["clone", "to_owned", "as_ref", "as_str", "as_deref"]);
const UNWRAPPERS = new Set(["unwrap", "expect"]);
const PLACEHOLDER = /(\{\{|\}\}|\{[^{}]*\})/;
/** No variable can have this name. */
const SUBJECT = "<subject>";

const callable: Form = (node, read) => {
  const written = node.field("parameters")?.parts.filter(({ isNamed, type }) => isNamed || type === "_") ?? [];
  const parameters = written
    .filter(({ type }) => !/^(?:self_parameter|attribute_item)$|comment$/.test(type))
    .map((each) => (each.type === "parameter" ? each.field("pattern") : each))
    .filter((pattern) => pattern?.type !== "self");
  return read.function(node, parameters, node.field("body"));
};

const call: Form = (node, read) => {
  const written = node.field("function");
  const callee = written?.type === "generic_function" ? written.field("function") : written;
  const args = operandsOf(node.field("arguments"));
  if (callee?.type === "field_expression") {
    const method = callee.field("field")?.text ?? "";
    if (SAME_VALUE.has(method) && args.length === 0) return read.part(callee.field("value"));
    if (UNWRAPPERS.has(method)) return unwrapped(callee.field("value"), read);
  } else if (callee?.type.endsWith("identifier")) {
    const name = (callee.field("name") ?? callee).text;
    if (name.endsWith(MACRO_MARK)) return macro(node, name.slice(0, -1), args, read);
    if (WRAPPERS.test(callee.text)) return read.part(args[0]);
  }
  return read.call(node, callee, args);
};

const match: Form = (node, read) => {
  const subject = (): Op => read.op("name", node, [], SUBJECT);
  const arms = operandsOf(node.field("body")).map((arm) => {
    const bound = read.assign(arm, "let", arm.field("pattern")?.children[0], subject());
    return read.op("block", arm, [bound, arm.field("value")], "scope");
  });
  // Halving keeps a long `match` shallow.
  const anyOf = (all: readonly Op[], half = all.length >> 1): Part =>
    half === 0 ? all[0] : read.op("if", node, [undefined, anyOf(all.slice(0, half)), anyOf(all.slice(half))]);
  return read.op("block", node, [read.assign(node, "let", subject(), node.field("value")), anyOf(arms)], "scope");
};

const field: Form = (node, read) => {
  const name = node.field("field") ?? node.field("name") ?? node.child("identifier");
  return name && read.entry(node, name.text, node.field("value") ?? node.field("pattern") ?? read.name(name));
};

export const PROGRAM: ProgramSyntax = {
  forms: {
    ...form.forEach("string_literal raw_string_literal char_literal", form.string),
    ...form.forEach("boolean_literal integer_literal", form.constant),
    identifier: (node, read) => (node.text === "None" ? form.nil : form.name)(node, read),
    self: form.self,
    // Only the linker knows what a path leads to.
    scoped_identifier: (node, read) => read.member(node, undefined, node.field("name")),
    generic_function: form.field("function"),
    ...form.forEach("array_expression tuple_expression", (node, read) => read.op("collection", node, operandsOf(node))),
    ...form.forEach("tuple_pattern slice_pattern", (node, read) => read.op("collection", node, positionsOf(node))),
    struct_expression: (node, read) => read.op("collection", node, operandsOf(node.field("body")), "struct"),
    struct_pattern: (node, read) => read.op("collection", node, node.childrenOfType("field_pattern")),
    tuple_struct_pattern(node, read) {
      const [, ...inner] = node.children;
      if (WRAPPERS.test(node.field("type")?.text ?? "")) return read.part(inner[0]);
      const fields = inner.map((pattern, at) => read.entry(pattern, String(at), pattern));
      return read.op("collection", node, fields);
    },
    ...form.forEach("field_initializer shorthand_field_initializer field_pattern", field),
    base_field_initializer: form.spread,
    binary_expression: form.operation,
    unary_expression: (node, read) => (node.has("*") ? form.lastChild : form.operation)(node, read),
    ...form.forEach(
      "parenthesized_expression reference_expression expression_statement else_clause unsafe_block async_block const_block mut_pattern ref_pattern reference_pattern",
      form.lastChild,
    ),
    ...form.forEach("await_expression try_expression", (node, read) => unwrapped(node.children[0], read)),
    ...form.forEach(
      "use_declaration extern_crate_declaration attribute_item inner_attribute_item macro_definition token_tree struct_item enum_item union_item type_item",
      form.ignored,
    ),
    ...form.forEach("function_item closure_expression", callable),
    ...form.forEach("mod_item impl_item trait_item foreign_mod_item", form.field("body")),
    source_file: form.sequence,
    ...form.forEach("block declaration_list", form.scope),
    let_declaration: (node, read) => read.assign(node, "let", node.field("pattern"), node.field("value")),
    let_condition: (node, read) =>
      read.other(node, [read.assign(node, "let", node.field("pattern"), node.field("value"))]),
    ...form.forEach("const_item static_item", (node, read) =>
      read.assign(node, "let", node.field("name"), node.field("value")),
    ),
    assignment_expression: (node, read) => read.assign(node, "=", node.field("left"), node.field("right")),
    field_expression(node, read) {
      const [value, name] = [node.field("value"), node.field("field")];
      return name?.type === "integer_literal" ? read.op("index", node, [value, name]) : read.member(node, value, name);
    },
    index_expression: form.ofChildren("index"),
    call_expression: call,
    if_expression: (node, read) =>
      read.op("block", node, [form.ofFields("if", "condition", "consequence", "alternative")(node, read)], "scope"),
    match_expression: match,
    for_expression: form.ofFields("loop", "body", "pattern", "value"),
    return_expression: form.returning,
  },
  builtins: {},
};

/** It takes the type of the whole, which the reader fills in. */
function unwrapped(inner: SyntaxNode | undefined, read: ProgramReader): Op {
  return { ...read.part(inner), expression: undefined };
}

function macro(node: SyntaxNode, name: string, args: readonly SyntaxNode[], read: ProgramReader): Op {
  if (name === "vec") return read.op("collection", node, args);
  if (name === "concat") return read.op("interpolation", node, args);
  const template = name === "format" ? read.part(args[0]) : undefined;
  if (template?.kind !== "text") return read.call(node, undefined, args);
  const rest = args.slice(1);
  let next = 0;
  const parts = template.text.split(PLACEHOLDER).map((piece, at): Part => {
    if (at % 2 === 0 || piece === "{{" || piece === "}}") return read.op("text", node, [], at % 2 ? piece[0] : piece);
    const [key = ""] = piece.slice(1, -1).split(":");
    if (/^\d*$/.test(key)) return rest[key === "" ? next++ : Number(key)];
    const named = rest.find((arg) => arg.type === "assignment_expression" && arg.field("left")?.text === key);
    return named?.field("right") ?? read.op("name", node, [], key);
  });
  return read.op("interpolation", node, parts);
}

function operandsOf(list: SyntaxNode | undefined): SyntaxNode[] {
  return list?.children.filter(({ type }) => type !== "attribute_item") ?? [];
}

/** Those after a `..` count from the end, so they are left out. */
function positionsOf({ parts }: SyntaxNode): SyntaxNode[] {
  const all = parts.filter(({ isNamed, type }) => (isNamed && !type.endsWith("comment")) || type === "_");
  const end = all.findIndex(({ type }) => type === "remaining_field_pattern");
  return end < 0 ? all : all.slice(0, end);
}
