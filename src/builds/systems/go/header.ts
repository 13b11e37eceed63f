/** Reads the top of a Go file, up to its last import. Like the `go` command, it needs no more of the file to be valid. */
import { lineFinder } from "../../../scan/text.ts";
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
  const tokens = text.matchAll(TOKEN);
  const comments: string[] = [];
  let offset = 0;
  const next = (): string | undefined => {
    for (let token = tokens.next().value; token; token = tokens.next().value) {
      offset = token.index;
      if (!/^\/[/*]/.test(token[0])) return token[0];
      comments.push(token[0]);
    }
    return undefined;
  };

  const tags = next() === "package" ? tagsNeeded(comments) : undefined;
  if (!tags) return undefined;
  const clauseOffset = offset;
  const packageName = next() ?? "";
  const imports: { readonly importPath: string; readonly offset: number }[] = [];
  while (next() === "import") {
    let isGroup = false;
    for (let token = next(); token !== undefined && token !== ")"; token = next()) {
      isGroup ||= token === "(";
      if (!/^["`]./.test(token)) continue;
      imports.push({ importPath: unquote(token), offset });
      if (!isGroup) break;
    }
  }
  const lineAt = lineFinder(text.slice(0, offset));
  return {
    packageName,
    tags,
    line: lineAt(clauseOffset),
    imports: imports.map(({ importPath, offset }) => ({ importPath, line: lineAt(offset) })),
    embeds: imports.some(({ importPath }) => importPath === "embed") ? embedPatterns(text) : [],
  };
}

function embedPatterns(text: string): string[] {
  const lines = [...text.matchAll(/^[ \t]*\/\/go:embed[ \t](.*)/gm)];
  return lines.flatMap(([, patterns = ""]) => patterns.match(/"[^"]*"|`[^`]*`|\S+/g) ?? []).map(unquote);
}
