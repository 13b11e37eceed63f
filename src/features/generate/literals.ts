/** Finds the strings of several lines in code of any language, from its text alone. */

interface Opening {
  readonly closer: RegExp;
  readonly isDoc: boolean;
}

const LEXEME = new RegExp(
  [
    /<<(?:<\s*|[-~])?["']?(?<heredoc>[A-Za-z_]\w*)["']?/,
    /\b(?:u8|[uUL])?R"(?<delimiter>\w*)\(/,
    /\bb?r(?<hashes>#+)"/,
    /(?<long>"{3}|'{3}|`)/,
    /\\.|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:\/\/|#|^\s*\/?\*\s).*/,
    /(?<=^|[\s(=,@[r])(?<unclosed>")/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** The lines that begin inside a string, where space has a meaning. A docstring moves with its code. */
export function linesInLiterals(lines: readonly string[]): Set<number> {
  const inside = new Set<number>();
  let open: Opening | undefined;
  for (const [at, line] of lines.entries()) {
    if (open && !open.isDoc) inside.add(at);
    const rest = open ? after(open.closer, line) : line;
    if (rest !== undefined) open = openingIn(rest, lines, at);
  }
  return inside;
}

/** The string that is still open at the end of `text`, which ends line `at`. */
function openingIn(text: string, lines: readonly string[], at: number): Opening | undefined {
  for (const { 0: lexeme, index, groups = {} } of text.matchAll(LEXEME)) {
    const closer = closerOf(groups);
    if (!closer) continue;
    const rest = groups.heredoc ? undefined : after(closer, text.slice(index + lexeme.length));
    if (rest !== undefined) return openingIn(rest, lines, at);
    // What is never closed was a shift, or a quote in a pattern.
    if (!groups.long && !lines.some((line, later) => later > at && closer.test(line))) continue;
    return {
      closer,
      isDoc: at === 0 && groups.long !== undefined && lines[0]?.trimStart().startsWith(lexeme) === true,
    };
  }
  return undefined;
}

function closerOf({ heredoc, delimiter, hashes, long, unclosed }: Partial<Record<string, string>>): RegExp | undefined {
  if (heredoc) return new RegExp(`^\\s*${heredoc}(?=[;,)]|$)`);
  if (delimiter !== undefined) return new RegExp(`\\)${delimiter}"`);
  if (hashes) return new RegExp(`"${hashes}`);
  if (long) return new RegExp(long);
  return unclosed ? /^(?:\\.|[^"\\])*"/ : undefined;
}

function after(closer: RegExp, text: string): string | undefined {
  const found = closer.exec(text);
  return found ? text.slice(found.index + found[0].length) : undefined;
}
