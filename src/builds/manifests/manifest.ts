/** Reads the data formats that manifests are written in. A broken file gives a diagnostic, never an exception. */
import * as jsonc from "jsonc-parser";
import * as toml from "smol-toml";
import type { RepoPath } from "../../base/paths.ts";
import type { Diagnostic } from "../../graph/model.ts";
import { MAX_DATA_DEPTH, TOO_DEEP, whereTooDeep } from "../../scan/data-limits.ts";
import { lineFinder } from "../../scan/text.ts";
import type { Project } from "./project.ts";

export interface Manifest {
  /** Undefined when the file is missing or nothing could be read. */
  readonly data: unknown;
  readonly diagnostics: readonly Diagnostic[];
}

const MISSING: Manifest = { data: undefined, diagnostics: [] };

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

export function readToml(project: Project, path: RepoPath): Manifest {
  const text = project.text(path);
  return text === undefined ? MISSING : parseToml(text);
}

export function parseToml(text: string): Manifest {
  try {
    const data = toml.parse(text, { maxDepth: MAX_DATA_DEPTH });
    // The parser's own limit does not count the parts of a dotted key.
    return isDeeperThan(MAX_DATA_DEPTH, data) ? unreadable(1, TOO_DEEP) : { data, diagnostics: [] };
  } catch (error) {
    if (!(error instanceof toml.TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace(/^Invalid TOML document: /, "");
    return unreadable(error.line, `invalid TOML: ${cause}`);
  }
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

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

function isTable(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
