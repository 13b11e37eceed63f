/**
 * From the graph's lines to an editor's ranges.
 *
 * Invariant: columns count UTF-16 code units of the text as written, since masking a secret would move them.
 */
import * as z from "zod";
import { getOrMake } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import { type Evidence, type GraphNode, isCallableKind } from "../graph/model.ts";
import type { Session } from "./operation.ts";

/** Both count from 0. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

export interface Place {
  readonly path: string;
  readonly range: Range;
}

/** A node as hierarchies and symbol lists show it. Its `range` is that of its name. */
export interface Item extends Place {
  readonly id: string;
  readonly kind: GraphNode["kind"];
  readonly name: string;
  readonly container: string | undefined;
  readonly extent: Range;
}

/** What an editor underlines. */
export interface Problem extends Place {
  readonly level: "error" | "warning" | "information";
  readonly code: string;
  readonly message: string;
  readonly url?: string;
  readonly related: readonly (Place & { readonly message: string })[];
}

export const positionInput = z.object({ line: z.int().min(0), character: z.int().min(0) });

const WORD = /[\p{L}\p{M}\p{N}_$]+/gu;
const OPENS_ARGUMENTS = /^\s*[(<[!]/;

/** Keeps the lines that it reads, so make one for each answer. */
export class Places {
  readonly #session: Session;
  readonly #lines = new Map<RepoPath, readonly string[]>();

  constructor(session: Session) {
    this.#session = session;
  }

  itemOf(node: GraphNode): Item {
    const { id, kind, name, path } = node;
    const owner = kind === "file" ? undefined : this.#session.graph.node(node.parent);
    const [startLine, endLine] = kind === "file" ? [1, Math.max(1, node.lineCount)] : [node.startLine, node.endLine];
    const end = { line: endLine - 1, character: this.#textAt({ path, line: endLine }).length };
    const extent = { start: { line: startLine - 1, character: 0 }, end };
    const [range] = this.mentionsOf(node, node);
    return { id, kind, name, path, container: owner?.kind === "file" ? undefined : owner?.name, range, extent };
  }

  /** Where a line names a node; where it does not, as after a renaming import, the whole line. */
  mentionsOf(node: GraphNode, site: Evidence): [Range, ...Range[]] {
    const text = this.#textAt(site);
    const names = namesOf(this.#session.graph, node);
    const words = [...text.matchAll(WORD)].filter(([word]) => names.includes(word));
    const called = words.filter(({ 0: word, index }) => OPENS_ARGUMENTS.test(text.slice(index + word.length)));
    const ranges = (isCallableKind(node.kind) && called.length > 0 ? called : words).map(({ 0: word, index }) =>
      onLine(site.line, index, index + word.length),
    );
    const [first = this.wholeLine(site), ...others] = ranges;
    return [first, ...others];
  }

  wholeLine(site: Evidence): Range {
    const text = this.#textAt(site).trimEnd();
    return onLine(site.line, text.length - text.trimStart().length, text.length);
  }

  /** Empty for a file that is not indexed, such as a large lockfile. */
  #textAt({ path, line }: Evidence): string {
    const { graph, quoter } = this.#session;
    const lines = getOrMake(this.#lines, path, () => (graph.file(path) ? quoter.unmaskedText(path).split("\n") : []));
    return lines[line - 1] ?? "";
  }
}

/** A constructor is called by the name of its type. */
export function namesOf(graph: Graph, node: GraphNode): string[] {
  return node.kind === "constructor" ? [node.name, graph.node(node.parent)?.name ?? ""] : [node.name];
}

function onLine(line: number, start: number, end: number): Range {
  return { start: { line: line - 1, character: start }, end: { line: line - 1, character: end } };
}
