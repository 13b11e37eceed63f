/** Which files that are not valid UTF-8 may have changed an answer. Any other answer stays quiet about them. */
import { groupBy } from "../base/collections.ts";
import { derived } from "../base/derived.ts";
import type { RepoPath } from "../base/paths.ts";
import { count } from "../base/plural.ts";
import type { DamagedFile } from "../graph/damage.ts";
import type { Graph } from "../graph/graph.ts";
import { lastSegment } from "../graph/ids.ts";
import type { Evidence, GraphNode, LineRange } from "../graph/model.ts";

/** What an answer rests on. */
export interface Basis {
  /** The nodes whose users it lists. A file that mentions one may hold a use that was lost. */
  readonly used?: readonly GraphNode[];
  /** The nodes whose own uses it lists. A file that mentions what one of them could not bind may declare it. */
  readonly users?: readonly GraphNode[];
  /** Other places whose edges it shows. */
  readonly reached?: readonly { readonly path: string }[];
  /** The text that it shows or compares. */
  readonly quoted?: readonly (LineRange & { readonly path: string })[];
}

const MAX_FILES_SHOWN = 3;
const NOT_ASCII = /[^\0-\x7f]/;

const damageByPath = derived(
  (graph: Graph): ReadonlyMap<string, DamagedFile> => new Map(graph.damagedFiles().map((file) => [file.path, file])),
);

/** Each file with its first damaged line; nothing when there are none. `basisOf` is seldom called, so may be slow. */
export function damageAffecting(graph: Graph, basisOf: () => Basis): Evidence[] | undefined {
  const damage = damageByPath(graph);
  if (damage.size === 0) return undefined;
  const { used = [], users = [], reached = [], quoted = [] } = basisOf();
  const paths = new Set([
    ...[...used, ...users, ...reached].map(({ path }) => path).filter((path) => damage.get(path)?.affectsGraph),
    ...filesMentioning(graph, used, (node) => namesOf(graph, node)),
    ...filesMentioning(graph, users, (node) => unboundNamesIn(graph, node)),
    ...quoted
      .filter(({ path, startLine, endLine }) =>
        damage.get(path)?.lines.some((line) => line >= startLine && line <= endLine),
      )
      .map(({ path }) => path),
  ]);
  return firstLinesOf(graph, (path) => paths.has(path));
}

/** For a name that nothing in the index has. */
export function damageHiding(graph: Graph, name: string): Evidence[] | undefined {
  if (damageByPath(graph).size === 0) return undefined;
  const languages = new Set(graph.damagedFiles().flatMap(({ path }) => graph.file(path)?.language ?? []));
  const paths = new Set([...languages].flatMap((language) => graph.damagedFilesMentioning([name], language)));
  return firstLinesOf(graph, (path) => paths.has(path));
}

function firstLinesOf(graph: Graph, isWanted: (path: RepoPath) => boolean): Evidence[] | undefined {
  const files = graph.damagedFiles().filter(({ path }) => isWanted(path));
  return files.length > 0 ? files.map(({ path, lines: [line = 1] }) => ({ path, line })) : undefined;
}

/** The cause and the cure, in the words of every front end. */
export function describeDamage(files: readonly Evidence[]): string {
  const shown = files.slice(0, MAX_FILES_SHOWN).map(({ path, line }) => `${path}:${line}`);
  const more = files.length - shown.length;
  const places = shown.join(", ") + (more > 0 ? ` and ${count(more, "more file")}` : "");
  const [verb, object] = files.length === 1 ? ["is", "the file"] : ["are", "the files"];
  return `${places} ${verb} not valid UTF-8, so this answer may be incomplete or wrong. Save ${object} as UTF-8.`;
}

function filesMentioning(graph: Graph, nodes: readonly GraphNode[], namesIn: (node: GraphNode) => string[]): string[] {
  return [...groupBy(nodes, ({ path }) => graph.file(path)?.language)].flatMap(([language, group]) =>
    language ? graph.damagedFilesMentioning(group.flatMap(namesIn), language) : [],
  );
}

function namesOf(graph: Graph, node: GraphNode): string[] {
  if (node.kind === "file") return [node.name.replace(/\..*/, "")];
  return [(node.kind === "constructor" ? graph.node(node.parent)?.name : undefined) ?? node.name];
}

/** A name that is declared only in damaged letters passes for one from outside the repository. */
function unboundNamesIn(graph: Graph, { id }: GraphNode): string[] {
  return graph.unboundReferencesFrom(id).flatMap(({ kind, outcome, name }) => {
    if (outcome === "unresolved" && kind !== "imports") return lastSegment(name);
    return name.split(/[./]/).filter((segment) => NOT_ASCII.test(segment));
  });
}
