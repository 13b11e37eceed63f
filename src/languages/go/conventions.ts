import { folderOf } from "../../base/paths.ts";
import type { SyntaxNode } from "../../syntax/parse/node.ts";
import type { CommentBlock, Conventions } from "../conventions.ts";
import { declaredWithin, isPublic, namesOf } from "../exports.ts";
import { same } from "../import-names.ts";

export const CONVENTIONS: Conventions = {
  packages: { ecosystem: "Go", isExact: true, prefixesOf: (name) => [name], fold: same },
  hasOtherSource: undefined,
  exportsOf: (outline) => namesOf(declaredWithin(outline, "extension").filter(isPublic)),
  hasInheritance: false,
  isDuckTyped: false,
  hasInlineTests: false,
  otherNamesOf: undefined,
  protocolMethods:
    /^(String|Error|Unwrap|Is|As|Format|Read|Write|Close|Len|Less|Swap|ServeHTTP|RoundTrip|(Unm|M)arshal\w+)$/,
  mayCreate: () => true,
  runsTopLevel: true,
  inertLines: undefined,
  runsOnLoad: ({ name }) => name === "init" || name === "_",
  loadsSilently: (loader, loaded) => folderOf(loader) === folderOf(loaded),
  moduleNameOf: undefined,
  loadUsageRules: async () => (await import("./usage.ts")).usage,
  obeyedComments: obeyedComments,
  blankLineDetachesComment: true,
};

/** The C that cgo compiles stands above its import, and what an example must print at its end. */
function obeyedComments(root: SyntaxNode): (block: CommentBlock) => boolean {
  const importOfC = root.childrenOfType("import_declaration").findLast(({ text }) => text.includes('"C"'));
  return ({ nodes: [node], text }) =>
    node.start < (importOfC?.end ?? 0) || /^\/[/*]\s*(unordered )?output:/im.test(text) || isInExample(node);
}

function isInExample(node: SyntaxNode | undefined): boolean {
  if (node?.type === "function_declaration") return node.field("name")?.text.startsWith("Example") === true;
  return node !== undefined && isInExample(node.parent);
}
