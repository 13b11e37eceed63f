/** How Kotlin is lowered to a program. */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import * as form from "../../syntax/program/forms.ts";
import type { Op } from "../../syntax/program/program.ts";
import type { Form, Part, ProgramReader, ProgramSyntax } from "../../syntax/program/reader.ts";
import { partsOfString } from "../../syntax/program/strings.ts";
import { partsOfCall } from "./calls.ts";
import { isHead, isNegated, templateNameOf } from "./expressions.ts";
import { isVariadic, parametersIn } from "./parameters.ts";
import { childAfter, nameOf } from "./walk.ts";

const string: Form = (node, read) => {
  const { children } = node;
  const parts = children.some(templateNameOf) ? partsOfString(node) : undefined;
  if (!parts) return read.string(node);
  const pieces = parts.flatMap((part, at): Part[] => {
    if (typeof part !== "string") return [part.children[0]];
    const [own, next] = [children[at], children[at + 1]];
    const name = own && templateNameOf(own);
    const rest = read.op("text", node, [], next && templateNameOf(next) ? "" : part.slice(name?.length));
    return name ? [read.standingFor(own, read.op("name", node, [], name)), rest] : [rest];
  });
  return read.op("interpolation", node, pieces);
};

const callable: Form = (node, read) => {
  const parameters = parametersIn(node.child("function_value_parameters")).map((each) =>
    read.op("parameter", each.node, [each.node.child("identifier"), each.fallback], isVariadic(each) ? "*" : ""),
  );
  return read.function(node, parameters, node.child("function_body") ?? node.child("block"));
};

const lambda: Form = (node, read) => {
  const list = node.child("lambda_parameters");
  const parameters = node.has("->") ? (list?.children ?? []) : [read.op("name", node, [], "it")];
  const statements = node.children.filter((child) => child !== list);
  return read.function(node, parameters, undefined, read.op("block", node, statements));
};

const type: Form = (node, read) => {
  const parameters = node.child("primary_constructor")?.child("class_parameters")?.children ?? [];
  return read.op("block", node, [...parameters, node.child("class_body") ?? node.child("enum_class_body")]);
};

/** A getter that is one expression stands for the initial value. */
const property: Form = (node, read) => {
  const target = node.child("variable_declaration") ?? node.child("multi_variable_declaration");
  const [getter, setter] = [node.child("getter"), node.child("setter")].map((each) => each?.child("function_body"));
  const computed = getter?.has("=") ? getter : undefined;
  const value = childAfter(node, "=") ?? node.child("property_delegate") ?? computed;
  const accessors = [getter, setter].flatMap((body) => (body && body !== value ? read.function(body, [], body) : []));
  return read.op("block", node, [read.assign(node, "let", target, value), ...accessors]);
};

const call: Form = (node, read) => {
  const { target, args } = partsOfCall(node);
  return read.call(node, target, args);
};

const navigation: Form = (node, read) => {
  const name = node.parts.at(-1);
  const target = node.children.find((child) => child !== name);
  if (!target) return name && read.name(name, nameOf(name));
  // `A::class` and `A::class.java` stand for the class.
  const isClass = name?.text === "class" || (name?.text === "java" && target.parts.at(-1)?.text === "class");
  return isClass ? read.part(target) : { ...read.member(node, target, name), text: nameOf(name) };
};

export const PROGRAM: ProgramSyntax = {
  forms: {
    ...form.forEach("string_literal multiline_string_literal", string),
    number_literal: form.constant,
    identifier: (node, read) =>
      /^(?:true|false|null)$/.test(node.text) ? form.constant(node, read) : read.name(node, nameOf(node)),
    this_expression: form.self,
    super_expression: form.superclass,
    ...form.forEach("collection_literal multi_variable_declaration", form.collection),
    spread_expression: form.spread,
    binary_expression: form.operation,
    unary_expression: (node, read) =>
      node.has("!!") || isHead(node) ? read.part(node.field("argument")) : read.operation(node),
    as_expression: form.field("left"),
    ...form.forEach(
      "parenthesized_expression annotated_expression labeled_expression annotated_lambda function_body anonymous_initializer",
      form.lastChild,
    ),
    variable_declaration: (node, read) => read.part(node.child("identifier")),
    ...form.forEach("import package_header modifiers type_alias", form.ignored),
    ...form.forEach("function_declaration anonymous_function secondary_constructor", callable),
    lambda_literal: lambda,
    ...form.forEach("class_declaration object_declaration companion_object object_literal", type),
    ...form.forEach("source_file class_body enum_class_body", form.sequence),
    block: form.scope,
    property_declaration: property,
    class_parameter: (node, read) => read.assign(node, "let", node.child("identifier"), childAfter(node, "=")),
    assignment: (node, read) => read.assign(node, node.has("+=") ? "+=" : "=", node.field("left"), node.field("right")),
    ...form.forEach("navigation_expression callable_reference", negatedLast(navigation)),
    index_expression: negatedLast(form.ofChildren("index")),
    call_expression: negatedLast(call),
    infix_expression: (node, read) => {
      const [left, name, right] = node.children;
      return read.call(node, read.member(node, left, name), [right]);
    },
    value_argument: (node, read) =>
      node.has("=") ? read.entry(node, nameOf(node.children[0]), node.children.at(-1)) : form.lastChild(node, read),
    if_expression: (node, read) => {
      const [then, otherwise] = [childAfter(node, ")"), childAfter(node, "else")];
      return read.op("if", node, [node.field("condition"), then === otherwise ? undefined : then, otherwise]);
    },
    when_expression: (node, read) => read.op("block", node, [node.child("when_subject"), branchesOf(node, read)]),
    for_statement: (node, read) =>
      read.op("loop", node, [childAfter(node, ")"), childAfter(node, "("), childAfter(node, "in")]),
    return_expression: (node, read) =>
      read.op("return", node, [node.children.find(({ fieldName }) => fieldName !== "label")]),
  },
  builtins: {
    "kotlin.arrayOf": "list",
    "kotlin.collections.listOf": "list",
    "kotlin.collections.mutableListOf": "list",
    "kotlin.collections.setOf": "list",
  },
};

/** The grammar reads `!a.b()` as `(!a).b()`. */
function negatedLast(inner: Form): Form {
  return (node, read) => {
    const op = inner(node, read);
    return isNegated(node) && !isHead(node) ? read.op("operation", node, [op], "!") : op;
  };
}

/** Any branch may be taken. They are paired off, so that a long `when` does not nest deeply. */
function branchesOf(node: SyntaxNode, read: ProgramReader, entries = node.childrenOfType("when_entry")): Op {
  const [first] = entries;
  if (entries.length < 2) return read.part(first && childAfter(first, "->"));
  const halves = [entries.slice(0, entries.length >> 1), entries.slice(entries.length >> 1)];
  return read.op("if", node, [undefined, ...halves.map((half) => branchesOf(node, read, half))]);
}
