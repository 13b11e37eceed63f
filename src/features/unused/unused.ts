/**
 * Finds the symbols that can be deleted.
 *
 * Invariant: every use and mention of a listed symbol lies within the listed ranges. Any doubt holds a symbol back.
 */
import { appendTo, groupBy, unique } from "../../base/collections.ts";
import { USE_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { type Edge, type Evidence, type GraphNode, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import { enclosingNode, isInTest, summarise, symbolNodesOf, withContents } from "../../query/summary.ts";
import { type Code, candidateOf, isInside } from "./code.ts";
import { deletionHold } from "./deletion.ts";
import { implicitUseOf } from "./implicit-uses.ts";
import { loadingHold } from "./loading.ts";
import { otherMentionOf, unboundMentionOf } from "./mentions.ts";
import { withSpareBlankLines } from "./ranges.ts";
import type { Hold, UnusedSymbol } from "./result.ts";

interface Found {
  readonly unused: readonly UnusedSymbol[];
  readonly held: readonly { readonly symbol: SymbolNode; readonly hold: Hold }[];
}

export function findUnused(code: Code, signal?: AbortSignal): Found {
  const { graph, files } = code;
  const paths = new Set(files.map(({ path }) => path));
  const listed = new Map<string, SymbolNode[]>();
  const held = new Map<SymbolNode, Hold>();
  const listedAround = (site: Evidence): SymbolNode | undefined =>
    listed.get(site.path)?.find((each) => isInside(site, each));

  // One query tells what other files use, which spares most symbols any other.
  const shared = new Set(graph.usage().map(({ id }) => id));
  let round = files.flatMap(({ path }) => graph.symbolsIn(path).filter(({ id }) => !shared.has(id)));
  while (round.length > 0) {
    const found: SymbolNode[] = [];
    for (const symbol of round) {
      signal?.throwIfAborted();
      if (!paths.has(symbol.path) || listedAround(symbol) || !isJudged(code, symbol)) continue;
      const verdict = judge(code, symbol, (site) => isInside(site, symbol) || listedAround(site) !== undefined);
      if (verdict === "unused") {
        found.push(symbol);
        appendTo(listed, symbol.path, symbol);
      } else if (verdict !== "used") held.set(symbol, verdict);
    }
    // What they use may have no other user.
    const targets = found.flatMap((symbol) => targetsOf(code, symbol));
    round = symbolNodesOf(graph, unique(targets)).flatMap((symbol) => [
      ...symbolNodesOf(graph, [symbol.parent]),
      symbol,
    ]);
  }

  return {
    unused: entriesOf(code, listed),
    held: [...held]
      .sort(([left], [right]) => compareEvidence(left, right))
      .flatMap(([symbol, hold]) => (listedAround(symbol) ? [] : { symbol, hold })),
  };
}

/** A member goes with its type, if that was found later. */
function entriesOf(code: Code, listed: ReadonlyMap<string, readonly SymbolNode[]>): UnusedSymbol[] {
  const outermost = [...listed.values()]
    .flatMap((own) => own.filter((symbol) => !own.some((other) => other !== symbol && isInside(symbol, other))))
    .sort(compareEvidence);
  const byPath = groupBy(outermost, ({ path }) => path);
  const userAt = (site: Evidence): string | [] => byPath.get(site.path)?.find((each) => isInside(site, each))?.id ?? [];
  return [...byPath].flatMap(([path, own]) => {
    const ranges = withSpareBlankLines(own, code.source.lines(path));
    return own.map((symbol, at) => {
      const usedBy = unique(usesOf(code, symbol).flatMap(userAt)).filter((id) => id !== symbol.id);
      const { startLine, endLine } = ranges[at] ?? symbol;
      return { ...summarise(symbol), startLine, endLine, ...(usedBy.length > 0 && { usedBy: usedBy.sort() }) };
    });
  });
}

/** `isGone` tells the places that go when it and all that is listed so far are deleted. */
function judge(code: Code, symbol: SymbolNode, isGone: (site: Evidence) => boolean): "used" | "unused" | Hold {
  const { graph } = code;
  const isOfTest = (site: Evidence): boolean => isTestCode(graph, enclosingNode(graph, site));
  // What a framework runs may declare its own route or listen for its own event.
  const isLive = ({ via, evidence }: Edge): boolean =>
    evidence.some((site) => (via !== undefined && isInside(site, symbol)) || (!isGone(site) && !isOfTest(site)));
  if (withContents(graph, symbol).some(({ id }) => graph.edgesTo(id, USE_EDGES).some(isLive))) return "used";

  const candidate = candidateOf(code, symbol);
  const implicit = implicitUseOf(code, candidate) ?? loadingHold(code, candidate);
  // These two are only doubts. A mention says more, and leaves under them what is worth a reader's look.
  const isDoubt = !implicit || implicit.reason === "library" || implicit.reason === "loaded";
  const mention = isDoubt ? unboundMentionOf(code, candidate, isGone) : undefined;
  const isOfProduct = mention?.evidence !== undefined && !isOfTest(mention.evidence);
  const hold = isOfProduct ? mention : (implicit ?? mention ?? otherMentionOf(code, candidate, isGone));
  // Any use that is left is a test's. It is for tests alone only if nothing else may use it.
  const evidence = usesOf(code, symbol).find((site) => !isGone(site));
  if (evidence) return hold && !(hold.evidence && isOfTest(hold.evidence)) ? hold : { reason: "tests", evidence };
  return hold ?? deletionHold(code, candidate) ?? "unused";
}

function isJudged({ graph }: Code, symbol: SymbolNode): boolean {
  if (symbol.kind === "module" || symbol.kind === "constructor" || isTestCode(graph, symbol)) return false;
  // The uses of a prototype go to its definition.
  const defined = symbol.bodyKind === "none" ? graph.edgesFrom(symbol.id, ["references"]) : [];
  return !defined.some(({ to }) => graph.node(to)?.name === symbol.name) && !isLocal(graph, symbol);
}

/** Compilers and linters find what is unused within a function, and the members of an object go where it goes. */
function isLocal(graph: Graph, { parent }: SymbolNode): boolean {
  const owner = graph.node(parent);
  if (!owner || owner.kind === "file") return false;
  return (owner.kind !== "module" && !isTypeKind(owner.kind)) || isLocal(graph, owner);
}

/** A module of tests may lie in the file that it tests, with their helpers. */
function isTestCode(graph: Graph, node: GraphNode): boolean {
  if (isInTest(graph, node)) return true;
  const owner = node.kind === "file" ? undefined : graph.node(node.parent);
  if (node.kind === "module" && graph.members(node.id).some(({ isTest }) => isTest)) return true;
  return owner?.path === node.path && owner.kind !== "file" && isTestCode(graph, owner);
}

/** A use of a member is a use of its type. */
function usesOf({ graph }: Code, symbol: SymbolNode): Evidence[] {
  return withContents(graph, symbol).flatMap(({ id }) =>
    graph.edgesTo(id, USE_EDGES).flatMap(({ evidence }) => evidence),
  );
}

/** The types in a method's signature are edges from its owner. */
function targetsOf({ graph }: Code, symbol: SymbolNode): string[] {
  return [symbol.parent, ...withContents(graph, symbol).map(({ id }) => id)]
    .flatMap((id) => graph.edgesFrom(id, USE_EDGES))
    .flatMap(({ to, evidence }) => (evidence.some((site) => isInside(site, symbol)) ? to : []));
}
