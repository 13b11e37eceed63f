/** The top of a Java file: its package, imports and module declaration. */
import { global, member } from "../../syntax/facts/expressions.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { ParserInput } from "../language.ts";
import { visitAnnotations } from "./annotations.ts";
import { visitMember } from "./declarations.ts";
import { dottedName, visitType } from "./types.ts";
import type { JavaHooks } from "./walk.ts";

export function visitFile(
  root: SyntaxNode,
  facts: FactsBuilder,
  source: ParserInput,
  hooks: readonly JavaHooks[],
): void {
  for (const node of root.children) {
    switch (node.type) {
      case "package_declaration":
        visitAnnotations(node, facts);
        facts.packageName = nameIn(node);
        break;
      case "import_declaration":
        visitImport(node, facts);
        break;
      case "module_declaration":
        visitModule(node, facts);
        break;
      case "ERROR":
        visitFile(node, facts, source, hooks);
        break;
      default:
        visitMember(node, { facts, hooks });
    }
  }
}

function visitImport(node: SyntaxNode, facts: FactsBuilder): void {
  const path = nameIn(node);
  if (!path) return;
  const dot = path.lastIndexOf(".");
  const name = path.slice(dot + 1);
  const isStaticMember = node.has("static") && !node.has("asterisk") && dot > 0;
  const target = global(isStaticMember ? path.slice(0, dot) : path);
  facts.import(target, node);
  if (node.has("asterisk")) facts.wildcard(target, "inside");
  else facts.alias(name, isStaticMember ? member(target, name) : target, "inside");
}

/** Services and their providers are the only types that a module declaration names. */
function visitModule(node: SyntaxNode, facts: FactsBuilder): void {
  for (const directive of node.field("body")?.children ?? []) {
    if (directive.type !== "uses_module_directive" && directive.type !== "provides_module_directive") continue;
    for (const type of directive.children) visitType(type, facts);
  }
}

function nameIn(node: SyntaxNode): string | undefined {
  const name = node.child("scoped_identifier") ?? node.child("identifier");
  return name && dottedName(name);
}
