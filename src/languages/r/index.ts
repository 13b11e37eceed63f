import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { outlined } from "../outline/language.ts";
import { resolveScript } from "../outline/scripts.ts";
import { holds, selectAll } from "../outline/select.ts";
import type { DeclarationRule } from "../outline/table.ts";

const FIRST_STRING = "arguments 0 string content";
const assigned = (node: SyntaxNode) =>
  holds(node, "<-|=")
    ? selectAll(node, "lhs content, lhs").filter(({ type }) => /^(identifier|string_content)$/.test(type))
    : [];
const made = (kind: DeclarationRule["kind"], by: RegExp): DeclarationRule => ({
  kind,
  where: ["function", by],
  name: FIRST_STRING,
  body: "arguments",
  isUnscoped: true,
});

export const r = outlined({
  name: "r",
  extensions: [".R", ".r"],
  notation: { lineComment: "#", emptyBlock: " {}" },
  declarations: {
    binary_operator: [
      { kind: "function", where: "function_definition", name: assigned, body: "rhs body" },
      {
        kind: "function",
        where: (node) => holds(node, "function_definition") && holds(node, "<-|<<-|="),
        name: "lhs rhs",
        body: "rhs body",
        isUnscoped: true,
      },
      {
        kind: "class",
        where: ["rhs function", /(^|::)(R6Class|setRefClass|setClass|new_class)$/],
        name: assigned,
        body: "rhs arguments",
      },
      { kind: "variable", name: assigned },
    ],
    argument: {
      kind: "function",
      where: (node) => node.has("function_definition") && holds(node, [".. .. function", /^list$/]),
      body: "value body",
      isUnscoped: true,
    },
    call: [
      {
        ...made("class", /^set(Ref)?Class$/),
        where: (node) => node.fieldName !== "rhs" && holds(node, ["function", /^set(Ref)?Class$/]),
      },
      made("function", /^set(Generic|Method)$/),
      { ...made("function", /^test_that$/), test: "named" },
    ],
  },
  names: { identifier: "value" },
  spell: (text) => text.replaceAll("`", ""),
  members: { extract_operator: ["lhs", "rhs"], namespace_operator: ["none", "rhs"] },
  calls: { call: { callee: "function" }, binary_operator: { where: ["operator", /^%/], callee: "operator" } },
  scopes: { function_definition: "parameters * name" },
  locals: {
    binary_operator: (node) =>
      node.has("->") ? node.childrenOfType("identifier").filter(({ fieldName }) => fieldName === "rhs") : [],
  },
  loopVariables: { for_statement: "variable" },
  // A formula's names are columns of a table.
  opaque: { "binary_operator|unary_operator": "~" },
  otherNamesOf: ({ name }) => (name.endsWith("<-") ? [name.slice(0, -2)] : []),
  labels: { argument: "name", namespace_operator: "lhs" },
  imports: {
    call: (node) =>
      (holds(node, ["function", /^source$/]) ? selectAll(node, FIRST_STRING) : []).map(({ text }) => ({
        module: text,
        as: "*",
        isExported: true,
      })),
  },
  rules: { resolveModule: resolveScript },
});
