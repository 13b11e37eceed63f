/**
 * Who uses a symbol, as far as ranking needs to know. It looks in few files, since each may first have to be linked.
 *
 * Invariant: which files those are depends on the question and the repository alone.
 */
import { unique } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import type { EdgeKind, SymbolNode } from "../graph/model.ts";

/** Up to this many files with a name are all looked at. Of more, only those of the shortlist are. */
const MOST_FILES = 12;

export interface Users {
  /** The ids of those that were found. */
  readonly found: readonly string[];
  /** With an estimate for the files that were not looked at. */
  readonly count: number;
}

export class Neighbourhood {
  readonly graph: Graph;
  /** Only code in these counts, so a function's tests do not make it a common helper. */
  readonly wanted: ReadonlySet<RepoPath>;
  readonly #shortlist: ReadonlySet<RepoPath>;

  constructor(wanted: ReadonlySet<RepoPath>, shortlist: readonly RepoPath[], graph: Graph) {
    this.graph = graph;
    this.wanted = wanted;
    this.#shortlist = new Set(shortlist.filter((path) => wanted.has(path)));
  }

  usersOf(symbol: SymbolNode, kind: EdgeKind): Users {
    return this.#among(this.#filesNaming(symbol), symbol, kind, MOST_FILES);
  }

  /** Roughly, which needs no file beyond the shortlist. */
  callerCountOf(symbol: SymbolNode): number {
    return this.#among(this.#filesNaming(symbol), symbol, "calls", 0).count;
  }

  overridersOf(symbol: SymbolNode): Users {
    const namesakes = symbol.kind === "method" ? this.graph.symbolsNamed(symbol.name) : [];
    const paths = namesakes.flatMap(({ id, path }) => (id !== symbol.id && this.wanted.has(path) ? path : []));
    return this.#among(unique(paths), symbol, "overrides", MOST_FILES);
  }

  #among(paths: readonly RepoPath[], symbol: SymbolNode, kind: EdgeKind, mostFiles: number): Users {
    const seen = paths.length > mostFiles ? paths.filter((path) => this.#shortlist.has(path)) : paths;
    const edges = seen.length > 0 ? this.graph.edgesToFrom(symbol.id, [kind], seen) : [];
    const elsewhere = edges.filter(({ evidence }) => evidence[0]?.path !== symbol.path).length;
    const others = seen.filter((path) => path !== symbol.path).length;
    // Other files may use it as often as those seen do. With none seen, a name of several words is likely to be its.
    const perFile = (elsewhere + Number(/[\p{Ll}\d][\p{Lu}_]/u.test(symbol.name))) / (others + 1);
    return { found: edges.map(({ from }) => from), count: edges.length + perFile * (paths.length - seen.length) };
  }

  #filesNaming({ kind, name, parent }: SymbolNode): readonly RepoPath[] {
    const written = (kind === "constructor" && this.graph.node(parent)?.name) || name;
    return this.graph.filesMentioning(written).filter((path) => this.wanted.has(path));
  }
}
