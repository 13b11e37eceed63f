/** How Ruby is lowered to a program. */
import { derived } from "../../base/derived.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import * as form from "../../syntax/program/forms.ts";
import type { Op } from "../../syntax/program/program.ts";
import type { Form, Part, ProgramReader, ProgramSyntax } from "../../syntax/program/reader.ts";
import { argumentsOf } from "./walk.ts";

/** A block is passed as the argument of this name. */
export const BLOCK = "&";

const SCOPES = new Set(["method", "singleton_method", "class", "module", "singleton_class"]);
const BINDERS = /parameters$|_assignment(?:_list)?$|^(?:destructured_parameter|exception_variable)$|_pattern$/;
const GATHERERS: Readonly<Record<string, string>> = { splat_parameter: "*", hash_splat_parameter: "**" };
const CLOSURE_MAKERS = new Set(["lambda", "proc"]);

/** The names that a method or a body binds. Any other bare name is a call. */
const localsOf = derived((scope: SyntaxNode) => {
  const names = new Set<string>();
  const nodes = [scope];
  for (const node of nodes) {
    if (node.type === "identifier" && isBound(node)) names.add(node.text);
    for (const child of node.children) if (!SCOPES.has(child.type)) nodes.push(child);
  }
  return names;
});

const identifier: Form = (node, read) => {
  let scope = node;
  while (scope.parent && !SCOPES.has(scope.type)) scope = scope.parent;
  return localsOf(scope).has(node.text) ? read.name(node) : read.call(node, read.name(node));
};

const call: Form = (node, read) => {
  const [receiver, method, block] = [node.field("receiver"), node.field("method"), node.field("block")];
  if (block && !receiver && CLOSURE_MAKERS.has(method?.text ?? "")) return read.part(block);
  const args = [...argumentsOf(node), ...(block ? [read.entry(block, BLOCK, block)] : [])];
  if (!receiver) return read.call(node, method && read.name(method), args);
  if (!method || method.text === "call" || method.text === "new") return read.call(node, receiver, args);
  return read.call(node, read.member(node, receiver, method), args);
};

const method: Form = (node, read) => {
  const written = node.field("parameters")?.children ?? [];
  const blockName = written.find(({ type }) => type === "block_parameter")?.field("name");
  const body = node.field("body");
  const named = blockName && read.assign(node, "let", read.name(blockName), read.name(node, BLOCK));
  const parameters = [read.name(node, BLOCK), ...parametersOf(written, read)];
  return read.function(node, parameters, body, read.op("block", node, [named, body]));
};

const closure: Form = (node, read) => {
  const written = node.field("parameters")?.children ?? [];
  const body = (node.type === "lambda" ? node.field("body") : node)?.field("body");
  const [head, ...rest] = written;
  if (node.type === "lambda" || rest.length === 0 || written.some(({ type }) => type !== "identifier"))
    return read.function(node, parametersOf(written, read), body);
  // A block that takes several values takes a single array apart.
  const given = read.op("collection", node, [read.op("spread", node, [head]), ...rest]);
  const unpacked = read.assign(node, "let", read.op("collection", node, written), given);
  return read.function(node, written, body, read.op("block", node, [unpacked, body]));
};

const assignment: Form = (node, read) => {
  const [left, right] = [node.field("left"), node.field("right")];
  const target = left?.type === "call" ? read.member(left, left.field("receiver"), left.field("method")) : left;
  const operator = left?.type.endsWith("_variable") ? "=" : "let";
  if (node.type === "assignment") return read.assign(node, operator, target, right);
  if (node.has("+=")) return read.assign(node, "+=", target, right);
  return read.assign(
    node,
    operator,
    target,
    node.has("||=") ? read.op("operation", node, [target, right], "||") : read.other(node, [right]),
  );
};

const conditional: Form = (node, read) => {
  const ways = [node.field("consequence") ?? node.field("body"), node.field("alternative")];
  return read.op("if", node, [node.field("condition"), ...(node.type.startsWith("unless") ? ways.reverse() : ways)]);
};

/** The clauses that rescue go first, so that the value is that of the last statement. */
const body: Form = (node, read) => {
  const isAside = ({ type }: SyntaxNode): boolean => /^(?:rescue|ensure|heredoc_body)$/.test(type);
  return read.op("block", node, [...node.children.filter(isAside), ...node.children.filter((each) => !isAside(each))]);
};

export const PROGRAM: ProgramSyntax = {
  forms: {
    ...form.forEach("string bare_string", form.string),
    ...form.forEach("simple_symbol delimited_symbol bare_symbol", (node, read) => {
      const op = read.string(node);
      return op.kind === "text" ? { ...op, children: [read.part(undefined)] } : op;
    }),
    chained_string: form.ofChildren("interpolation"),
    interpolation: form.lastChild,
    ...form.forEach("true false integer", form.constant),
    nil: form.nil,
    self: form.self,
    identifier,
    ...form.forEach("constant instance_variable class_variable", form.name),
    scope_resolution: (node, read) => read.name(node),
    ...form.forEach(
      "array string_array symbol_array hash left_assignment_list right_assignment_list destructured_parameter destructured_left_assignment",
      form.collection,
    ),
    ...form.forEach("splat_argument hash_splat_argument rest_assignment", form.spread),
    block_argument: (node, read) => read.entry(node, BLOCK, node.children[0] ?? read.name(node, BLOCK)),
    pair(node, read) {
      const [key, value] = [node.field("key"), node.field("value")];
      return read.entry(
        node,
        key?.type === "hash_key_symbol" ? key.text : key,
        value ?? (key && identifier(key, read)),
      );
    },
    unary: (node, read) => (node.has("!") || node.has("not") ? read.operation(node) : undefined),
    binary: (node, read) =>
      node.has("<<")
        ? read.call(node, read.member(node, node.field("left"), node.field("operator")), [node.field("right")])
        : read.operation(node),
    element_reference: (node, read) => read.op("index", node, node.children),
    call,
    yield: (node, read) => read.call(node, read.name(node, BLOCK), node.children[0]?.children),
    ...form.forEach("method singleton_method", method),
    ...form.forEach("block do_block lambda", closure),
    ...form.forEach("class module", (node, read) => read.op("block", node, node.field("body")?.children, "class")),
    ...form.forEach("program body_statement block_body then else do begin parenthesized_statements", body),
    ...form.forEach("assignment operator_assignment", assignment),
    ...form.forEach("if unless elsif if_modifier unless_modifier conditional", conditional),
    case(node, read) {
      const arms = [...node.childrenOfType("when"), ...node.childrenOfType("else")].map((arm) => ({
        node: arm,
        tests: arm.fields("pattern").map(({ children }) => children[0]),
        body: arm.type === "else" ? arm : arm.field("body"),
      }));
      return form.cases(read, node.field("value"), arms);
    },
    for: (node, read) =>
      read.op("loop", node, [node.field("body"), node.field("pattern"), node.field("value")?.children[0]]),
    return: (node, read) => read.op("return", node, node.children[0]?.children),
    ...form.forEach("alias undef", form.ignored),
  },
  builtins: {
    "ENV.fetch": "setting",
    "File.join": "joinPath",
    "Kernel.Array": "identity",
    "Kernel.String": "identity",
    "Kernel.sprintf": "format",
  },
};

function isBound({ parent, fieldName }: SyntaxNode): boolean {
  if (fieldName === "left") return parent?.type.endsWith("assignment") === true;
  if (fieldName === "name") return parent?.type.endsWith("parameter") === true;
  return fieldName === "pattern" || (fieldName === undefined && BINDERS.test(parent?.type ?? ""));
}

function parametersOf(written: readonly SyntaxNode[], read: ProgramReader): Part[] {
  return written
    .filter(({ type }) => type !== "block_parameter")
    .map((node): Op => {
      const gathers = node.field("value")?.type === "hash" ? "**" : GATHERERS[node.type];
      return read.op("parameter", node, [node.field("name") ?? node, node.field("value")], gathers);
    });
}
