/**
 * The one place where source leaves the repository for an answer.
 *
 * Invariant: quoted text is the text that was indexed, with secrets masked and line numbers kept.
 */

import { LRUCache } from "lru-cache";
import type { RepoPath } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import type { LineRange } from "../graph/model.ts";
import { maskFile } from "../scan/secrets/mask.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import { StaleIndexError } from "../scan/stale.ts";
import { decodeText, hashOf } from "../scan/text.ts";

export interface Quote extends LineRange {
  /** Without a final line break. */
  readonly text: string;
}

const MOST_LINES_KEPT = 150_000;
/** The latest text of each file, so that a server masks it once, whatever else is edited. */
const lastMasked = new LRUCache<RepoPath, { readonly hash?: string; readonly lines: readonly string[] }>({
  maxSize: MOST_LINES_KEPT,
  sizeCalculation: ({ lines }) => lines.length,
});

/** Keeps the files that it reads, so make one for each answer. Once that is cancelled, it throws at the next file. */
export class Quoter {
  readonly #snapshot: Snapshot;
  readonly #graph: Graph;
  readonly #signal: AbortSignal | undefined;
  readonly #texts = new Map<RepoPath, string>();
  readonly #maskedLines = new Map<RepoPath, readonly string[]>();

  constructor(snapshot: Snapshot, graph: Graph, signal?: AbortSignal) {
    this.#snapshot = snapshot;
    this.#graph = graph;
    this.#signal = signal;
  }

  /** The range is cut to the lines that the file has. */
  async quote(path: RepoPath, range: LineRange): Promise<Quote> {
    const lines = await this.lines(path);
    const startLine = Math.max(1, range.startLine);
    const endLine = Math.min(lines.length, range.endLine);
    return { startLine, endLine, text: lines.slice(startLine - 1, endLine).join("\n") };
  }

  /** Every line of the file. It is masked whole, since a range could start in the middle of a key. */
  async lines(path: RepoPath): Promise<readonly string[]> {
    let lines = this.#maskedLines.get(path);
    if (!lines) {
      this.#signal?.throwIfAborted();
      const [hash, last] = [this.#graph.file(path)?.hash, lastMasked.get(path)];
      lines =
        last && last.hash === hash
          ? last.lines
          : (await maskFile(this.unmaskedText(path), path)).replace(/\n$/, "").split("\n");
      lastMasked.set(path, { hash, lines });
      this.#maskedLines.set(path, lines);
    }
    return lines;
  }

  /** What is masked in a range, for masking text that was taken from it in another way. */
  async secretsIn(path: RepoPath, range: LineRange): Promise<string[]> {
    const { text, startLine, endLine } = await this.quote(path, range);
    if (!text.includes("***")) return [];
    const written = this.unmaskedText(path)
      .split("\n", endLine)
      .slice(startLine - 1)
      .join("\n");
    return [...text.matchAll(/\*+/g)]
      .map(({ index, 0: stars }) => written.slice(index, index + stars.length))
      .filter((secret) => /[^*]/.test(secret));
  }

  /** For ranking only: nothing of it may reach an answer. */
  unmaskedText(path: RepoPath): string {
    let text = this.#texts.get(path);
    if (text === undefined) {
      this.#signal?.throwIfAborted();
      const bytes = this.#snapshot.read(path);
      if ("skipped" in bytes || hashOf(bytes) !== this.#graph.file(path)?.hash) throw new StaleIndexError(path);
      text = decodeText(bytes);
      this.#texts.set(path, text);
    }
    return text;
  }
}
