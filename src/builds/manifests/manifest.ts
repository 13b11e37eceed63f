/** The data of a manifest in any format, and ways to look into it. */
import type { Diagnostic } from "../../graph/model.ts";

export interface Manifest {
  /** Undefined when the file is missing or nothing could be read. */
  readonly data: unknown;
  readonly diagnostics: readonly Diagnostic[];
}

export const MISSING: Manifest = { data: undefined, diagnostics: [] };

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
