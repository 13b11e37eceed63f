/** Finds the lines that hold a literal text. Invariant: it matches masked text, so it cannot confirm a guess at a secret. */
import { FILE_ROLES, type FileNode } from "../graph/model.ts";
import { decodeText } from "../scan/text.ts";
import type { Session } from "../session/operation.ts";

export interface Hit {
  readonly file: FileNode;
  readonly line: number;
  readonly text: string;
  readonly column: number;
}

/** Source before tests, and those before all else. A text without capitals matches in any case. */
export async function linesWith(text: string, files: readonly FileNode[], session: Session): Promise<Hit[]> {
  const pattern = new RegExp(text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"), /\p{Lu}/u.test(text) ? "" : "i");
  const candidates = files.toSorted((left, right) => FILE_ROLES.indexOf(left.role) - FILE_ROLES.indexOf(right.role));
  const hits: Hit[] = [];
  for (const file of candidates) {
    session.signal?.throwIfAborted();
    // The quoter would keep the text of every file.
    const bytes = session.snapshot.read(file.path);
    if ("skipped" in bytes || !pattern.test(decodeText(bytes))) continue;
    for (const [at, line] of (await session.quoter.lines(file.path)).entries()) {
      const column = line.search(pattern);
      if (column >= 0) hits.push({ file, line: at + 1, text: line, column });
    }
  }
  return hits;
}
