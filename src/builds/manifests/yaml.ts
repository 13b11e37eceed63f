/** Reads YAML that people write. A broken file gives a diagnostic, never an exception. */
import { type Document, Lexer, Parser, parseDocument } from "yaml";
import { MAX_DATA_DEPTH, TOO_DEEP } from "../../scan/data-limits.ts";
import { lineFinder } from "../../scan/text.ts";
import { type Manifest, unreadable } from "./manifest.ts";

export function parseYaml(text: string): Manifest & { readonly document?: Document } {
  const tooDeep = whereTooDeep(text);
  if (tooDeep !== undefined) return unreadable(lineFinder(text)(tooDeep), TOO_DEEP);
  // The check for repeated keys compares each with all the others.
  const document = parseDocument(text, { logLevel: "error", uniqueKeys: false });
  const diagnostics = document.errors.slice(0, 1).map(({ linePos, message }) => ({
    line: linePos?.[0].line ?? 1,
    message: `invalid YAML: ${message.split(" at line ")[0]}`,
  }));
  try {
    return { document, data: document.toJS(), diagnostics };
  } catch (error) {
    // An alias that is unknown, or that would multiply the data.
    if (!(error instanceof ReferenceError)) throw error;
    return unreadable(1, `invalid YAML: ${error.message}`);
  }
}

function whereTooDeep(text: string): number | undefined {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_DATA_DEPTH) return parser.offset;
  }
  return undefined;
}
