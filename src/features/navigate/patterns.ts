/**
 * What a search looks for: literal text, a regular expression, or a glob of paths.
 *
 * Invariant: nothing that a user wrote runs on an engine that backtracks, so no pattern can hang a server.
 */
import { RE2JS, RE2JSException } from "re2js";
import { PortolanError } from "../../base/errors.ts";
import { hasCapital, nativeLiteral } from "../../base/literal.ts";
import { type Requirement, requiredByLiteral, requiredByRegex, testOf } from "./required-text.ts";

export interface Pattern {
  readonly source: string;
  readonly isRegex: boolean;
  /** Whether any part of it matches in either case. */
  readonly ignoresCase: boolean;
  readonly required: Requirement;
  /** A quick test of a line or a whole file, which all that match pass. */
  mayMatch(text: string): boolean;
  matches(line: string): boolean;
  /** Of the first match, from 0. */
  columnIn(line: string): number;
}

/** Matching takes at most a step for each instruction and character. */
const MOST_INSTRUCTIONS = 2500;
const MOST_STEPS_PER_LINE = 1e8;
const GLOB_TOKEN = /\*\*\/|\*\*|\{[^{}]*\}|./gsu;
const WILDCARDS: Readonly<Record<string, string>> = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };

/** By default, a pattern without capitals matches in any case. */
export function literalPattern(source: string, ignoresCase = !hasCapital(source)): Pattern {
  const expression = nativeLiteral(source, ignoresCase);
  return {
    ...screenedBy(requiredByLiteral(source), ignoresCase),
    source,
    isRegex: false,
    matches: (line) => expression.test(line),
    columnIn: (line) => line.search(expression),
  };
}

/** The capital of an escape, such as `\S` or `\p{Greek}`, does not count as one. */
export function regexPattern(
  source: string,
  ignoresCase = !hasCapital(source.replace(/\\[pP]\{\w+\}|\\./g, "")),
): Pattern {
  const expression = compiled(source, ignoresCase ? RE2JS.CASE_INSENSITIVE : 0);
  const longestLine = MOST_STEPS_PER_LINE / expression.programSize();
  const screen = screenedBy(requiredByRegex(source), ignoresCase || /\(\?[a-zA-Z]*i/.test(source));
  return {
    ...screen,
    source,
    isRegex: true,
    matches(line) {
      if (!screen.mayMatch(line)) return false;
      if (line.length <= longestLine) return expression.test(line);
      throw new PortolanError(`the regular expression is too large for a line of ${line.length} characters`);
    },
    columnIn(line) {
      const matcher = expression.matcher(line);
      return matcher.find() ? matcher.start() : -1;
    },
  };
}

/** A glob may start in any folder, and one that names a folder takes in its files. */
export function globTest(glob: string): (path: string) => boolean {
  const translated = (text: string): string =>
    text.replace(GLOB_TOKEN, (token) =>
      /^\{./s.test(token)
        ? `(?:${token.slice(1, -1).split(",").map(translated).join("|")})`
        : (WILDCARDS[token] ?? RE2JS.quote(token)),
    );
  const expression = compiled(`(?:^|/)${translated(glob.replace(/^\.\/|\/$/g, ""))}(?:/|$)`, 0);
  return (path) => expression.test(path);
}

function screenedBy(
  required: Requirement,
  ignoresCase: boolean,
): Pick<Pattern, "required" | "ignoresCase" | "mayMatch"> {
  const mayMatch = testOf<string>(required, (literal) => {
    const expression = nativeLiteral(literal, ignoresCase);
    return (text) => expression.test(text);
  });
  return { required, ignoresCase, mayMatch };
}

function compiled(source: string, flags: number): RE2JS {
  try {
    const expression = RE2JS.compile(source, flags);
    if (expression.programSize() <= MOST_INSTRUCTIONS) return expression;
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const fault = error.message.replace(/^error parsing regexp: /, "").replace("`(?i)", "`");
    throw new PortolanError(`not a regular expression: ${fault}. The syntax is RE2's: no look-around, no \\1`);
  }
  throw new PortolanError("the pattern is too large; use smaller counts in {…}");
}
