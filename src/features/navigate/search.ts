/** Text search: every line that matches, and the code of those that are most likely wanted. */
import * as z from "zod";
import { sumOf } from "../../base/collections.ts";
import { PortolanError } from "../../base/errors.ts";
import { isWithin, type RepoPath } from "../../base/paths.ts";
import type { FileNode, FileRole } from "../../graph/model.ts";
import { isBinary, isLink } from "../../query/skipped.ts";
import { pathsMeant } from "../../query/targets.ts";
import { contextInput, nameInput, patternInput, wholeNumberInput } from "../../session/inputs.ts";
import type { Operation, Session } from "../../session/operation.ts";
import { type Excerpt, excerptsAt } from "./excerpts.ts";
import { type MatchedFile, matchingLines } from "./matching-lines.ts";
import { globTest, literalPattern, type Pattern, regexPattern } from "./patterns.ts";

export interface SearchInput {
  /** One line. Without capitals it matches in any case. */
  readonly pattern: string;
  /** By default the pattern is literal, and is read as a regular expression only if no line has it. */
  readonly regex?: boolean;
  readonly ignoreCase?: boolean;
  /** Folders, files or globs; by default every indexed file. */
  readonly in?: readonly string[];
  /** Lines to quote before and after each match. */
  readonly context?: number;
  /** The most matches to quote. All are listed. */
  readonly limit?: number;
  /** Quote tests, generated and vendored code too, and have no limit by default. */
  readonly all?: boolean;
}

export interface SearchResult {
  /** As it was read. */
  readonly pattern: string;
  readonly regex: boolean;
  readonly searchedFiles: number;
  /** Files and folders that may hold text and are not indexed, so were not searched. */
  readonly skippedFiles: readonly string[];
  /** Source first, then settings, docs, tests, generated and vendored code; each by path. */
  readonly files: readonly FileMatches[];
}

export interface FileMatches {
  readonly path: string;
  readonly role: FileRole;
  /** Every line that matches. */
  readonly lines: readonly number[];
  /** Of the first of them, or of none. */
  readonly excerpts: readonly Excerpt[];
}

export const FOLDED_ROLES: readonly FileRole[] = ["test", "generated", "vendored"];
export const REGEX_SIGNS = /[|\\]|[.\])][*+?]|^\^|\$$|\[.+-.+\]|\(\?/;

const ROLE_ORDER: readonly FileRole[] = ["source", "config", "doc", ...FOLDED_ROLES];
const DEFAULT_LIMIT = 60;
/** Up to this many matches, nothing is folded. */
const SHORT_LIST = 20;
const LEAST_PER_FILE = 3;

/** The lines that hold a text or match a regular expression, by file and enclosing symbol. */
export const searchOperation: Operation<SearchInput, SearchResult> = {
  input: z.strictObject({
    pattern: patternInput,
    regex: z.boolean().optional(),
    ignoreCase: z.boolean().optional(),
    in: z.array(nameInput).optional(),
    context: contextInput,
    limit: wholeNumberInput(0, 1_000_000).optional(),
    all: z.boolean().optional(),
  }),
  async run(input, session) {
    const { context = 0, all, limit = all ? Infinity : DEFAULT_LIMIT } = input;
    const isInScope = scopeOf(session, input.in);
    const scope = inSearchOrder(session.graph.files().filter(({ path }) => isInScope(path)));
    const { pattern, matched } = await firstReadingThatMatches(session, scope, input);
    const shares = sharesOf(all ? matched : unfolded(matched, input.in), limit);
    const files: FileMatches[] = [];
    for (const { file, lines } of matched) {
      const quoted = lines.slice(0, shares.get(file) ?? 0);
      const excerpts = await excerptsAt(session, file.path, quoted, { pattern, context });
      files.push({ path: file.path, role: file.role, lines, excerpts });
    }
    const skippedFiles = session.store.files
      .skipped()
      .flatMap((file) => (isInScope(file.path) && !isBinary(file) && !isLink(file) ? file.path : []));
    return { pattern: pattern.source, regex: pattern.isRegex, searchedFiles: scope.length, skippedFiles, files };
  },
};

export function inSearchOrder(files: readonly FileNode[]): FileNode[] {
  return files.toSorted((left, right) => ROLE_ORDER.indexOf(left.role) - ROLE_ORDER.indexOf(right.role));
}

/** Whether a path is in any of these folders, files or globs. Each must have an indexed file. */
export function scopeOf(session: Session, places: readonly string[] = []): (path: RepoPath) => boolean {
  const tests = places.map((text) => {
    // A whole path comes first, since it may look like a glob, or end another path.
    const readings = [
      ...pathsMeant(text, session).map((folder) => (path: RepoPath) => isWithin(path, folder)),
      globTest(text),
    ];
    const test = readings.find((each) => session.graph.files().some(({ path }) => each(path)));
    if (!test) throw new PortolanError(`no indexed folder or file is at ${text}; give a path from the root, or a glob`);
    return test;
  });
  return (path) => tests.length === 0 || tests.some((test) => test(path));
}

async function firstReadingThatMatches(
  session: Session,
  scope: readonly FileNode[],
  { pattern: source, regex, ignoreCase }: SearchInput,
): Promise<{ pattern: Pattern; matched: MatchedFile[] }> {
  const pattern = (regex ? regexPattern : literalPattern)(source, ignoreCase);
  const matched = await matchingLines(session, scope, pattern);
  if (matched.length > 0 || regex === false || !REGEX_SIGNS.test(source)) return { pattern, matched };
  let last = pattern;
  // grep's basic syntax has `\|` between alternatives, and takes brackets as they are.
  const basic = source.includes("\\|") ? [source.replace(/\\?[|(){}+?]|\\./g, withEscapeSwapped)] : [];
  for (const other of [...(regex ? [] : [source]), ...basic].flatMap((text) => validRegex(text, ignoreCase))) {
    const found = await matchingLines(session, scope, other);
    if (found.length > 0) return { pattern: other, matched: found };
    last = other;
  }
  return { pattern: last, matched };
}

function withEscapeSwapped(token: string): string {
  return token.length === 1 ? `\\${token}` : token.replace(/^\\(?=[|(){}+?])/, "");
}

function validRegex(source: string, ignoreCase: boolean | undefined): Pattern[] {
  try {
    return [regexPattern(source, ignoreCase)];
  } catch (error) {
    if (error instanceof PortolanError) return [];
    throw error;
  }
}

/** A file that was asked for by its path is never folded. */
function unfolded(matched: readonly MatchedFile[], places: readonly string[] = []): readonly MatchedFile[] {
  const kept = matched.filter(({ file }) => !FOLDED_ROLES.includes(file.role) || places.includes(file.path));
  return kept.length === 0 || sumOf(matched, ({ lines }) => lines.length) <= SHORT_LIST ? matched : kept;
}

/** How many matches of each file to quote, so that one file with hundreds does not crowd out the others. */
function sharesOf(matched: readonly MatchedFile[], limit: number): Map<FileNode, number> {
  const counts = matched.map(({ lines }) => lines.length).sort((left, right) => left - right);
  let [spare, most] = [limit, Infinity];
  for (const [at, count] of counts.entries()) {
    const even = Math.floor(spare / (counts.length - at));
    if (count > even) {
      most = Math.max(LEAST_PER_FILE, even);
      break;
    }
    spare -= count;
  }
  const shares = new Map<FileNode, number>();
  let left = limit;
  for (const { file, lines } of matched) {
    const share = Math.min(lines.length, most, left);
    shares.set(file, share);
    left -= share;
  }
  return shares;
}
