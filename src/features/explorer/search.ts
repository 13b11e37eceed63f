/** Search at typing speed: a quick pass over prepared names picks the few that `findNodes` then ranks. */
import { count } from "../../base/plural.ts";
import type { Graph } from "../../graph/graph.ts";
import { type FileNode, isCallableKind, type LineRange, type SymbolNode } from "../../graph/model.ts";
import { findNodes } from "../../query/find.ts";
import { isQualifiedBy, parseName } from "../../query/names.ts";
import { enclosingNode, nodesOf } from "../../query/summary.ts";
import { filesMeant, parsePlace, type Standpoint } from "../../query/targets.ts";
import { type Entry, entryOf } from "./details.ts";
import { tagOf } from "./neighbours.ts";

export interface Gazetteer {
  readonly names: readonly Keyed<string>[];
  readonly files: readonly Keyed<FileNode>[];
}

export interface Found extends Entry {
  /** Present when the query gave lines. The entry is then the node around them. */
  readonly lines?: LineRange;
}

interface Keyed<T> {
  readonly key: string;
  readonly value: T;
}

const LIMIT = 20;
const MAX_PLACES = 4;

export function gazetteerOf(graph: Graph): Gazetteer {
  const keyed = <T>(values: readonly T[], nameOf: (value: T) => string): Keyed<T>[] =>
    values.map((value) => ({ key: keyOf(nameOf(value)), value })).sort((a, b) => a.key.length - b.key.length);
  return { names: keyed(graph.symbolNames(), (name) => name), files: keyed(graph.files(), ({ name }) => name) };
}

/** `places` are what the graph does not hold: folders and build nodes. */
export function search(
  graph: Graph,
  gazetteer: Gazetteer,
  places: readonly Entry[],
  query: string,
  standpoint: Standpoint,
): Found[] {
  const atLines = linesMeant(graph, gazetteer, query, standpoint);
  if (atLines.length > 0) return atLines;
  const overloads = overloadsMeant(graph, query);
  return overloads.length > 0 ? overloads : named(graph, gazetteer, places, query);
}

/** The path may be an ending, as in a stack trace, or failing that a part of a file's name. */
function linesMeant(graph: Graph, gazetteer: Gazetteer, query: string, standpoint: Standpoint): Found[] {
  const { place, lines } = parsePlace(query) ?? {};
  if (place === undefined || !lines) return [];
  const exact = filesMeant(graph, place, standpoint);
  const files = exact.length > 0 ? exact : named(graph, gazetteer, [], place).flatMap(({ id }) => graph.file(id) ?? []);
  const startLine = Math.max(1, Math.min(lines.startLine, lines.endLine));
  const isShort = ({ lineCount }: FileNode): number => Number(lineCount < startLine);
  return files
    .toSorted((left, right) => isShort(left) - isShort(right))
    .slice(0, LIMIT)
    .map((file) => {
      const { path, name, lineCount } = file;
      if (isShort(file)) return { ...entryOf(graph, file), note: ` has only ${count(lineCount, "line")}` };
      const endLine = Math.min(lineCount, Math.max(startLine, lines.startLine, lines.endLine));
      const around = entryOf(graph, enclosingNode(graph, { path, line: startLine }));
      const label = `${name}:${startLine}${endLine > startLine ? `-${endLine}` : ""}`;
      const note = around.kind === "file" ? undefined : ` in ${around.label}`;
      return { ...around, label, note, lines: { startLine, endLine } };
    });
}

/** For `name(int, String)`, also half typed or with the parameters' names: the overloads, the one that is meant first. */
function overloadsMeant(graph: Graph, query: string): Entry[] {
  const [, written, list, close] = /^([^()]+)\(([^()]*)(\))?$/.exec(query) ?? [];
  if (written === undefined || list === undefined) return [];
  const { qualifiers, name } = parseName(written.trim().split(" ").at(-1) ?? "");
  const wanted = parametersOf(list);
  const gapOf = (symbol: SymbolNode): number => {
    const tag = tagOf(symbol);
    if (!tag.startsWith("(")) return symbol.arity === wanted.length ? 1 : 3;
    const types = parametersOf(tag.slice(1, -1)).map(([type = ""]) => type);
    const fits = wanted.every((words, at) =>
      words.some((word) => (close || at < wanted.length - 1 ? types[at] === word : types[at]?.startsWith(word))),
    );
    return !fits ? 4 : types.length === wanted.length ? 0 : 2;
  };
  const isAside = ({ path }: SymbolNode): number => Number(graph.file(path)?.role !== "source");
  return graph
    .symbolsNamed(name)
    .filter((symbol) => isQualifiedBy(symbol, qualifiers))
    .map((symbol) => ({ symbol, gap: isCallableKind(symbol.kind) ? gapOf(symbol) : 5 }))
    .sort((left, right) => left.gap - right.gap || isAside(left.symbol) - isAside(right.symbol))
    .slice(0, LIMIT)
    .map(({ symbol }) => entryOf(graph, symbol));
}

/** The words of each parameter, without packages and type arguments. */
function parametersOf(list: string): string[][] {
  const parameters = list.replace(/<[^()]*?>+(?=[\s,[.]|$)/g, "").split(",");
  return parameters.flatMap((each) =>
    each.trim()
      ? [
          each
            .replace(/\w+\.(?=\w)/g, "")
            .trim()
            .split(/[\s:]+/),
        ]
      : [],
  );
}

function named(graph: Graph, gazetteer: Gazetteer, places: readonly Entry[], query: string): Entry[] {
  const { qualifiers, name } = parseName(query);
  // A qualifier may rule out most of the likely names, so more are kept for it.
  const most = qualifiers.length > 0 ? LIMIT * 5 : LIMIT;
  const among = {
    names: likely(gazetteer.names, keyOf(name), most),
    files: likely(gazetteer.files, keyOf(query.split(/[/\\]/).at(-1) ?? ""), most * 5),
  };
  const { matches } = findNodes(graph, query, { limit: LIMIT, among });
  const ids = matches.map(({ id }) => id);
  const nodes = nodesOf(graph, ids).map((node) => entryOf(graph, node));

  const wanted = keyOf(query);
  const placesNamed = places.filter(
    ({ label, id }) => keyOf(label).includes(wanted) || keyOf(id).endsWith(`${wanted}/`),
  );
  const isExact = ({ label }: Entry): number => Number(keyOf(label) === wanted);
  const nearest = placesNamed.sort((left, right) => left.label.length - right.label.length).slice(0, MAX_PLACES);
  return [
    ...nearest.filter(isExact),
    ...nodes.slice(0, LIMIT - nearest.length),
    ...nearest.filter((each) => !isExact(each)),
  ];
}

/** The shortest that start with the query, else hold it; failing those, all that could abbreviate or misspell it. */
function likely<T>(all: readonly Keyed<T>[], wanted: string, most: number): T[] {
  const holding = all.filter(({ key }) => key.includes(wanted));
  const starting = holding.filter(({ key }) => key.startsWith(wanted));
  const found = new Set([...starting.slice(0, most), ...holding.slice(0, most * 2)].slice(0, most * 2));
  if (found.size >= most) return [...found].map(({ value }) => value);
  const isNear = ({ key }: Keyed<T>): boolean =>
    key[0] === wanted[0] &&
    (isSubsequence(wanted, key) || (found.size === 0 && Math.abs(key.length - wanted.length) <= 2));
  return [...new Set([...found, ...all.filter(isNear)])].map(({ value }) => value);
}

function isSubsequence(letters: string, text: string): boolean {
  let at = 0;
  for (const letter of letters) {
    at = text.indexOf(letter, at) + 1;
    if (at === 0) return false;
  }
  return true;
}

function keyOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}
