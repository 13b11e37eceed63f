/** Offers to templates the functions that a module gives to its `register`, which is the name that Django looks for. */
import { REGISTRY, registeredName } from "../../languages/jinja/modules.ts";
import type { PythonHooks } from "../../languages/python/walk.ts";
import { type RecordMember, record } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

const REGISTRAR = /^register\.(filter|tag|simple_tag|simple_block_tag|inclusion_tag)$/;

export const hooks: PythonHooks = {
  afterModule({ facts, module }, root) {
    if (!module.members.has("register")) return;
    const members = root.children.flatMap((statement) => registrationsIn(facts, statement));
    if (members.length > 0)
      facts.declare({ kind: "variable", name: REGISTRY, node: root, hidden: true }).value = record(members);
  },
};

function registrationsIn(facts: FactsBuilder, statement: SyntaxNode): RecordMember[] {
  if (statement.type === "expression_statement") return registration(facts, statement.children[0], undefined);
  const decorated = statement.field("definition")?.field("name");
  return statement.childrenOfType("decorator").flatMap(({ children }) => registration(facts, children[0], decorated));
}

/** `register.filter`, `register.filter("name", f)` or `register.inclusion_tag("a.html")(f)`. */
function registration(
  facts: FactsBuilder,
  node: SyntaxNode | undefined,
  given: SyntaxNode | undefined,
): RecordMember[] {
  const callee = node?.type === "call" ? node.field("function") : node;
  const args = node?.field("arguments")?.children ?? [];
  if (callee?.type === "call") return registration(facts, callee, args[0]);
  const registrar = REGISTRAR.exec(callee?.text ?? "")?.[1];
  const code = given ?? args.findLast(({ type }) => type === "identifier");
  if (!registrar || code?.type !== "identifier") return [];
  const keyword = args.find((argument) => argument.field("name")?.text === "name")?.field("value");
  const written = keyword ?? (registrar === "filter" || registrar === "tag" ? args[0] : undefined);
  const name = written?.child("string_content")?.text ?? code.text;
  return [{ name: registeredName(registrar === "filter" ? "filter" : "tag", name), value: facts.silentName(code) }];
}
