/** Lowers a `.proto` file. A message is a class, a service an interface, and an `rpc` one of its methods. */
import { type Expression, global, UNKNOWN } from "../../syntax/facts/expressions.ts";
import type { Declaration, DeclarationKind } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import { statementsIn } from "./parse.ts";

const KINDS = new Map<string, DeclarationKind>([
  ["message", "class"],
  ["service", "interface"],
  ["enum", "enum"],
]);
const SCALAR = /^(?:double|float|bool|string|bytes|(?:[su]?int|s?fixed)(?:32|64))$/;

export function extract(root: SyntaxNode, facts: FactsBuilder): void {
  facts.packageName = statementsIn(root, "package")[0]?.children[1]?.text;
  for (const statement of statementsIn(root, "import")) {
    const path = statement.child("string");
    if (path) facts.import(facts.module(path.text.slice(1, -1)), path);
  }
  visitBlock(facts, root);
}

function visitBlock(facts: FactsBuilder, block: SyntaxNode): void {
  for (const node of statementsIn(block)) {
    const [{ text: keyword = "" } = {}, nameNode] = node.children;
    const [kind, body] = [KINDS.get(keyword), node.child("block")];
    if (keyword === "option" || keyword === "reserved") continue;
    if (node.has("=")) declareField(facts, node);
    else if (nameNode?.type !== "identifier") continue;
    else if (keyword === "rpc") declareMethod(facts, node, nameNode);
    else if (keyword === "oneof") visitBlock(facts, node);
    else if (keyword === "extend") {
      typeOf(facts, nameNode);
      visitBlock(facts, node);
    } else if (kind && body)
      facts.within(facts.declare({ kind, name: nameNode.text, node, nameNode, body }), () => visitBlock(facts, node));
  }
}

/** Also a value of an enum, and a group, which declares a message too. */
function declareField(facts: FactsBuilder, node: SyntaxNode): void {
  const { current } = facts;
  const [nameNode, body] = [node.child("=")?.previous, node.child("block")];
  const before = nameNode?.previous;
  if (nameNode?.type !== "identifier" || (!before && current.kind !== "enum")) return;
  const kind = body ? "class" : current.kind === "file" ? "variable" : "field";
  const declaration: Declaration = facts.declare({ kind, name: nameNode.text, node, nameNode, body });
  if (body) facts.within(declaration, () => visitBlock(facts, node));
  // The keys of a map are scalars.
  else if (before) declaration.type = typeOf(facts, before.type === ">" ? before.previous : before);
}

function declareMethod(facts: FactsBuilder, node: SyntaxNode, nameNode: SyntaxNode): void {
  const method = facts.declare({ kind: "method", name: nameNode.text, node, nameNode, abstract: true });
  const [request, response] = facts.within(method, () =>
    node.childrenOfType(")").map(({ previous }) => typeOf(facts, previous)),
  );
  method.parameters = [{ name: "request", type: request }];
  method.type = response;
}

function typeOf(facts: FactsBuilder, node: SyntaxNode | undefined): Expression {
  if (node?.type !== "identifier" || SCALAR.test(node.text)) return UNKNOWN;
  const { line } = node;
  const [head = "", ...rest] = node.text.split(".");
  // A leading dot starts from the top of the packages.
  const root = head === "" ? global(rest.shift() ?? "") : facts.name({ text: head, line }, "type");
  return rest.reduce((of: Expression, text) => facts.member(of, { text, line }, "type"), root);
}
