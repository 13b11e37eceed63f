/** What kind of place an occurrence of a name is, and why it may be unlikely to mean a given symbol. */
import { getOrMake } from "../base/collections.ts";
import { derived } from "../base/derived.ts";
import type { RepoPath } from "../base/paths.ts";
import { WIRING_EDGES } from "../graph/edge-kinds.ts";
import type { Graph } from "../graph/graph.ts";
import { type FileNode, isCallableKind, isTypeKind, type SymbolNode } from "../graph/model.ts";
import type { Language } from "../languages/language.ts";
import { languageNamed } from "../languages/table.ts";
import { isCode, isConfig, isMarkup, isProse } from "../scan/file-kinds.ts";
import type { Occurrence } from "./occurrences.ts";

/** The most telling first. `code` was passed over by the parser, or is in a language that has none. */
export const POSSIBLE_USE_KINDS = [
  "call",
  "reference",
  "code",
  "template",
  "import",
  "string",
  "setting",
  "key",
  "text",
] as const;

export type PossibleUseKind = (typeof POSSIBLE_USE_KINDS)[number];

/** Why a place is unlikely to be a use. */
export type Doubt = "document" | "prose" | "other-language" | "out-of-scope" | "vendored" | "other-meaning";

export interface Sought {
  readonly symbol: SymbolNode;
  readonly name: string;
  /** A name of several words is seldom met by chance. */
  readonly isDistinctive: boolean;
}

const SEVERAL_WORDS = /\p{Ll}\p{Lu}|[\p{L}\p{N}]_+[\p{L}\p{N}]|\p{Lu}{2}\p{Ll}{2}/u;
const CODE_KINDS: readonly Occurrence["kind"][] = ["call", "member", "name", "code", "key", "import"];

/** A string on such a line names a route or a template. */
const wiredLinesOf = derived((graph: Graph) => {
  const known = new Map<RepoPath, ReadonlySet<number>>();
  const linesIn = (path: RepoPath): number[] =>
    graph.edgesIn(path, WIRING_EDGES).flatMap(({ evidence }) => evidence.map(({ line }) => line));
  return (path: RepoPath) => getOrMake(known, path, () => new Set(linesIn(path)));
});

export function hasSeveralWords(name: string): boolean {
  return SEVERAL_WORDS.test(name);
}

export function kindOf({ kind, path }: Occurrence, file: FileNode | undefined): PossibleUseKind {
  if (kind === "member" || kind === "name") return "reference";
  if (kind === "markup") return languageNamed(file?.language)?.host || isMarkup(path) ? "template" : "code";
  if (kind !== "text") return kind;
  if (isConfig(path)) return "setting";
  if (isCode(path)) return "code";
  if (isMarkup(path)) return "template";
  return isProse(path) || file?.role === "doc" ? "text" : "setting";
}

export function doubtAbout(
  graph: Graph,
  found: Occurrence,
  file: FileNode,
  kind: PossibleUseKind,
  { symbol, name, isDistinctive }: Sought,
): Doubt | undefined {
  if (file.role === "vendored" && graph.file(symbol.path)?.role !== "vendored") return "vendored";
  const [ours, theirs] = [languageOf(graph, symbol.path), languageNamed(file.language)];
  const isForeign = theirs !== undefined && theirs.rules.family !== ours?.rules.family;
  const isData = symbol.kind === "field" || symbol.isAccessor;
  if (isCallableKind(graph.node(symbol.parent)?.kind ?? "") && file.path !== symbol.path) return "out-of-scope";

  if (CODE_KINDS.includes(found.kind)) {
    // Scripts call the programs that embed them.
    if (isForeign && isDistinctive && theirs.rules.lexicalOnly) return undefined;
    // A field's name crosses languages as a key of JSON.
    if (isForeign) return isData && isDistinctive && found.kind !== "call" ? undefined : "other-language";
    if (symbol.visibility === "private" && file.path !== symbol.path && !isReachableByName(graph, symbol))
      return "out-of-scope";
    const isMember = isTypeKind(graph.node(symbol.parent)?.kind ?? "");
    // Nothing more is known of where a name may stand.
    if (theirs?.rules.lexicalOnly) return undefined;
    if (isMember && found.kind === "name" && theirs?.rules.implicitMembers !== "all") return "out-of-scope";
    if (isMember && found.kind === "import" && !isTypeKind(symbol.kind) && ours?.conventions.isDuckTyped)
      return "out-of-scope";
    // Only a module or an object that was handed the function would have it as a member.
    if (!isMember && !isDistinctive && found.kind === "member" && isCallableKind(symbol.kind)) return "other-meaning";
    if (found.kind === "code" && found.sides.every(([before]) => /[@$]$/.test(before))) return "other-meaning";
    return found.kind === "key" && !isDistinctive && !isData ? "other-meaning" : undefined;
  }
  if (kind === "string" && wiredLinesOf(graph)(found.path).has(found.line)) return "other-meaning";
  if (kind === "text") return "document";
  if (kind === "template" && !isData && found.sides.every(([before]) => before.endsWith("$"))) return "other-meaning";
  if (isDistinctive) return undefined;
  if (isForeign) return "other-language";
  // A string such as "name" is seldom meant for `getName`.
  const looksLikeCode = kind === "template" || name !== symbol.name ? isMemberOrCall : standsApart;
  return found.sides.some(looksLikeCode) ? undefined : "prose";
}

/** Where privacy is only a custom, or a type lies in several files. */
function isReachableByName(graph: Graph, symbol: SymbolNode): boolean {
  const language = languageOf(graph, symbol.path);
  if (language?.conventions.isDuckTyped || language?.rules.textualIncludes || language?.rules.closedModules)
    return true;
  return graph.members(symbol.parent).some(({ path }) => path !== symbol.path);
}

function isMemberOrCall([before, after]: Occurrence["sides"][number]): boolean {
  return (
    /[\w)\]?!](\.|->|::)$|(\{\{-?|\||\$\{)\s?\.?$/.test(before) || (after.startsWith("(") && !before.endsWith("`"))
  );
}

/** Not as a word of a sentence, an address or a hyphenated name. */
function standsApart(sides: Occurrence["sides"][number]): boolean {
  const [before, after] = sides;
  if (/^ \p{Ll}+ \p{Ll}/u.test(after)) return false;
  return (
    isMemberOrCall(sides) || !(/[\p{L}\p{N}][,.]? `?$|[-/]$/u.test(before) || /^[,.:]? [\p{L}\p{N}]|^[-/]/u.test(after))
  );
}

export function languageOf(graph: Graph, path: RepoPath): Language | undefined {
  return languageNamed(graph.file(path)?.language);
}
