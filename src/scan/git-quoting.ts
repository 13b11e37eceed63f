const ESCAPES: ReadonlyMap<string, string> = new Map(
  Object.entries({ a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" }),
);

/** A path as git lists it without `-z`: if it has unusual characters, in quotes and with C's escapes for its bytes. */
export function unquoteGitPath(listed: string): string {
  const quoted = /^"(.*)"$/.exec(listed.trim())?.[1];
  if (quoted === undefined) return listed;
  return quoted.replace(/(?:\\[0-3][0-7]{2})+|\\(.)/g, (escaped, letter?: string) => {
    if (letter !== undefined) return ESCAPES.get(letter) ?? letter;
    const octals = escaped.split("\\").slice(1);
    return Buffer.from(octals.map((octal) => Number.parseInt(octal, 8))).toString();
  });
}

/** For a list of paths that git reads line by line. */
export function quoteGitPath(path: string): string {
  return `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}
