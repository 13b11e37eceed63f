/** Parses the syntax that `go.mod` and `go.work` share: one directive a line, or a verb and a block of them. */
import type { Diagnostic } from "../../../graph/model.ts";

export interface Directive {
  readonly verb: string;
  readonly args: readonly string[];
  readonly line: number;
}

export interface Directives {
  readonly directives: readonly Directive[];
  readonly diagnostics: readonly Diagnostic[];
}

// A comment, a string in either kind of quotes, a parenthesis, a bare word, or a quote that is never closed.
const TOKEN = /\/\/.*|"(?:[^"\\]|\\.)*"|`[^`]*`|[()]|(?:(?!\/\/)[^\s()"`])+|["`].*/g;
const QUOTED = /^(["`]).*\1$/;

export function parseDirectives(text: string): Directives {
  const directives: Directive[] = [];
  const diagnostics: Diagnostic[] = [];
  let block: Pick<Directive, "verb" | "line"> | undefined;

  for (const [index, source] of text.split("\n").entries()) {
    const line = index + 1;
    const tokens = (source.match(TOKEN) ?? []).filter((token) => !token.startsWith("//"));
    const [verb, ...rest] = tokens;
    if (verb === undefined) continue;
    if (tokens.some(isUnclosedString)) diagnostics.push({ line, message: "a string is not closed" });
    else if (verb === ")") {
      if (!block) diagnostics.push({ line, message: '")" closes no block' });
      block = undefined;
    } else if (rest[0] === "(") {
      if (block) diagnostics.push(unclosed(block));
      block = rest[1] === ")" ? undefined : { verb, line };
    } else directives.push({ verb: block?.verb ?? verb, args: (block ? tokens : rest).map(unquote), line });
  }
  if (block) diagnostics.push(unclosed(block));
  return { directives, diagnostics };
}

function unclosed({ verb, line }: Pick<Directive, "verb" | "line">): Diagnostic {
  return { line, message: `the ${verb} block is not closed` };
}

function isUnclosedString(token: string): boolean {
  return /^["`]/.test(token) && !QUOTED.test(token);
}

export function unquote(token: string): string {
  if (token.startsWith('"')) return token.slice(1, -1).replace(/\\(.)/g, "$1");
  return token.startsWith("`") ? token.slice(1, -1) : token;
}
