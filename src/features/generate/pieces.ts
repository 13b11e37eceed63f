/** Quotes symbols for a prompt, each as fully as the room allows. */
import type { Graph } from "../../graph/graph.ts";
import { isCallableKind, type SymbolNode } from "../../graph/model.ts";
import { Packer } from "../../packing/packer.ts";
import type { Piece } from "../../packing/quotation.ts";
import type { Extent } from "../../packing/result.ts";
import { countTokens, countTokensUpTo } from "../../packing/tokens.ts";
import { symbolNodesOf } from "../../query/summary.ts";
import { cutsOf } from "../../retrieval/cuts.ts";
import { linesIn, rangesOf } from "../../retrieval/passages.ts";
import type { IndexView } from "../../retrieval/request.ts";
import { encloses } from "./surroundings.ts";
import type { Walk } from "./walk/trail.ts";

export interface Wanted {
  readonly symbol: SymbolNode;
  readonly reason: string;
}

interface Version {
  readonly extent: Extent;
  readonly lines: readonly number[];
  /** A gap follows nearly every line, so none is marked. */
  readonly isOutline?: true;
}

/** Of the room, for one piece. */
const LARGEST_SHARE = 0.2;
const LEAST_CAP = 120;
/** Besides the node and the reason: the lines, the fence. */
const HEADING_TOKENS = 16;
const LONGEST_MEMBER = 4;
const OUTLINE_LENGTHS = [Infinity, 60, 45, 30, 20, 12, 6];

export function wantedFrom({ related, trail }: Walk, sources: IndexView): Wanted[] {
  return symbolNodesOf(sources.graph, related).map((symbol) => ({
    symbol,
    reason: trail.find(({ fn }) => fn === symbol.id)?.reason ?? "",
  }));
}

/** `wanted` comes most needed first, and so do the pieces. No line is quoted twice, and none of `hidden` at all. */
export async function piecesFor(
  wanted: readonly Wanted[],
  room: number,
  sources: IndexView,
  hidden?: SymbolNode,
): Promise<Piece[]> {
  const packer = new Packer<number, Piece>(room);
  const cap = Math.max(LEAST_CAP, room * LARGEST_SHARE);
  const quoted: SymbolNode[] = [];
  for (const { symbol, reason } of wanted) {
    if (quoted.some((other) => other.id === symbol.id || (isCallableKind(other.kind) && overlap(other, symbol))))
      continue;
    const { id: node, path } = symbol;
    const [number, language] = [packer.chosen.size + 1, sources.graph.file(path)?.language];
    const fileLines = await sources.quoter.lines(path);
    const versions = versionsOf(symbol, sources, hidden).flatMap((version) => {
      const { extent, lines } = version;
      const text = textOf(version, fileLines);
      const [tokens, startLine, endLine] = [countTokensUpTo(text, cap), lines[0], lines.at(-1)];
      if (startLine === undefined || endLine === undefined) return [];
      return { number, node, path, startLine, endLine, language, extent, score: 0, tokens, reason, text };
    });
    const heading = countTokens(`${node} ${reason}`) + HEADING_TOKENS;
    const isPlaced = packer.place(number, versions, { heading, cap });
    if (isPlaced && !(hidden && encloses(symbol, hidden))) quoted.push(symbol);
  }
  return [...packer.chosen.values()];
}

/** Longest first. A type is shown as an outline, and a function around the hidden one as far as that. */
function versionsOf(symbol: SymbolNode, { graph }: IndexView, hidden: SymbolNode | undefined): Version[] {
  const isShown = (line: number): boolean =>
    hidden?.path !== symbol.path || line < hidden.startLine || line > hidden.endLine;
  if (isCallableKind(symbol.kind)) {
    const lines = linesIn(symbol).filter(isShown);
    const cuts = cutsOf({ path: symbol.path, owner: symbol, isDefinition: true, lines, declared: [] }, () => 0);
    return cuts.map((cut) => ({ ...cut, lines: cut.lines.filter(isShown) }));
  }
  const members = graph.members(symbol.id).filter(({ path }) => path === symbol.path);
  if (members.length === 0) return [{ extent: "whole", lines: linesIn(symbol).filter(isShown) }];
  const headings = [symbol, ...byNeed(members, graph)].map(({ line, signature }) =>
    linesIn({ ...signature, startLine: line })
      .slice(0, LONGEST_MEMBER)
      .filter(isShown),
  );
  return OUTLINE_LENGTHS.map((length) => ({
    extent: "signature",
    isOutline: true,
    lines: [...new Set(headings.slice(0, length).flat())].sort((left, right) => left - right),
  }));
}

/** Data first, since a body cannot do without its fields, and then the methods that most code calls. */
function byNeed(members: readonly SymbolNode[], graph: Graph): SymbolNode[] {
  const methods = members
    .filter(({ kind }) => isCallableKind(kind))
    .map((method) => ({ method, callers: graph.edgesTo(method.id, ["calls"]).length }))
    .sort((left, right) => right.callers - left.callers);
  return [...members.filter(({ kind }) => !isCallableKind(kind)), ...methods.map(({ method }) => method)];
}

function textOf({ lines, isOutline }: Version, fileLines: readonly string[]): string {
  return rangesOf(lines)
    .map(({ startLine, endLine }) => fileLines.slice(startLine - 1, endLine).join("\n"))
    .join(isOutline ? "\n" : "\n⋮\n");
}

function overlap(left: SymbolNode, right: SymbolNode): boolean {
  return encloses(left, right) || encloses(right, left);
}
