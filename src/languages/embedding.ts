/** What the languages that hold another's code have in common. */
import type { Language, ParserInput } from "./language.ts";

/** The parts of a language that it takes from the language of its code. */
export function hostedBy<Hooks>(
  host: Language<ParserInput, Hooks>,
): Pick<Language, "host" | "loadProgramSyntax" | "syntax" | "conventions" | "notation" | "rules"> {
  const { loadProgramSyntax, syntax, conventions, notation, rules } = host;
  return { host, loadProgramSyntax, syntax, conventions, notation, rules };
}

/** As much white space, on the same lines. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

const BRACKET_OR_STRING = /[()[\]{}]|"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'/g;

/** Just past the bracket that closes the one at `open`. One that is never closed takes the rest of the text. */
export function endOfBrackets(text: string, open: number, tokens = BRACKET_OR_STRING): number {
  let depth = 0;
  tokens.lastIndex = open;
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if ("([{".includes(token[0])) depth++;
    else if (")]}".includes(token[0]) && --depth === 0) return tokens.lastIndex;
  }
  return text.length;
}
