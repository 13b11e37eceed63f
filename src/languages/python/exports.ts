/** What `from module import *` takes from a module that has an `__all__`. */
import { declared, type Expression, first, invoke, member, record, signature } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import type { FactsBuilder } from "../../syntax/facts/facts-builder.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";

/** A function of the module that gives the listed names. Unlike a plain member, a call is unknown where there is none. */
const LISTED = "<listed names>";

export function starredNamesOf(module: Expression): Expression {
  return first(invoke(module, LISTED), module);
}

/** Nothing when the module has no `__all__`, or computes it. */
export function listedNamesOf(file: Declaration): string[] | undefined {
  const listing = file.aliases?.find(({ name }) => name === LISTED)?.value;
  const listed = listing?.kind === "signature" ? listing.value : undefined;
  return listed?.kind === "record" ? listed.members.map(({ name }) => name) : undefined;
}

/** A list that is computed in any part restricts nothing. */
export function declareListedNames(facts: FactsBuilder, root: SyntaxNode): void {
  const additions = mentionsOfAll(root).map((mention) => stringsIn(addedTo(mention)));
  if (additions.length === 0 || additions.includes(undefined)) return;
  const names = additions.flatMap((strings) => strings ?? []);
  const value = record(names.map((name) => ({ name, value: member(declared(facts.file), name) })));
  facts.alias(LISTED, signature({ parameters: [], value }), "outside");
}

function mentionsOfAll(node: SyntaxNode): SyntaxNode[] {
  if (!node.text.includes("__all__")) return [];
  return node.type === "identifier" ? [node] : node.children.flatMap(mentionsOfAll);
}

function addedTo({ parent, fieldName }: SyntaxNode): SyntaxNode | undefined {
  if (fieldName === "left") return parent?.field("right");
  const adds = /^(?:append|extend)$/.test(parent?.field("attribute")?.text ?? "");
  return adds ? parent?.parent?.field("arguments") : undefined;
}

function stringsIn(node: SyntaxNode | undefined): string[] | undefined {
  if (node?.type === "string") return [node.child("string_content")?.text ?? ""];
  if (!node || !/^(?:list|tuple|expression_list|argument_list|binary_operator)$/.test(node.type)) return undefined;
  const parts = node.children.map(stringsIn);
  return parts.includes(undefined) ? undefined : parts.flatMap((part) => part ?? []);
}
