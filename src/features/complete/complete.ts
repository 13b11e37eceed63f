/** Selects the context for a cursor in two steps: one that reads the index, and one that may wait on embeddings. */
import type { CursorScope } from "../../link/index.ts";
import type { Cursor } from "./cursor.ts";
import { type Offer, offersFor } from "./definitions.ts";
import { poolFor, type SnippetOptions, textOf } from "./pool.ts";
import { codeWithin, layOut } from "./prompt.ts";
import { type Pool, prune } from "./pruning.ts";
import { queryAt } from "./query.ts";
import type { CompletionContext } from "./result.ts";
import type { Similarity } from "./similarity.ts";
import type { CompletionView } from "./sources.ts";
import type { UnfinishedCode } from "./unfinished.ts";

export interface Limits extends SnippetOptions {
  readonly budget: number;
}

/** All of its text is current and masked. */
export interface Material {
  readonly cursor: Cursor;
  readonly code: UnfinishedCode;
  readonly pool: Pool;
  readonly offers: readonly Offer[];
  readonly leftOut: number;
}

export async function gather(
  cursor: Cursor,
  cursorScope: CursorScope,
  limits: Limits,
  sources: CompletionView,
): Promise<Material> {
  const code = codeWithin(limits.budget, cursor);
  const query = queryAt(cursor);
  const { slice } = query;
  const candidates = await poolFor(cursor, query, limits, sources);
  const pool = { slice, sliceText: textOf(slice, cursor.before.split("\n")), candidates };
  return { cursor, code, pool, ...(await offersFor(cursorScope, { ...sources, cursor, query, shown: code })) };
}

export async function select(material: Material, limits: Limits, similarity: Similarity): Promise<CompletionContext> {
  const { cursor, code, pool, offers, leftOut } = material;
  const { snippets, stages } = await prune(pool, limits, similarity);
  const layout = await layOut(limits.budget, cursor, code, snippets, offers);
  return {
    cursor: { path: cursor.path, line: cursor.line, column: cursor.column },
    ...layout,
    definitionsLeftOut: leftOut + offers.length - layout.definitions.length,
    code: { startLine: code.startLine, endLine: code.endLine },
    budget: limits.budget,
    stages,
    similarity: similarity.name,
  };
}
