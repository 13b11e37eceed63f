/** Search at typing speed: a quick pass over prepared names picks the few that `findNodes` then ranks. */
import type { Graph } from "../../graph/graph.ts";
import type { FileNode } from "../../graph/model.ts";
import { findNodes } from "../../query/find.ts";
import { parseName } from "../../query/names.ts";
import { nodesOf } from "../../query/summary.ts";
import { type Entry, entryOf } from "./details.ts";

export interface Gazetteer {
  readonly names: readonly Keyed<string>[];
  readonly files: readonly Keyed<FileNode>[];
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
export function search(graph: Graph, gazetteer: Gazetteer, places: readonly Entry[], query: string): Entry[] {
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
