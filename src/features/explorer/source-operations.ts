/** The operations behind the explorer's source view. */
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { getOrMake } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { PortolanError } from "../../base/errors.ts";
import type { FileNode, GraphNode, LineRange } from "../../graph/model.ts";
import { clipped } from "../../report/source.ts";
import { hashOf } from "../../scan/text.ts";
import type { Operation, Session } from "../../session/operation.ts";
import { signatureOf } from "../explain/snippets.ts";
import { mentionsIn, plainMentionsIn } from "../navigate/mentions.ts";
import { type Entry, entryOf } from "./details.ts";
import { type Followed, follow } from "./following.ts";
import { idInput } from "./map-operations.ts";
import { type Uses, usesWithCode } from "./uses.ts";

export interface SourceFile {
  readonly path: string;
  readonly language?: string;
  /** Names this text, for `follow`. */
  readonly version: string;
  readonly lines: readonly string[];
  /** Owners before their members. */
  readonly symbols: readonly (Entry & LineRange)[];
}

export type Target = Pick<Entry, "id" | "path"> & { readonly line?: number };

/** A large file has tens of thousands. `targets` are indexes. */
export type SourceLink = readonly [line: number, start: number, end: number, targets: number[], declares: boolean];

export interface SourceLinks {
  readonly version: string;
  readonly targets: readonly Target[];
  /** In order, and none overlaps another. */
  readonly links: readonly SourceLink[];
}

export interface Definition extends Entry {
  /** Empty for a file. */
  readonly signature: string;
  /** The start of its doc comment. */
  readonly doc?: string;
}

const MOST_LINES_KEPT = 500_000;
const MOST_SIGNATURE_LINES = 12;
const MOST_DOC_LINES = 8;
const LONGEST_LINE = 300;
const COMMENT_MARKS = /^\s*(?:\/\*+|\*+\/|\*|\/\/[/!]?|#+|--|[ru]?"""|''')? ?|\s*(?:\*+\/|"""|''')\s*$/g;
/** As in `{@link Shop}`. */
const INLINE_TAG = /\{@\w+\s+#?([^{}]*)\}/g;

/** The texts that a page may hold line numbers of, by version. */
const shown = new LRUCache<string, readonly string[]>({
  maxSize: MOST_LINES_KEPT,
  sizeCalculation: ({ length }) => length,
});

const lineInput = z.int().min(0);

/** The text and symbols of an indexed file, with secrets masked. */
export const sourceOperation: Operation<{ readonly path: string }, SourceFile> = {
  input: z.strictObject({ path: idInput }),
  async run({ path }, session) {
    const { graph } = session;
    const { file, version, lines } = await read(session, path);
    const symbols = graph
      .symbolsIn(file.path)
      .map((symbol) => ({ ...entryOf(graph, symbol), startLine: symbol.startLine, endLine: symbol.endLine }));
    return { path, language: file.language, version, lines, symbols };
  },
};

/** The names in a file that lead somewhere: those that the graph can place at once, or `all`, which takes longer. */
export const linksOperation: Operation<{ readonly path: string; readonly all: boolean }, SourceLinks> = {
  input: z.strictObject({ path: idInput, all: z.boolean() }),
  async run({ path, all }, session) {
    const { file, version, lines } = await read(session, path);
    const mentions = all
      ? await mentionsIn(session, file.path, lines)
      : plainMentionsIn(session.graph, file.path, lines);
    const targets: Target[] = [];
    const indexes = new Map<string, number>();
    const indexOf = ({ id, kind, path, line }: GraphNode): number =>
      getOrMake(indexes, id, () => targets.push({ id, path, line: kind === "file" ? undefined : line }) - 1);
    const links = mentions.map(
      ({ line, start, end, nodes, declares }): SourceLink => [line, start, end, nodes.map(indexOf), declares],
    );
    return { version, targets, links };
  },
};

/** What to show when a link is pointed at. */
export const definitionsOperation: Operation<{ readonly ids: readonly string[] }, Definition[]> = {
  input: z.strictObject({ ids: z.array(idInput).max(100) }),
  run: ({ ids }, session) => Promise.all(ids.map((id) => definitionOf(session, nodeIn(session, id)))),
};

/** Every line that uses a node, or may. */
export const usesOperation: Operation<{ readonly id: string }, Uses> = {
  input: z.strictObject({ id: idInput }),
  run: ({ id }, session) => usesWithCode(session, nodeIn(session, id)),
};

/** The versions of some files, in their order, so that lines of them can be followed later. */
export const versionsOperation: Operation<{ readonly paths: readonly string[] }, (string | null)[]> = {
  input: z.strictObject({ paths: z.array(idInput).max(10_000) }),
  run: ({ paths }, session) =>
    Promise.all(paths.map(async (path) => (session.graph.file(path) ? (await read(session, path)).version : null))),
};

/** Where lines of an earlier version of a file are in the present one, if that can be told. */
export const followOperation: Operation<
  { readonly path: string; readonly version: string; readonly lines: LineRange },
  Partial<Followed> & { readonly version: string }
> = {
  input: z.strictObject({
    path: idInput,
    version: idInput,
    lines: z.object({ startLine: lineInput, endLine: lineInput }),
  }),
  async run({ path, version, lines }, session) {
    const now = await read(session, path);
    const before = shown.get(version);
    return { version: now.version, ...(before && follow(before, now.lines, lines)) };
  },
};

/** A version goes into addresses, so it is made from the masked text, where it cannot confirm a guess at a secret. */
async function read(
  { graph, quoter }: Session,
  path: string,
): Promise<{ file: FileNode; version: string; lines: readonly string[] }> {
  const file = graph.file(path);
  if (!file) throw new PortolanError(`${path} is not an indexed file`);
  const lines = await quoter.lines(file.path);
  const version = versionOf(lines);
  shown.set(version, lines);
  return { file, version, lines };
}

const versionOf = derived((lines: readonly string[]) => hashOf(lines.join("\n")).slice(0, 10));

function nodeIn({ graph }: Session, id: string): GraphNode {
  const node = graph.node(id);
  if (!node) throw new PortolanError(`${id} is not in the index; it may have been renamed or removed`);
  return node;
}

async function definitionOf({ graph, quoter }: Session, node: GraphNode): Promise<Definition> {
  if (node.kind === "file") return { ...entryOf(graph, node), signature: "" };
  const lines = await quoter.lines(node.path);
  const signature = signatureOf(node, lines).split("\n");
  const indent = signature[0]?.search(/\S|$/) ?? 0;
  const flush = signature.map((line) => line.slice(Math.min(indent, line.search(/\S|$/))));
  const comment = node.doc ? lines.slice(node.doc.startLine - 1, node.doc.endLine) : [];
  const prose = comment.map((line) => clipped(line, LONGEST_LINE).replace(COMMENT_MARKS, "")).join("\n");
  const [opening = ""] = prose
    .replace(INLINE_TAG, "$1")
    .trim()
    .split(/\n\s*\n/);
  return {
    ...entryOf(graph, node),
    signature: headOf(flush, MOST_SIGNATURE_LINES),
    doc: headOf(opening.split("\n"), MOST_DOC_LINES) || undefined,
  };
}

function headOf(lines: readonly string[], most: number): string {
  const head = lines.slice(0, most).map((line) => clipped(line, LONGEST_LINE));
  return [...head, ...(lines.length > most ? ["…"] : [])].join("\n");
}
