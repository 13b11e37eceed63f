/**
 * Finds code for an agent, by name or by the lines that hold a literal text.
 *
 * Invariant: it matches masked text, so it cannot confirm a guess at a secret.
 */
import { PortolanError } from "../../base/errors.ts";
import { isWithin, type RepoPath } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import { FILE_ROLES, type FileNode } from "../../graph/model.ts";
import { findNodes } from "../../query/find.ts";
import { pathsMeant } from "../../query/targets.ts";
import { nameOf } from "../../query/wording.ts";
import { place, type Report, type Row, remark, row } from "../../report/model.ts";
import { clipped } from "../../report/source.ts";
import { decodeText } from "../../scan/text.ts";
import type { Session } from "../../session/operation.ts";
import { findReport } from "./report/symbols.ts";

interface Hit {
  readonly file: FileNode;
  readonly line: number;
  readonly text: string;
  readonly column: number;
}

const TOKENS_PER_MATCH = 130;
const LEAST_MATCHES = 5;
const LONGEST_HIT = 160;
const LEAD_OF_HIT = 60;
const MIN_TOKENS_PER_HIT = 10;

/** A name that nothing has is searched for as text. */
export async function searchByName(session: Session, name: string, within: RepoPath, budget: number): Promise<Report> {
  const limit = Math.max(LEAST_MATCHES, Math.floor(budget / TOKENS_PER_MATCH));
  const found = findNodes(session.graph, name, { limit, within });
  return [...findReport(found), ...(found.matches.length > 0 ? [] : await searchByText(session, name, within, budget))];
}

export async function searchByText(session: Session, text: string, within: RepoPath, budget: number): Promise<Report> {
  if (text.includes("\n")) throw new PortolanError("text: must be one line; give the most telling one");
  const files = session.graph.files().filter(({ path }) => isWithin(path, within));
  const hits = await linesWith(text, files, session);
  if (hits.length === 0) {
    const literal = /[|\\]|\.[*+]/.test(text) ? " It is not read as a regular expression." : "";
    return [
      remark(`No line of ${count(files.length, "indexed file")} has that text.${literal} context takes looser words.`),
    ];
  }
  const title = `${count(hits.length, "line")} in ${count(new Set(hits.map(({ file }) => file)).size, "file")}:`;
  const most = Math.ceil(budget / MIN_TOKENS_PER_HIT);
  // Rows beyond those that the budget could hold need only be counted.
  return [{ title, rows: hits.slice(0, 2 * most).map((hit) => hitRow(session, hit)), total: hits.length, most }];
}

/** The indexed folder or file at a path that the user gave. */
export function scopeAt(session: Session, text: string): RepoPath {
  const scope = pathsMeant(text, session).find((each) =>
    session.graph.files().some(({ path }) => isWithin(path, each)),
  );
  if (scope === undefined)
    throw new PortolanError(
      `in: no indexed folder or file is at ${text}; give a path from the root, without wildcards`,
    );
  return scope;
}

/** Source before tests, and those before all else. A text without capitals matches in any case. */
async function linesWith(text: string, files: readonly FileNode[], session: Session): Promise<Hit[]> {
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

function hitRow({ graph }: Session, { file, line, text, column }: Hit): Row {
  const owner = graph.symbolsIn(file.path).findLast(({ startLine, endLine }) => startLine <= line && line <= endLine);
  const isFarIn = text.trim().length > LONGEST_HIT && column > LEAD_OF_HIT;
  const code = isFarIn ? `…${text.slice(column - LEAD_OF_HIT)}` : text;
  return {
    ...row(place({ path: file.path, line }), owner && nameOf(owner)),
    code: clipped(code.trim(), LONGEST_HIT),
    rest: `they start in ${file.path}; narrow with in, or raise budget`,
  };
}
