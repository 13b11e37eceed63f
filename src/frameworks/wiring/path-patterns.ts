/**
 * Tests a route's path against a pattern of path-to-regexp, in its common forms. No regular expression from a
 * repository is compiled, since one could take for ever.
 */

/** `/((?!api|_next).*)`: all that starts with none of these. */
const ALL_BUT = /^([^()]*)\(\(\?!(.*)\)\.[*+]\)$/;
const ANY_REST = /^(?::\w+\*|\*\w*|(?::\w+)?\(\.\*\)|\{\*\w*\})$/;

export function matchesPattern(pattern: string, path: string): boolean {
  const [, start, excluded] = ALL_BUT.exec(pattern) ?? [];
  if (start !== undefined && excluded !== undefined) {
    const rest = `${path.slice(start.length)}$`;
    const words = excluded.replace(/\([^()]*\)|\\/g, "").split("|");
    return path.startsWith(start) && !words.some((word) => word !== "" && rest.startsWith(word));
  }
  const expected = segmentsOf(pattern.replace(/\{\/\*\w*\}$|(?<!:\w+)\(\.\*\)$|(?<=\w)(?<!:\w+)\*$/, "/*"));
  const segments = segmentsOf(path);
  for (const [at, word] of expected.entries()) {
    const segment = segments[at];
    if (ANY_REST.test(word)) return true;
    if (segment === undefined) return /^:\w+\?$/.test(word);
    if (/^:\w+\+$/.test(word)) return true;
    const choices = /^(?::\w+)?\((.*)\)$/.exec(word)?.[1]?.split("|");
    if (!(choices?.includes(segment) ?? (word.startsWith(":") || word === segment))) return false;
  }
  return segments.length === expected.length;
}

function segmentsOf(path: string): string[] {
  return path.split("/").filter((segment) => segment !== "");
}
