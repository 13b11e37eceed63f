/**
 * Judges the places where a symbol's name occurs unbound.
 *
 * Invariant: a place is left out only if it is known to mean something else, or has an edge to the symbol already. One
 * that is merely unlikely is kept, and marked.
 */
import { getOrMake, groupBy, unique } from "../base/collections.ts";
import { derived } from "../base/derived.ts";
import type { RepoPath } from "../base/paths.ts";
import { SUPERTYPE_EDGES, WIRING_EDGES } from "../graph/edge-kinds.ts";
import type { Graph } from "../graph/graph.ts";
import { qualifiedNameOf } from "../graph/ids.ts";
import { type Evidence, type FileNode, isCallableKind, isTypeKind, type SymbolNode } from "../graph/model.ts";
import { compareEvidence } from "../graph/order.ts";
import { walk } from "../graph/walks.ts";
import { isProtocolName } from "../languages/conventions.ts";
import { languageNamed } from "../languages/table.ts";
import { isCode, isConfig, isMarkup, isProse } from "../scan/file-kinds.ts";
import { parseName } from "./names.ts";
import type { Occurrence, Occurrences } from "./occurrences.ts";
import { enclosingNode, isInTest, type NodeSummary, summarise } from "./summary.ts";

/** The most telling first. `code` was passed over by the parser, or is in a language that has none. */
const POSSIBLE_USE_KINDS = [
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

/** Why a place is unlikely to be a use. */
export type Doubt = "document" | "prose" | "other-language" | "out-of-scope" | "vendored" | "other-meaning";

export interface PossibleUse extends Evidence {
  readonly name: string;
  readonly kind: (typeof POSSIBLE_USE_KINDS)[number];
  /** The innermost symbol around it, or else its file. */
  readonly within: NodeSummary;
  readonly inTest?: true;
  readonly unlikely?: Doubt;
}

interface Judged {
  /** By place, one for each line. */
  readonly possible: readonly PossibleUse[];
  /** The imports of the name in the files that have an edge to the symbol. */
  readonly imports: readonly Evidence[];
}

interface Sought {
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

/** Overloads are judged together. */
export function possibleUsesOf(occurrences: Occurrences, symbols: readonly SymbolNode[]): Judged {
  const { graph } = occurrences;
  const named = unique(symbols.flatMap((symbol) => namedBy(graph, symbol)));
  const [possible, imports]: [PossibleUse[], Evidence[]] = [[], []];
  for (const [ownName, group] of groupBy(named, ({ name }) => name)) {
    const [symbol] = group;
    if (!symbol) continue;
    const used = group.flatMap((each) => [each, ...constructorsOf(graph, each)]);
    const sites = sitesOfEdgesTo(graph, used);
    const known = new Set([...sites, ...used, ...group.flatMap((each) => membersApart(graph, each))].map(keyOf));
    // A line that names a type may still hide a call of one of its constructors.
    const called = new Set(sitesOfEdgesTo(graph, symbol.kind === symbols[0]?.kind ? used : symbols).map(keyOf));
    const users = new Set(sites.map(({ path }) => path));
    const aliases = languageOf(graph, symbol.path)?.conventions.otherNamesOf?.(symbol) ?? [];
    for (const name of [ownName, ...aliases]) {
      const sought = { symbol, name, isDistinctive: hasSeveralWords(name) };
      const rivals = graph.symbolsNamed(name).filter((each) => !group.some(({ id }) => id === each.id));
      const declared = new Set(rivals.map(keyOf));
      for (const found of [...occurrences.of(name), ...(name === ownName ? libraryCallsOf(graph, symbol) : [])]) {
        // Its other names are those of a member, so they never stand alone in code.
        if (name !== ownName && ["name", "key", "code", "import"].includes(found.kind)) continue;
        const place = keyOf(found);
        if (found.kind === "call" ? called.has(place) : known.has(place) || declared.has(place)) continue;
        if (found.kind === "import" && users.has(found.path)) imports.push({ path: found.path, line: found.line });
        else if (found.kind !== "import" || !importsAnother(graph, found, group, rivals))
          possible.push(judged(graph, found, sought));
      }
    }
  }
  possible.sort(
    (left, right) =>
      compareEvidence(left, right) ||
      Number(left.unlikely !== undefined) - Number(right.unlikely !== undefined) ||
      POSSIBLE_USE_KINDS.indexOf(left.kind) - POSSIBLE_USE_KINDS.indexOf(right.kind),
  );
  return {
    possible: possible.filter((use, at) => compareEvidence(use, possible[at - 1] ?? { ...use, line: 0 }) !== 0),
    imports: imports.sort(compareEvidence),
  };
}

/** Whether the language calls it, or a library that it overrides or, failing any use, is handed to. */
export function mayRunUnnamed(graph: Graph, symbol: SymbolNode): boolean {
  const { id, kind, name, path, line, signature, isOverride } = symbol;
  if (kind !== "method" && kind !== "function") return false;
  if (kind === "method" && isProtocolName(name, languageOf(graph, path)?.conventions)) return true;
  if (isOverride && graph.edgesFrom(id, ["overrides"]).length === 0) return true;
  const isOffered = signature.startLine < line || (kind === "method" && overriddenNamesOf(graph, symbol).length > 0);
  return isOffered && graph.edgesTo(id).length === 0;
}

/** The likely first, then those outside tests, then the more telling kinds. */
export function compareUses(left: PossibleUse, right: PossibleUse): number {
  const rankOf = ({ unlikely, inTest, kind }: PossibleUse): number =>
    (unlikely ? 200 : 0) + (inTest ? 100 : 0) + POSSIBLE_USE_KINDS.indexOf(kind);
  return rankOf(left) - rankOf(right);
}

export function hasSeveralWords(name: string): boolean {
  return SEVERAL_WORDS.test(name);
}

/** A constructor is used by the name of its type, and a route by its address, which wiring follows. */
function namedBy(graph: Graph, symbol: SymbolNode): SymbolNode[] {
  if (symbol.kind !== "constructor") return symbol.kind === "route" ? [] : [symbol];
  const type = graph.node(symbol.parent);
  return type && type.kind !== "file" ? [type] : [];
}

function constructorsOf(graph: Graph, { id, kind }: SymbolNode): SymbolNode[] {
  return isTypeKind(kind) ? graph.members(id).filter((member) => member.kind === "constructor") : [];
}

/** A member that is declared outside its type repeats the type's name. */
function membersApart(graph: Graph, type: SymbolNode): SymbolNode[] {
  const members = isTypeKind(type.kind) ? graph.members(type.id) : [];
  return members.filter(({ path, line }) => path !== type.path || line < type.startLine || line > type.endLine);
}

function sitesOfEdgesTo(graph: Graph, symbols: readonly SymbolNode[]): Evidence[] {
  return symbols.flatMap(({ id }) => graph.edgesTo(id)).flatMap(({ evidence }) => evidence);
}

/** A call that names a library's method may run an override of it, or what is declared here for it. */
function libraryCallsOf(graph: Graph, symbol: SymbolNode): Occurrence[] {
  const { name } = symbol;
  const names = [
    ...(symbol.kind === "method" ? overriddenNamesOf(graph, symbol) : []),
    ...declaredNamesOf(graph, symbol),
  ];
  // An override's call of the method that it replaces is a call up.
  const isCallUp = (from: string): boolean => graph.node(from)?.name === name;
  return unique(names)
    .flatMap((each) => graph.externalCallsNamed(each))
    .flatMap(({ from, evidence }) => (isCallUp(from) ? [] : evidence))
    .map((site) => ({ ...site, kind: "call", sides: [] }));
}

function overriddenNamesOf(graph: Graph, { name, parent }: SymbolNode): string[] {
  const above = walk(
    [parent],
    (id) => graph.edgesFrom(id, SUPERTYPE_EDGES),
    ({ to }) => to,
  );
  return [parent, ...[...above].map(({ step }) => step.to)]
    .flatMap((id) => graph.unboundReferencesFrom(id))
    .flatMap((each) => (SUPERTYPE_EDGES.includes(each.kind) ? `${each.name}.${name}` : []));
}

/** What is declared for a library's module, whose name its default export goes by, or added to a library's type. */
function declaredNamesOf(graph: Graph, symbol: SymbolNode): string[] {
  const { name, bodyKind } = symbol;
  const parent = graph.node(symbol.parent);
  const owner = parseName(qualifiedNameOf(symbol).replace(/\[.*/, "")).qualifiers.at(-1);
  if (parent?.kind === "module" && bodyKind === "none") return [`${parent.name}.${name}`, parent.name];
  return owner !== undefined && owner !== parent?.name && !isTypeKind(parent?.kind ?? "") ? [`${owner}.${name}`] : [];
}

/** Whether the import is of a package's name, or of a namesake. */
function importsAnother(
  graph: Graph,
  { path, line }: Evidence,
  symbols: readonly SymbolNode[],
  rivals: readonly SymbolNode[],
): boolean {
  const inside = graph
    .edgesFrom(path, ["imports"])
    .flatMap(({ to, evidence }) => evidence.map((site) => ({ ...site, to })));
  const outside = graph
    .unboundReferencesFrom(path)
    .flatMap(({ kind, outcome, evidence }) => (kind === "imports" && outcome === "external" ? evidence : []));
  const sources = inside.filter((site) => site.line === line).map(({ to }) => to);
  if (symbols.some((each) => sources.includes(each.path))) return false;
  if (sources.length === 0 && outside.some((site) => site.line === line)) return true;
  const used = new Set(rivals.length > 0 ? graph.edgesIn(path).map(({ to }) => to) : []);
  return rivals.some((rival) => sources.includes(rival.path) || (used.has(rival.id) && rival.parent === rival.path));
}

function judged(graph: Graph, found: Occurrence, sought: Sought): PossibleUse {
  const file = graph.file(found.path);
  const within = enclosingNode(graph, found);
  const kind = kindOf(found, file);
  const unlikely = file && doubtAbout(graph, found, file, kind, sought);
  const { path, line } = found;
  return {
    path,
    line,
    name: sought.name,
    kind,
    within: summarise(within),
    ...(isInTest(graph, within) && { inTest: true }),
    ...(unlikely && { unlikely }),
  };
}

function kindOf({ kind, path }: Occurrence, file: FileNode | undefined): PossibleUse["kind"] {
  if (kind === "member" || kind === "name") return "reference";
  if (kind === "markup") return languageNamed(file?.language)?.host || isMarkup(path) ? "template" : "code";
  if (kind !== "text") return kind;
  if (isConfig(path)) return "setting";
  return isCode(path)
    ? "code"
    : isMarkup(path)
      ? "template"
      : isProse(path) || file?.role === "doc"
        ? "text"
        : "setting";
}

function doubtAbout(
  graph: Graph,
  found: Occurrence,
  file: FileNode,
  kind: PossibleUse["kind"],
  { symbol, name, isDistinctive }: Sought,
): Doubt | undefined {
  if (file.role === "vendored" && graph.file(symbol.path)?.role !== "vendored") return "vendored";
  const [ours, theirs] = [languageOf(graph, symbol.path), languageNamed(file.language)];
  const isForeign = theirs !== undefined && theirs.rules.family !== ours?.rules.family;
  const isData = symbol.kind === "field" || symbol.isAccessor;
  if (isCallableKind(graph.node(symbol.parent)?.kind ?? "") && file.path !== symbol.path) return "out-of-scope";

  if (CODE_KINDS.includes(found.kind)) {
    // A field's name crosses languages as a key of JSON.
    if (isForeign) return isData && isDistinctive && found.kind !== "call" ? undefined : "other-language";
    if (symbol.visibility === "private" && file.path !== symbol.path && !isReachableByName(graph, symbol))
      return "out-of-scope";
    const isMember = isTypeKind(graph.node(symbol.parent)?.kind ?? "");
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
  return /[\w)\]?!](\.|->|::)$|(\{\{-?|\||\$\{)\s?$/.test(before) || (after.startsWith("(") && !before.endsWith("`"));
}

/** Not as a word of a sentence, an address or a hyphenated name. */
function standsApart(sides: Occurrence["sides"][number]): boolean {
  const [before, after] = sides;
  if (/^ \p{Ll}+ \p{Ll}/u.test(after)) return false;
  return (
    isMemberOrCall(sides) || !(/[\p{L}\p{N}][,.]? `?$|[-/]$/u.test(before) || /^[,.:]? [\p{L}\p{N}]|^[-/]/u.test(after))
  );
}

function languageOf(graph: Graph, path: RepoPath) {
  return languageNamed(graph.file(path)?.language);
}

function keyOf({ path, line }: Evidence): string {
  return `${line} ${path}`;
}
