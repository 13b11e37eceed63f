/** Stands in for a type or file that the budget cannot hold: how its members are declared, and the chief ones whole. */
import { groupBy } from "../../base/collections.ts";
import { count } from "../../base/plural.ts";
import { USE_EDGES } from "../../graph/edge-kinds.ts";
import type { Graph } from "../../graph/graph.ts";
import { type GraphNode, isCallableKind, isTypeKind, type SymbolNode } from "../../graph/model.ts";
import { fullestWithin } from "../../packing/fitting.ts";
import { type Candidate, uncalled } from "./candidates.ts";
import type { Outline, QuotedCode } from "./result.ts";
import type { Reader, SelectedCode } from "./selection.ts";
import { snippetOf } from "./snippets.ts";

export interface Outlined {
  readonly outline: Outline;
  readonly parts: readonly QuotedCode[];
  /** The functions in the outline, the chief first. */
  readonly members: readonly Candidate[];
}

interface Member {
  readonly node: SymbolNode;
  readonly depth: number;
  readonly users: number;
}

const LONGEST_ENTRY = { lines: 4, characters: 200 };
/** A function this long is a container too, as the closures of JavaScript often are. */
const LONGEST_PLAIN_FUNCTION = 80;
const MOST_BODIES = 30;

export function hasOutline({ nodes, isRange }: SelectedCode): boolean {
  return !isRange && nodes.every(({ kind }) => kind === "file" || kind === "module" || isTypeKind(kind));
}

/** As many members as `sizeOf` allows within the budget, the chief first. */
export async function outlineOf(
  reader: Reader,
  selection: SelectedCode,
  budget: number,
  sizeOf: (outlined: Omit<Outlined, "members">) => number,
): Promise<Outlined> {
  const { graph } = reader;
  const members = selection.nodes
    .flatMap((node) => (node.kind === "file" ? membersOf(graph, node, 0) : withMembers(graph, node, 0)))
    .sort((left, right) => weightOf(right) - weightOf(left));
  const entries = members.length > 0 ? [] : leastIndented(selection);
  const total = members.length + entries.length;
  for (const { node } of members.slice(0, budget)) entries.push(await entryOf(reader, node));
  const { outline, parts } = await fullestWithin(budget, total, (most) => {
    // The first is kept whatever it takes, since no outline at all explains nothing.
    const kept = entries.slice(0, Math.max(1, most));
    const outlined = { outline: { shown: kept.length, total }, parts: inSourceOrder(kept) };
    return { ...outlined, tokens: sizeOf(outlined) };
  });
  const functions = members
    .slice(0, outline.shown)
    .filter(({ node }) => isCallableKind(node.kind) && node.bodyKind === "code" && node.endLine > node.line);
  const candidates: Candidate[] = [];
  for (const { node, users } of functions.slice(0, MOST_BODIES)) {
    const note = users > 0 ? `in the outline, with ${count(users, "user")}` : "in the outline";
    candidates.push(uncalled(graph, node, "member", note, await snippetOf(reader, node)));
  }
  return { outline, parts, members: candidates };
}

function membersOf(graph: Graph, { id }: GraphNode, depth: number): Member[] {
  return graph.members(id).flatMap((member) => withMembers(graph, member, depth));
}

function withMembers(graph: Graph, node: SymbolNode, depth: number): Member[] {
  const isLeaf = isCallableKind(node.kind) && node.endLine - node.line < LONGEST_PLAIN_FUNCTION;
  const inner = isLeaf ? [] : membersOf(graph, node, depth + 1);
  const users = graph.edgesTo(node.id, USE_EDGES).filter(({ evidence: [site] }) => {
    return site && graph.file(site.path)?.role !== "test";
  });
  // A type is at least as much used as any of its members, and so comes before them.
  return [{ node, depth, users: inner.reduce((most, each) => Math.max(most, each.users), users.length) }, ...inner];
}

/** Chief means both much used and substantial. */
function weightOf({ node, depth, users }: Member): number {
  const exposure = node.visibility === "private" ? 0.5 : 1;
  return (exposure * Math.log2(2 + users) * Math.log2(2 + node.endLine - node.line)) / (1 + depth);
}

async function entryOf({ quoter }: Reader, { id, path, kind, line, signature }: SymbolNode): Promise<QuotedCode> {
  const last = isCallableKind(kind) ? Math.min(signature.endLine, line + LONGEST_ENTRY.lines - 1) : line;
  const { text, ...range } = await quoter.quote(path, { startLine: line, endLine: Math.max(line, last) });
  return { node: id, file: path, ...range, text: clipped(text) };
}

/** The outline of a file that declares nothing, such as a document or a script. */
function leastIndented({ parts }: SelectedCode): QuotedCode[] {
  return parts
    .flatMap(({ node, file, startLine, text }) =>
      text.split("\n").flatMap((line, at) => {
        const entry = { node, file, startLine: startLine + at, endLine: startLine + at, text: clipped(line) };
        return /[\p{L}\p{N}]/u.test(line) ? { entry, indent: line.search(/\S/) } : [];
      }),
    )
    .sort((left, right) => left.indent - right.indent)
    .map(({ entry }) => entry);
}

function clipped(text: string): string {
  const { characters } = LONGEST_ENTRY;
  return text
    .split("\n")
    .map((line) =>
      line.length > characters ? `${[...line.slice(0, 2 * characters)].slice(0, characters).join("")}…` : line,
    )
    .join("\n");
}

/** Where several members are declared on one line, it is quoted once. */
function inSourceOrder(entries: readonly QuotedCode[]): QuotedCode[] {
  return [...groupBy(entries, ({ file }) => file).values()].flatMap((inFile) =>
    inFile
      .sort((left, right) => left.startLine - right.startLine)
      .filter(({ startLine }, at) => startLine > (inFile[at - 1]?.endLine ?? 0)),
  );
}
