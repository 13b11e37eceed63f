import { blank, hostedBy } from "../embedding.ts";
import type { Language, ParserInput } from "../language.ts";
import { ruby } from "../ruby/index.ts";
import type { RubyHooks } from "../ruby/walk.ts";

export interface Template extends ParserInput {
  /** Those that a `locals:` comment declares. */
  readonly locals: readonly string[];
}

/** A tag, which may be unclosed; else text up to where one may start. `<%%` is text. */
const PIECE = /(<%(?!%)(?:==?|[-#])?)([\s\S]*?)([-=]?%>|$)|[\s\S][^<]*/g;
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.){0,2000}"|'(?:[^'\\]|\\.){0,2000}'|#(?![{$@]).*/g;
const LOCALS = /<%#\s*locals:\s*\(([^%]{0,2000})/;

export const erb: Language<Template, RubyHooks> = {
  ...hostedBy(ruby),
  name: "erb",
  extensions: [".erb", ".rhtml"],
  prepare: (text) => ({
    grammar: "ruby",
    text: text.replace(PIECE, codeOf),
    locals: LOCALS.exec(text)?.[1]?.match(/(?<=^\s?|,\s{0,40})\w+(?=:)/g) ?? [],
  }),
  loadExtractor: async () => (await import("./extract.ts")).extract,
  loadProgramSyntax: ruby.loadProgramSyntax,
};

function codeOf(piece: string, open?: string, code = "", close = ""): string {
  if (open === undefined || open === "<%#") return blank(piece);
  // A comment ends with its tag, and must not take the rest of the line.
  const bare = code.replace(STRING_OR_COMMENT, (token: string, at: number) =>
    token.startsWith("#") && at + token.length === code.length ? blank(token) : token,
  );
  return `${blank(open)}${bare}${";".padEnd(close.length)}`;
}
