/** Reads YAML that people write. A broken file gives a diagnostic, never an exception. */
import type { Document } from "yaml";
import type { RepoPath } from "../../base/paths.ts";
import { MAX_DATA_DEPTH, TOO_DEEP } from "../../scan/data-limits.ts";
import { lineFinder } from "../../scan/text.ts";
import { type KeyLine, type Keys, type ManifestWithLines, withLines } from "./field.ts";
import { type Manifest, unreadable } from "./manifest.ts";
import { parserNamed } from "./parsers.ts";
import type { Project } from "./project.ts";

export function readYaml(project: Project, path: RepoPath): Manifest {
  return parseYaml(project.text(path) ?? "");
}

export function readYamlWithLines(project: Project, path: RepoPath): ManifestWithLines {
  const text = project.text(path) ?? "";
  const { document, ...manifest } = parseYaml(text);
  return withLines(path, manifest, linesOf(text, document));
}

function parseYaml(text: string): Manifest & { readonly document?: Document } {
  const tooDeep = whereTooDeep(text);
  if (tooDeep !== undefined) return unreadable(lineFinder(text)(tooDeep), TOO_DEEP);
  // The check for repeated keys compares each with all the others.
  const document = parserNamed("yaml").parseDocument(text, { logLevel: "error", uniqueKeys: false });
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

function linesOf(text: string, document: Document | undefined): KeyLine[] {
  const { isMap, isNode, isSeq } = parserNamed("yaml");
  const lineAt = lineFinder(text);
  const at = (node: unknown, keys: Keys): KeyLine[] =>
    isNode(node) && node.range ? [{ keys, line: lineAt(node.range[0]) }] : [];
  const within = (node: unknown, keys: Keys): KeyLine[] => {
    if (isSeq(node)) {
      return node.items.flatMap((item, index) => [...at(item, [...keys, index]), ...within(item, [...keys, index])]);
    }
    return (isMap(node) ? node.items : []).flatMap(({ key, value }) => {
      const inner = [...keys, String(key)];
      return [...at(key, inner), ...within(value, inner)];
    });
  };
  return within(document?.contents, []);
}

function whereTooDeep(text: string): number | undefined {
  const { Lexer, Parser } = parserNamed("yaml");
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_DATA_DEPTH) return parser.offset;
  }
  return undefined;
}
