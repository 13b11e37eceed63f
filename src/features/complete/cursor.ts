/** A place in a file that is being written. */
import { PortolanError } from "../../base/errors.ts";
import type { RepoPath } from "../../base/paths.ts";
import { type Dialect, dialectOf } from "../../languages/table.ts";
import type { Notation } from "../../syntax/text/token-lines.ts";

export interface Cursor {
  readonly path: RepoPath;
  readonly dialect: Dialect;
  readonly notation: Notation;
  readonly line: number;
  /** In UTF-16 code units, from 1. */
  readonly column: number;
  /** Of the whole file, and an empty one after them. */
  readonly lines: readonly string[];
  /** What stands on the cursor's line before it. */
  readonly typed: string;
  readonly before: string;
  readonly after: string;
}

/** Without a column, the cursor is at the end of its line. The line after the last one can always be begun. */
export function cursorIn(path: RepoPath, saved: readonly string[], line: number, column?: number): Cursor {
  const dialect = dialectOf(path, saved.join("\n"));
  if (!dialect) throw new PortolanError(`${path} is in no language that Portolan parses`);
  const lines = [...saved, ""];
  if (line > lines.length)
    throw new PortolanError(`${path} has no line ${line}; a cursor can be on lines 1-${lines.length}`);
  const written = lines[line - 1] ?? "";
  const offset = column === undefined ? written.length : column - 1;
  if (offset > written.length)
    throw new PortolanError(`line ${line} of ${path} has no column ${column}; its columns are 1-${written.length + 1}`);
  const typed = written.slice(0, offset);
  return {
    path,
    dialect,
    notation: dialect.language.notation,
    line,
    column: offset + 1,
    lines,
    typed,
    before: [...lines.slice(0, line - 1), typed].join("\n"),
    after: [written.slice(offset), ...lines.slice(line)].join("\n"),
  };
}
