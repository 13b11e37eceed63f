/** The lines of one change, before and after. Invariant: only indexed files are quoted, with their secrets masked. */
import * as z from "zod";
import type { Graph } from "../../graph/graph.ts";
import { Quoter } from "../../packing/quote.ts";
import { forkPointOf } from "../../scan/git-history.ts";
import { nameInput } from "../../session/inputs.ts";
import type { Operation } from "../../session/operation.ts";
import { atRevision } from "../../session/revision.ts";
import { commonPairs } from "../clones/subsequence.ts";

export interface DiffLine {
  readonly status: "same" | "removed" | "added";
  /** For a removed line, as the revision numbered it. */
  readonly line: number;
  readonly text: string;
}

export interface Diff {
  /** Runs of lines that differ, with a few around them. None where a version of the file is not indexed. */
  readonly hunks: readonly (readonly DiffLine[])[];
  /** How many more lines differ than the hunks hold. */
  readonly leftOut: number;
}

const CONTEXT = 2;
const MAX_LINES = 500;

/** `id` is that of a file or a symbol, now or at the revision. */
export const diffOperation: Operation<{ readonly since: string; readonly id: string }, Diff> = {
  input: z.strictObject({ since: nameInput, id: nameInput }),
  run: ({ since, id }, session) =>
    atRevision(session, since, forkPointOf, async ({ snapshot, graph }) => {
      const path = (graph.node(id) ?? session.graph.node(id))?.path ?? "";
      // A version that is not indexed would look as if all its lines had come or gone.
      const isInBoth = snapshot.differences.some((each) => each.path === path && each.status === "changed");
      if (isInBoth && !(graph.file(path) && session.graph.file(path))) return { hunks: [], leftOut: 0 };
      const before = await linesOf(graph, new Quoter(snapshot, graph), id, "removed");
      return inHunks(merged(before, await linesOf(session.graph, session.quoter, id, "added")));
    }),
};

async function linesOf(graph: Graph, quoter: Quoter, id: string, status: DiffLine["status"]): Promise<DiffLine[]> {
  const node = graph.node(id);
  if (!node) return [];
  const lines = (await quoter.lines(node.path)).map((text, index) => ({ status, line: index + 1, text }));
  return node.kind === "file" ? lines : lines.slice(node.startLine - 1, node.endLine);
}

function merged(before: readonly DiffLine[], after: readonly DiffLine[]): DiffLine[] {
  const textsOf = (lines: readonly DiffLine[]): string[] => lines.map(({ text }) => text);
  const pairs: [number, number][] = [...commonPairs(textsOf(before), textsOf(after)), [before.length, after.length]];
  return pairs.flatMap(([old, now], at): DiffLine[] => {
    const [lastOld, lastNow] = pairs[at - 1] ?? [-1, -1];
    const same = after.slice(now, now + 1).map((line) => ({ ...line, status: "same" as const }));
    return [...before.slice(lastOld + 1, old), ...after.slice(lastNow + 1, now), ...same];
  });
}

function inHunks(lines: readonly DiffLine[]): Diff {
  const differs = ({ status }: DiffLine): boolean => status !== "same";
  const shown = [...lines.entries()].filter(([at]) =>
    lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some(differs),
  );
  const hunks: DiffLine[][] = [];
  for (const [index, [at, line]] of shown.slice(0, MAX_LINES).entries()) {
    if (shown[index - 1]?.[0] !== at - 1) hunks.push([]);
    hunks.at(-1)?.push(line);
  }
  return { hunks, leftOut: shown.slice(MAX_LINES).filter(([, line]) => differs(line)).length };
}
