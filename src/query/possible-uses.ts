/**
 * Judges the places where a symbol's name occurs unbound.
 *
 * Invariant: a place is left out only if it is known to mean something else, or has an edge to the symbol already. One
 * that is merely unlikely is kept, and marked.
 */
import { groupBy, unique } from "../base/collections.ts";
import type { Graph } from "../graph/graph.ts";
import { type Evidence, isTypeKind, type SymbolNode } from "../graph/model.ts";
import { compareEvidence } from "../graph/order.ts";
import { libraryCallsOf } from "./library-calls.ts";
import {
  type Doubt,
  doubtAbout,
  hasSeveralWords,
  kindOf,
  languageOf,
  POSSIBLE_USE_KINDS,
  type PossibleUseKind,
  type Sought,
} from "./likelihood.ts";
import type { Occurrence, Occurrences } from "./occurrences.ts";
import { enclosingNode, isInTest, type NodeSummary, summarise } from "./summary.ts";

export interface PossibleUse extends Evidence {
  readonly name: string;
  readonly kind: PossibleUseKind;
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
        if ((found.kind === "call" ? called : known).has(place)) continue;
        // A namesake's declaration may still use it, as in `total = Field(source="total")`.
        if (declared.has(place) && ["code", "key", "markup"].includes(found.kind)) continue;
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

/** The likely first, then those outside tests, then the more telling kinds. */
export function compareUses(left: PossibleUse, right: PossibleUse): number {
  const rankOf = ({ unlikely, inTest, kind }: PossibleUse): number =>
    (unlikely ? 200 : 0) + (inTest ? 100 : 0) + POSSIBLE_USE_KINDS.indexOf(kind);
  return rankOf(left) - rankOf(right);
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

function keyOf({ path, line }: Evidence): string {
  return `${line} ${path}`;
}
