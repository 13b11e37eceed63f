/** How Go is lowered to a program. A pointer is read as what it points to. */
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import * as form from "../../syntax/program/forms.ts";
import type { Op } from "../../syntax/program/program.ts";
import type { Form, Part, ProgramReader, ProgramSyntax } from "../../syntax/program/reader.ts";
import { LIST_TYPES } from "./containers.ts";
import { fieldsOf } from "./types.ts";

const FUNCTIONS = ["function_declaration", "method_declaration", "func_literal"];
const HTTP_METHOD = /^http\.Method(Get|Head|Post|Put|Patch|Delete|Connect|Options|Trace)$/;

const callable: Form = (node, read) => {
  const receiver = namesIn(node.field("receiver")).map((name) => read.op("parameter", name, [name], "self"));
  const parameters = (node.field("parameters")?.children ?? []).flatMap((group) => {
    const names = group.fields("name");
    const mark = group.type === "variadic_parameter_declaration" ? "*" : "";
    const type = read.op("text", group, [], group.field("type")?.text);
    return (names.length > 0 ? names : [undefined]).map((name) =>
      read.op("parameter", group, [name, undefined, type], mark),
    );
  });
  return read.function(node, [...receiver, ...parameters], node.field("body"));
};

const assignment: Form = (node, read) => {
  const operator = node.has(":=") ? "let" : node.has("+=") ? "+=" : "=";
  const values = node.field("right")?.children ?? [];
  const isPlain = operator !== "=" || node.has("=");
  return assigned(node, read, operator, node.field("left")?.children ?? [], isPlain ? values : []);
};

const variable: Form = (node, read) => {
  const names = node.fields("name").filter(({ isNamed }) => isNamed);
  const values = node.field("value")?.children;
  if (!values && node.field("type")?.type === "slice_type" && names.length === 1)
    return read.assign(node, "let", names[0], read.op("collection", node));
  return assigned(node, read, "let", names, values ?? []);
};

const call: Form = (node, read) => {
  const callee = node.field("function");
  const args = node.field("arguments")?.children ?? [];
  if (callee?.text === "make" && LIST_TYPES.has(args[0]?.type ?? "")) return read.op("collection", node);
  // In `f[T](x)` the brackets hold a type more often than a key, unless that is a literal.
  const isGeneric = callee?.type === "index_expression" && !callee.field("index")?.type.endsWith("literal");
  return read.call(node, isGeneric ? callee.field("operand") : callee, args);
};

const loop: Form = (node, read) => {
  const range = node.child("range_clause");
  if (!range) return undefined;
  const targets = read.op("collection", range, range.field("left")?.children);
  return read.op("loop", node, [node.field("body"), targets, range.field("right")], "pairs");
};

const returning: Form = (node, read) => {
  const values = node.children[0]?.children ?? namedResultsAround(node).map((name) => read.op("name", node, [], name));
  const [first, last] = [node.children[0]?.children[0]?.text, node.children[0]?.children.at(-1)?.text];
  // The empty value beside an error is none that the caller goes on with.
  const hasFailed = values.length > 1 && (first === '""' || first === "nil") && last !== "nil";
  return hasFailed ? undefined : read.op("return", node, values);
};

export const PROGRAM: ProgramSyntax = {
  forms: {
    ...form.forEach("interpreted_string_literal raw_string_literal", form.string),
    ...form.forEach("true false int_literal", form.constant),
    nil: form.nil,
    identifier: form.name,
    composite_literal: (node, read) => literal(node, node.field("type"), read),
    literal_value: (node, read) => literal(node, undefined, read),
    variadic_argument: form.spread,
    binary_expression: form.operation,
    unary_expression: (node, read) =>
      node.has("&") || node.has("*") ? read.part(node.field("operand")) : read.operation(node),
    ...form.forEach("parenthesized_expression expression_statement literal_element", form.firstChild),
    ...form.forEach("go_statement defer_statement labeled_statement", form.lastChild),
    type_conversion_expression: form.field("operand"),
    ...form.forEach("package_clause import_declaration type_spec type_alias", form.ignored),
    ...form.forEach(FUNCTIONS.join(" "), callable),
    ...form.forEach(
      "source_file statement_list type_declaration var_declaration var_spec_list const_declaration",
      form.sequence,
    ),
    block: form.scope,
    ...form.forEach("var_spec const_spec", variable),
    ...form.forEach("short_var_declaration assignment_statement", assignment),
    selector_expression(node, read) {
      const method = node.end - node.start < 20 ? HTTP_METHOD.exec(node.text)?.[1] : undefined;
      if (method) return read.op("text", node, [], method.toUpperCase());
      return read.member(node, node.field("operand"), node.field("field"));
    },
    index_expression: form.ofFields("index", "operand", "index"),
    call_expression: call,
    if_statement(node, read) {
      const choice = form.ofFields("if", "condition", "consequence", "alternative")(node, read);
      return node.field("initializer") ? read.op("block", node, [node.field("initializer"), choice], "scope") : choice;
    },
    ...form.forEach("expression_case type_case communication_case default_case", (node, read) =>
      read.op("if", node, [undefined, form.scope(node, read), undefined]),
    ),
    for_statement: loop,
    return_statement: returning,
  },
  builtins: {
    "builtin.append": "append",
    "builtin.string": "identity",
    "fmt.Sprintf": "format",
    "net/url.JoinPath": "joinPath",
    "net/url.PathEscape": "identity",
    "net/url.QueryEscape": "identity",
    "path.Join": "joinPath",
    "strconv.Itoa": "identity",
    ...Object.fromEntries(
      "Join Replace ReplaceAll ToLower ToUpper Trim TrimLeft TrimPrefix TrimRight TrimSpace TrimSuffix"
        .split(" ")
        .map((name) => [`strings.${name}`, "method"]),
    ),
  },
};

/** One call gives all the values. A map look-up, an assertion or a receive adds only a flag. */
function assigned(
  node: SyntaxNode,
  read: ProgramReader,
  operator: "let" | "=" | "+=",
  targets: readonly SyntaxNode[],
  values: readonly SyntaxNode[],
): Op {
  if (targets.length === 1) return read.assign(node, operator, targets[0], values[0]);
  const isCall = values.length === 1 && values[0]?.type === "call_expression";
  const all = isCall
    ? values[0]
    : read.op(
        "collection",
        node,
        targets.map((_, at) => values[at]),
      );
  return read.assign(node, operator, read.op("collection", node, targets), all);
}

/** `type` is missing where a nested literal leaves it out and only the linker knows it. */
function literal(node: SyntaxNode, type: SyntaxNode | undefined, read: ProgramReader): Op {
  const isList = LIST_TYPES.has(type?.type ?? "");
  const elementType = isList ? (type?.field("element") ?? type?.field("value")) : undefined;
  const fields = type?.type === "struct_type" ? fieldsOf(type).flatMap((field) => field.fields("name")) : undefined;
  const partOf = (element: SyntaxNode | undefined): Part => {
    const nested = element?.child("literal_value");
    const isUnnamed = elementType?.type === "struct_type" || LIST_TYPES.has(elementType?.type ?? "");
    return nested && isUnnamed ? literal(nested, elementType, read) : element;
  };
  const entries = (node.field("body") ?? node).children.map((entry, at) => {
    const key = entry.field("key");
    const name = (isList ? undefined : key?.child("identifier")) ?? (key ? undefined : fields?.[at]);
    return key || name
      ? read.entry(entry, name?.text ?? key, partOf(key ? entry.field("value") : entry))
      : partOf(entry);
  });
  return read.op("collection", node, entries, isList || fields ? "" : "struct");
}

function namedResultsAround(node: SyntaxNode): string[] {
  let outer = node.parent;
  while (outer && !FUNCTIONS.includes(outer.type)) outer = outer.parent;
  return namesIn(outer?.field("result")).map(({ text }) => text);
}

function namesIn(list: SyntaxNode | undefined): SyntaxNode[] {
  return list?.type === "parameter_list" ? list.children.flatMap((group) => group.fields("name")) : [];
}
