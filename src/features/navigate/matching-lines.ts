/**
 * The lines that match a pattern.
 *
 * Invariant: it matches masked text, so it cannot confirm a guess at a secret.
 */
import { PortolanError } from "../../base/errors.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { FileNode } from "../../graph/model.ts";
import type { Search } from "../../graph/search.ts";
import { decodeText } from "../../scan/text.ts";
import type { Session } from "../../session/operation.ts";
import { termsOf } from "../../syntax/text/words.ts";
import type { Pattern } from "./patterns.ts";
import { testOf } from "./required-text.ts";

export interface MatchedFile {
  readonly file: FileNode;
  readonly lines: readonly number[];
}

/** Linear time is still long when a large expression meets a large repository. */
const MOST_SECONDS_MATCHING = 20;
/** A word at either end of a literal may be part of a longer one, which the index holds under other terms. */
const INNER_WORD = /(?<=[^\w\x80-\uffff])[A-Za-z_]\w*(?=[^\w\x80-\uffff])/g;

export async function matchingLines(
  { snapshot, quoter, search, signal }: Session,
  files: readonly FileNode[],
  pattern: Pattern,
): Promise<MatchedFile[]> {
  const matched: MatchedFile[] = [];
  const mayHold = indexTest(search, pattern);
  let millisecondsLeft = MOST_SECONDS_MATCHING * 1000;
  for (const file of files) {
    signal?.throwIfAborted();
    if (!mayHold(file.path)) continue;
    // The quoter would keep the text of every file.
    const bytes = snapshot.read(file.path);
    if ("skipped" in bytes || !pattern.mayMatch(decodeText(bytes))) continue;
    const texts = await quoter.lines(file.path);
    const deadline = performance.now() + millisecondsLeft;
    const lines: number[] = [];
    for (const [at, text] of texts.slice(0, file.lineCount).entries()) {
      if (pattern.matches(text)) lines.push(at + 1);
      if (pattern.isRegex && performance.now() > deadline)
        throw new PortolanError(`matching took over ${MOST_SECONDS_MATCHING} s; simplify the pattern or search less`);
    }
    millisecondsLeft = deadline - performance.now();
    if (lines.length > 0) matched.push({ file, lines });
  }
  return matched;
}

/** A word's terms depend on its capitals, so the inverted index cannot rule out a match in any case. */
function indexTest(search: Search, { required, ignoresCase }: Pattern): (path: RepoPath) => boolean {
  if (ignoresCase) return () => true;
  const indexed = new Set(search.searchedFiles().map(({ path }) => path));
  const hasTerms = testOf<RepoPath>(required, (literal) => {
    const terms = (literal.match(INNER_WORD) ?? []).flatMap((word) => termsOf(word).slice(-1));
    const postings = terms.map((term) => search.occurrences("text", term));
    return (path) => postings.every((paths) => paths.has(path));
  });
  return (path) => !indexed.has(path) || hasTerms(path);
}
