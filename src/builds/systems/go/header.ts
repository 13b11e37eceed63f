/** Reads the top of a Go file, up to its last import. Like the `go` command, it needs no more of the file to be valid. */
import { Scanner } from "../../../syntax/text/scanner.ts";
import { tagsNeeded } from "./constraints.ts";
import { unquote } from "./directives.ts";

export interface Header {
  readonly packageName: string;
  /** Of the package clause. */
  readonly line: number;
  readonly imports: readonly { readonly importPath: string; readonly line: number }[];
  /** The patterns of `//go:embed`. */
  readonly embeds: readonly string[];
  /** The build tags that it is compiled only with. */
  readonly tags: readonly string[];
}

// A comment, a string, a word, or any other character but a semicolon.
const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"[^"\n]*"|`[^`]*`|[\p{L}\p{N}_]+|[^\s;]/gu;

/** Nothing for a file that its build constraint leaves out whatever the tags, or that has no package clause. */
export function readHeader(text: string): Header | undefined {
  const scanner = new Scanner(text);
  const comments: string[] = [];
  const next = (): string | undefined => {
    let token = scanner.take(TOKEN);
    for (; token && /^\/[/*]/.test(token); token = scanner.take(TOKEN)) comments.push(token);
    return token;
  };

  const tags = next() === "package" ? tagsNeeded(comments) : undefined;
  if (!tags) return undefined;
  const { line } = scanner;
  const packageName = next() ?? "";
  const imports: Header["imports"][number][] = [];
  while (next() === "import") {
    let isGroup = false;
    for (let token = next(); token !== undefined && token !== ")"; token = next()) {
      isGroup ||= token === "(";
      if (!/^["`]./.test(token)) continue;
      imports.push({ importPath: unquote(token), line: scanner.line });
      if (!isGroup) break;
    }
  }
  const embeds = imports.some(({ importPath }) => importPath === "embed") ? embedPatterns(text) : [];
  return { packageName, tags, line, imports, embeds };
}

function embedPatterns(text: string): string[] {
  const lines = [...text.matchAll(/^[ \t]*\/\/go:embed[ \t](.*)/gm)];
  return lines.flatMap(([, patterns = ""]) => patterns.match(/"[^"]*"|`[^`]*`|\S+/g) ?? []).map(unquote);
}
