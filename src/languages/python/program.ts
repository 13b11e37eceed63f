/** How Python is lowered to a program. */

import type { SyntaxNode } from "../../syntax/parse/node.ts";
import * as form from "../../syntax/program/forms.ts";
import type { Op } from "../../syntax/program/program.ts";
import type { Form, Part, ProgramReader, ProgramSyntax } from "../../syntax/program/reader.ts";

const callable: Form = (node, read) => {
  const definition = node.parent?.type === "decorated_definition" ? node.parent : node;
  const isStatic = definition.childrenOfType("decorator").some(({ text }) => text === "@staticmethod");
  const isMethod = definition.parent?.parent?.type === "class_definition" && !isStatic;
  const written = (node.field("parameters")?.children ?? []).filter(({ type }) => !type.endsWith("separator"));
  const parameters = written.map((each, at) => parameterOf(each, isMethod && at === 0, read));
  return read.function(node, parameters, node.field("body"));
};

const comprehension: Form = (node, read) => {
  const clauses = node.childrenOfType("for_in_clause");
  return clauses.reduceRight(
    (body: Op, clause, at) => {
      const inner = at < clauses.length - 1 ? read.op("spread", node, [body]) : body;
      return read.op("loop", node, [inner, clause.field("left"), clause.field("right")]);
    },
    read.part(node.field("body")),
  );
};

const subscript: Form = (node, read) => {
  const [of, ...keys] =
    node.type === "generic_type" ? [node.children[0], ...(node.children[1]?.children ?? [])] : node.children;
  // What follows the type in `Annotated` is there to be read as values.
  return of?.text.endsWith("Annotated") ? read.op("collection", node, keys) : read.op("index", node, [of, keys[0]]);
};

export const PROGRAM: ProgramSyntax = {
  forms: {
    string: form.string,
    concatenated_string: form.ofChildren("interpolation"),
    ...form.forEach("true false integer", form.constant),
    none: form.nil,
    identifier: form.name,
    ...form.forEach(
      "list tuple set dictionary expression_list pattern_list tuple_pattern list_pattern",
      form.collection,
    ),
    ...form.forEach("list_splat dictionary_splat list_splat_pattern", form.spread),
    pair: (node, read) => read.entry(node, node.field("key"), node.field("value")),
    keyword_argument: (node, read) => read.entry(node, node.field("name")?.text, node.field("value")),
    // `|` and `&` combine dictionaries, permissions or types. Either operand stands for the result.
    binary_operator: (node, read) =>
      node.has("|") || node.has("&") ? read.op("if", node, [undefined, ...node.children]) : read.operation(node),
    ...form.forEach("boolean_operator not_operator comparison_operator", form.operation),
    ...form.forEach("parenthesized_expression await expression_statement type as_pattern_target", form.firstChild),
    ...form.forEach("import_statement import_from_statement decorator", form.ignored),
    ...form.forEach("function_definition lambda", callable),
    decorated_definition: form.field("definition"),
    ...form.forEach("class_definition else_clause", form.field("body")),
    ...form.forEach("module block", form.sequence),
    ...form.forEach("assignment augmented_assignment", (node, read) => {
      const right = node.field("right");
      return right && read.assign(node, node.has("+=") ? "+=" : "let", node.field("left"), right);
    }),
    type_alias_statement: (node, read) => read.assign(node, "let", node.field("left"), node.field("right")),
    named_expression: (node, read) => read.assign(node, "let", node.field("name"), node.field("value")),
    as_pattern: (node, read) => read.assign(node, "let", node.field("alias"), node.children[0]),
    attribute: form.member("object", "attribute"),
    ...form.forEach("subscript generic_type", subscript),
    call: (node, read) => {
      const args = node.field("arguments");
      if (node.field("function")?.text === "super") return read.op("self", node, [], "super");
      const isDelegation = node.field("function")?.text.match(/^super\([\w, ]*\)\.__init__$/);
      const callee = isDelegation ? read.op("self", node, [], "super") : node.field("function");
      return read.call(node, callee, args?.type === "argument_list" ? args.children : [args]);
    },
    if_statement: form.clauses("consequence"),
    conditional_expression: (node, read) =>
      read.op(
        "if",
        node,
        [1, 0, 2].map((at) => node.children[at]),
      ),
    for_statement: form.ofFields("loop", "body", "left", "right"),
    ...form.forEach(
      "list_comprehension set_comprehension dictionary_comprehension generator_expression",
      comprehension,
    ),
    // A fixture or a context manager gives what it yields.
    ...form.forEach("return_statement", form.returning),
    yield: (node, read) => read.op("if", node, [undefined, form.returning(node, read)]),
  },
  builtins: {
    "builtins.str": "identity",
    "builtins.list": "identity",
    "builtins.tuple": "identity",
    "builtins.sorted": "identity",
    "builtins.dict": "merge",
    "os.getenv": "setting",
    "os.environ.get": "setting",
    "os.path.join": "joinPath",
    "posixpath.join": "joinPath",
    "urllib.parse.urljoin": "joinPath",
    "urllib.parse.quote": "identity",
  },
};

function parameterOf(node: SyntaxNode, isReceiver: boolean, read: ProgramReader): Part {
  const target = node.field("name") ?? (node.type === "typed_parameter" ? node.children[0] : node);
  const stars = /^\*+/.exec(target?.text ?? "")?.[0];
  const parts = [stars ? target?.children[0] : target, node.field("value"), node.field("type")];
  return read.op("parameter", node, parts, isReceiver ? "self" : stars);
}
