import { hostedBy } from "../embedding.ts";
import type { Language, ParserInput } from "../language.ts";
import { typescript } from "../typescript/index.ts";
import type { TypeScriptHooks } from "../typescript/walk.ts";

/** An interpolation, a bound attribute, a block, or a custom element. */
const BINDING = /\{\{\s*[\w('"!]|\s(?:[[(]{1,2}[\w.@-]+[\])]{1,2}|\*\w+)=|@(?:if|for|switch) ?\(|<[a-z]\w*-\w/;
/** A whole page, or a template of Go's. */
const NO_COMPONENT = /<!doctype|<html[\s>]|\{\{-?\s*(?:\.|(?:define|template|range) )/i;

/** The markup of a component that lies in a file of its own. The component's framework reads it. */
export const html: Language<ParserInput, TypeScriptHooks> = {
  ...hostedBy(typescript),
  name: "html",
  extensions: [],
  shared: { extensions: [".html"], recognises: (text) => !NO_COMPONENT.test(text) && BINDING.test(text) },
  prepare: (text) => ({ grammar: asOneNode, text }),
  loadProgramSyntax: undefined,
  loadExtractor: async () => (root, facts, _, hooks) => {
    for (const hook of hooks) hook.visitMarkupFile?.(facts, root);
  },
};

async function asOneNode(text: string) {
  const { draft, sourceOf, treeOf } = await import("../markup/tree.ts");
  return treeOf(sourceOf(text), draft("markup", { start: 0, end: text.length }));
}
