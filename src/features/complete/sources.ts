/**
 * What completion reads. The file that is being written is laid over the index rather than indexed, since that would
 * link it, and all that depends on it, at every pause in typing.
 */

import type { RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import { symbolId } from "../../graph/ids.ts";
import type { SymbolNode } from "../../graph/model.ts";
import type { Search } from "../../graph/search.ts";
import type { CursorScope } from "../../link/index.ts";
import { Quoter } from "../../packing/quote.ts";
import { maskFile } from "../../scan/secrets/mask.ts";
import type { Snapshot } from "../../scan/snapshot.ts";

export interface CompletionView {
  readonly graph: Graph;
  readonly search: Search;
  /** How many terms each searched file holds. */
  readonly termCounts: ReadonlyMap<RepoPath, number>;
  readonly quoter: Quoter;
  /** Nodes of the graph, on the lines where the quoter's text has them. */
  symbolsIn(path: RepoPath): readonly Pick<SymbolNode, "id" | "name" | "line" | "startLine" | "endLine">[];
}

export class UnsavedQuoter extends Quoter {
  readonly #path: RepoPath;
  readonly #text: string;
  #masked: Promise<readonly string[]> | undefined;

  constructor(snapshot: Snapshot, graph: Graph, path: RepoPath, text: string) {
    super(snapshot, graph);
    this.#path = path;
    this.#text = text;
  }

  /** Never through the shared cache, which is by the hash of the saved file. */
  override lines(path: RepoPath): Promise<readonly string[]> {
    if (path !== this.#path) return super.lines(path);
    this.#masked ??= maskFile(this.#text, path).then((text) => text.replace(/\n$/, "").split("\n"));
    return this.#masked;
  }

  override unmaskedText(path: RepoPath): string {
    return path === this.#path ? this.#text : super.unmaskedText(path);
  }
}

export function termCountsIn(search: Search): CompletionView["termCounts"] {
  return new Map(search.searchedFiles().map(({ path, lengths }) => [path, lengths.text]));
}

/** A symbol that only the unfinished text has is no node yet, so its code goes by what lies around it. */
export function symbolsAsWritten(
  graph: Graph,
  unfinished: RepoPath,
  { symbols }: CursorScope,
): CompletionView["symbolsIn"] {
  const nodes = new Set(graph.symbolsIn(unfinished).map(({ id }) => id));
  const own = symbols
    .map(({ qualifiedName, name, position }) => ({ ...position, name, id: symbolId(unfinished, qualifiedName) }))
    .filter(({ id }) => nodes.has(id));
  return (path) => (path === unfinished ? own : graph.symbolsIn(path));
}
