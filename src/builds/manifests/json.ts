/** Reads JSON. A broken file gives a diagnostic, never an exception. */
import * as jsonc from "jsonc-parser";
import type { RepoPath } from "../../base/paths.ts";
import { TOO_DEEP, whereTooDeep } from "../../scan/data-limits.ts";
import { lineFinder } from "../../scan/text.ts";
import { type KeyLine, type Keys, type ManifestWithLines, withLines } from "./field.ts";
import { type Manifest, MISSING, unreadable } from "./manifest.ts";
import type { Project } from "./project.ts";

export function readJson(project: Project, path: RepoPath): Manifest {
  const text = project.text(path);
  return text === undefined ? MISSING : parseJson(text);
}

export function readJsonWithLines(project: Project, path: RepoPath): ManifestWithLines {
  return withLines(path, readJson(project, path), linesOf(project.text(path) ?? ""));
}

/** Accepts comments and trailing commas, and keeps what stands around an error. */
export function parseJson(text: string): Manifest {
  const tooDeep = whereTooDeep(text);
  if (tooDeep !== undefined) return unreadable(lineFinder(text)(tooDeep), TOO_DEEP);
  const errors: jsonc.ParseError[] = [];
  const data: unknown = jsonc.parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const diagnostics = errors.slice(0, 1).map(({ error, offset }) => ({
    line: lineFinder(text)(offset),
    message: `invalid JSON: ${jsonc
      .printParseErrorCode(error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase()}`,
  }));
  return { data, diagnostics };
}

function linesOf(text: string): KeyLine[] {
  if (whereTooDeep(text) !== undefined) return [];
  const lines: KeyLine[] = [];
  const lineAt = lineFinder(text);
  const note = (keys: Keys, offset: number): void => void lines.push({ keys, line: lineAt(offset) });
  jsonc.visit(text, {
    onObjectProperty: (name, offset, _length, _line, _column, path) => note([...path(), name], offset),
    onLiteralValue: (_value, offset, _length, _line, _column, path) => note(path(), offset),
  });
  return lines;
}
