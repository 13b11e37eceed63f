/** Reads JSON manifests, and looks into the data of any format. A broken file gives a diagnostic, never an exception. */
import * as jsonc from "jsonc-parser";
import type { RepoPath } from "../../base/paths.ts";
import type { Diagnostic } from "../../graph/model.ts";
import { TOO_DEEP, whereTooDeep } from "../../scan/data-limits.ts";
import { lineFinder } from "../../scan/text.ts";
import type { Project } from "./project.ts";

export interface Manifest {
  /** Undefined when the file is missing or nothing could be read. */
  readonly data: unknown;
  readonly diagnostics: readonly Diagnostic[];
}

export const MISSING: Manifest = { data: undefined, diagnostics: [] };

export function readJson(project: Project, path: RepoPath): Manifest {
  const text = project.text(path);
  return text === undefined ? MISSING : parseJson(text);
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

/** Follows keys through nested tables. Manifests are untrusted, so any step may be missing or of another type. */
export function valueAt(data: unknown, ...keys: readonly string[]): unknown {
  let value = data;
  for (const key of keys) value = isTable(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return value;
}

export function stringAt(data: unknown, ...keys: readonly string[]): string | undefined {
  const value = valueAt(data, ...keys);
  return typeof value === "string" ? value : undefined;
}

/** A lone value counts as a list of one. */
export function listAt(data: unknown, ...keys: readonly string[]): readonly unknown[] {
  return [valueAt(data, ...keys) ?? []].flat();
}

export function stringsAt(data: unknown, ...keys: readonly string[]): string[] {
  return listAt(data, ...keys).filter((value) => typeof value === "string");
}

export function entriesAt(data: unknown, ...keys: readonly string[]): [string, unknown][] {
  const value = valueAt(data, ...keys);
  return isTable(value) ? Object.entries(value) : [];
}

export function unreadable(line: number, message: string): Manifest {
  return { data: undefined, diagnostics: [{ line, message }] };
}

function isTable(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
