/**
 * The names in a file that stand for nodes, with their columns.
 *
 * Invariant: of two namesakes on a line, neither is given the other's node. The graph knows only lines, so it answers
 * for a name that stands once on its line, and the linker is asked about the rest.
 */
import { appendTo, getOrMake, groupBy, unique } from "../../base/collections.ts";
import { baseName, folderOf, type RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import { type Edge, type GraphNode, isTypeKind } from "../../graph/model.ts";
import type { NodePlace } from "../../link/index.ts";
import { routeOf } from "../../query/routes.ts";
import type { Session } from "../../session/operation.ts";
import { namesOf } from "../../session/places.ts";

/** `line` counts from 1. The columns count UTF-16 code units from 0, and `end` is past the name. */
export interface Mention {
  readonly line: number;
  readonly start: number;
  readonly end: number;
  /** Several where the name may mean any of them, as with a receiver of a union type. */
  readonly nodes: readonly GraphNode[];
  readonly declares: boolean;
}

/** Minified code has a name every few characters, and nobody reads it. */
const LONGEST_LINE = 2000;
const WORD_PART = /[\p{L}\p{M}\p{N}_]/u;

/** Those that the graph alone can place, in order. `lines` are the file's, masked or not. */
export function plainMentionsIn(graph: Graph, path: RepoPath, lines: readonly string[]): Mention[] {
  const named = new Map<number, Map<string, GraphNode[]>>();
  const add = (node: GraphNode, names: readonly string[], line: number): void => {
    const onLine = getOrMake(named, line, () => new Map<string, GraphNode[]>());
    for (const name of names) appendTo(onLine, name, node);
  };
  for (const symbol of graph.symbolsIn(path)) add(symbol, [symbol.name], symbol.line);
  const edges = graph.edgesIn(path).filter(({ kind }) => kind !== "overrides");
  const targets = [...groupBy(edges, ({ to }) => to)].flatMap(([id, group]) => {
    const node = graph.node(id);
    return node ? [{ node, sites: linesOf(group) }] : [];
  });
  const importLines = new Map(targets.flatMap(({ node, sites }) => (node.kind === "file" ? [[node.path, sites]] : [])));
  for (const { node, sites } of targets) {
    if (node.kind === "file") continue;
    const route = routeOf(graph, node);
    for (const line of sites) add(node, route ? [...route.names, route.path] : namesOf(graph, node), line);
    // An import has an edge only to a file, so its names are told by what the importer uses.
    const whole = node.kind === "constructor" ? graph.node(node.parent) : node;
    if (!whole || whole.path === path) continue;
    const imports = graph.unboundWordsIn(path, whole.name).filter(({ kind }) => kind === "import");
    const isNamedBare = imports.length > 0 && sites.some((line) => mayBeImported(graph, whole, lines[line - 1]));
    for (const { line } of imports)
      if (isNamedBare || (mayBeImported(graph, whole) && importLines.get(whole.path)?.includes(line)))
        add(whole, [whole.name], line);
  }
  for (const { node, sites } of targets) {
    if (node.kind !== "file") continue;
    for (const line of sites) {
      const name = spellingsOf(node.path).find((each) => columnsOf(each, lines[line - 1]).length > 0);
      if (name && !named.get(line)?.has(name)) add(node, [name], line);
    }
  }

  const mentions = [...named].flatMap(([line, names]) =>
    [...names].flatMap(([name, all]): Mention[] => {
      const [[start, other], nodes] = [columnsOf(name, lines[line - 1]), unique(all)];
      if (start === undefined || other !== undefined) return [];
      const declared = nodes.filter((node) => node.kind !== "route" && node.path === path && node.line === line);
      const declares = declared.length > 0;
      return [{ line, start, end: start + name.length, nodes: declares ? declared : nodes, declares }];
    }),
  );
  return withoutOverlaps(mentions);
}

/** All of them, or those of one line, in order. This parses the file, and links it again. */
export async function mentionsIn(
  { graph, quoter, store, snapshot }: Session,
  path: RepoPath,
  lines: readonly string[],
  onLine?: number,
): Promise<Mention[]> {
  const [{ boundWordsIn }, { storedCorpus }] = await Promise.all([
    import("../../indexing/bound-words.ts"),
    import("../../indexing/corpus.ts"),
  ]);
  const corpus = storedCorpus(store, snapshot, store.files.states());
  const exact = new Map<string, Mention>();
  const found = new Map<NodePlace, GraphNode[]>();
  for (const word of await boundWordsIn(corpus, path, quoter.unmaskedText(path), onLine)) {
    const { text, line, column, targets } = word;
    const columns = targets.length > 0 ? columnsOf(text, lines[line - 1]) : [];
    const start = columns.length === 1 ? columns[0] : columns.find((each) => each === column);
    if (start === undefined) continue;
    const nodes = unique(targets.flatMap((place) => getOrMake(found, place, () => nodesAt(graph, place))));
    // A further part of a type, or a prototype, leads to the main one.
    const declares = word.declares && nodes.some((node) => node.path === path && node.line === line);
    if (nodes.length > 0) exact.set(`${line} ${start}`, { line, start, end: start + text.length, nodes, declares });
  }
  const plain = plainMentionsIn(graph, path, lines).filter(
    ({ line, start }) => line === (onLine ?? line) && !exact.has(`${line} ${start}`),
  );
  return withoutOverlaps([...exact.values(), ...plain]);
}

function nodesAt(graph: Graph, { path, symbol }: NodePlace): GraphNode[] {
  const node = symbol
    ? graph.symbolsIn(path).filter(({ name, line }) => line === symbol.line && name === symbol.name)[symbol.nth]
    : graph.file(path);
  return node ? [node] : [];
}

/** Going by a line that uses it: there it has no qualifier. If the line does not name it, going by its kind. */
function mayBeImported(graph: Graph, node: GraphNode, text = ""): boolean {
  if (node.kind === "file" || node.kind === "route") return false;
  const columns = columnsOf(node.name, text);
  if (columns.length > 0) return columns.some((at) => !/(?<!\.)\.$|::$|->$/.test(text.slice(Math.max(0, at - 2), at)));
  return isTypeKind(node.kind) || ["file", "module"].includes(graph.node(node.parent)?.kind ?? "");
}

function linesOf(edges: readonly Edge[]): number[] {
  return unique(edges.flatMap(({ evidence }) => evidence.map(({ line }) => line)));
}

/** How an import or a template's name may end, the fullest first. A package goes by its folder. */
function spellingsOf(path: RepoPath): string[] {
  const name = baseName(path);
  return [name, name.replace(/\..*/s, ""), baseName(folderOf(path))];
}

/** Where a name stands as a whole word. */
function columnsOf(name: string, text = ""): number[] {
  const columns: number[] = [];
  if (name === "" || text.length > LONGEST_LINE) return columns;
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length))
    if (!WORD_PART.test(text.charAt(at - 1) + text.charAt(at + name.length))) columns.push(at);
  return columns;
}

function withoutOverlaps(mentions: readonly Mention[]): Mention[] {
  const kept: Mention[] = [];
  for (const each of mentions.toSorted((a, b) => a.line - b.line || a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (last?.line !== each.line || last.end <= each.start) kept.push(each);
  }
  return kept;
}
