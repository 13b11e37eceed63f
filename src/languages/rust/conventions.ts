import type { Outline } from "../../syntax/facts/facts.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { CommentBlock, Conventions } from "../conventions.ts";
import { declaredWithin, isPublic, namesOf } from "../exports.ts";
import { same } from "../import-names.ts";

/** These macros make help text, messages and schemas of doc comments. */
const READS_DOC_COMMENTS = /\bderive\([^)]*\b(Parser|Args|Subcommand|ValueEnum|StructOpt|FromArgs|Display|\w*Schema)\b/;
const DOC_COMMENT = /^\/(\/[/!]|\*[*!])/;
const EXAMPLE = /```|~~~|^\/\/[/!] {5}\S/m;

export const CONVENTIONS: Conventions = {
  packages: { ecosystem: "crates.io", isExact: false, prefixesOf: (name) => [name.replaceAll("-", "_")], fold: same },
  hasOtherSource: undefined,
  exportsOf: exportsOf,
  hasInheritance: false,
  isDuckTyped: false,
  hasInlineTests: true,
  otherNamesOf: undefined,
  protocolMethods: undefined,
  mayCreate: () => true,
  runsTopLevel: false,
  inertLines: undefined,
  runsOnLoad: undefined,
  loadsSilently: undefined,
  moduleNameOf: undefined,
  loadUsageRules: async () => (await import("./usage.ts")).usage,
  obeyedComments: obeyedComments,
  blankLineDetachesComment: false,
};

function exportsOf(outline: Outline): string[] {
  const [file] = outline.declarations;
  const items = declaredWithin(outline, "namespace").filter((item) => item.kind !== "macro" || isPublic(item));
  const privateNames = new Set(file.privateNames);
  return [...namesOf(items), ...(file.aliases ?? []).map(({ name }) => name)].filter((name) => !privateNames.has(name));
}

function obeyedComments(root: SyntaxNode): (block: CommentBlock) => boolean {
  const readsAll = READS_DOC_COMMENTS.test(root.text);
  return ({ nodes, text }) => nodes.some((node) => DOC_COMMENT.test(node.text)) && (readsAll || EXAMPLE.test(text));
}
