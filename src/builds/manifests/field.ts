/**
 * A value in a manifest that knows where it is written.
 *
 * Invariant: every step succeeds. A key that is missing, or of another type, gives an empty field whose evidence is the
 * nearest key above it that exists.
 */

import { folderOf, type RepoPath } from "../../base/paths.ts";
import type { Evidence } from "../../graph/model.ts";
import { entriesAt, type Manifest, valueAt } from "./manifest.ts";

/** The way from the top of a document to a value: names in tables, and positions in lists. */
export type Keys = readonly (string | number)[];

export interface KeyLine {
  readonly keys: Keys;
  readonly line: number;
}

export interface ManifestWithLines extends Manifest {
  readonly top: Field;
}

interface Place {
  readonly line: number;
  readonly inner: Map<string | number, Place>;
}

export function withLines(path: RepoPath, manifest: Manifest, lines: readonly KeyLine[]): ManifestWithLines {
  return { ...manifest, top: Field.of(path, manifest.data, lines) };
}

export class Field {
  readonly value: unknown;
  readonly evidence: Evidence;
  private readonly inner: Place["inner"] | undefined;

  private constructor(value: unknown, evidence: Evidence, inner: Place["inner"] | undefined) {
    this.value = value;
    this.evidence = evidence;
    this.inner = inner;
  }

  /** A whole manifest. A key's line is the first that mentions it. */
  static of(path: RepoPath, data: unknown, lines: readonly KeyLine[]): Field {
    const top: Place["inner"] = new Map();
    for (const { keys, line } of lines) {
      let places = top;
      for (const key of keys) {
        const place = places.get(key) ?? { line, inner: new Map() };
        places.set(key, place);
        places = place.inner;
      }
    }
    return new Field(data, { path, line: 1 }, top);
  }

  /** That of the manifest, where its relative paths start. */
  get folder(): RepoPath {
    return folderOf(this.evidence.path);
  }

  get exists(): boolean {
    return this.value !== undefined;
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  at(...keys: readonly string[]): Field {
    return keys.reduce<Field>((field, key) => field.step(key, valueAt(field.value, key)), this);
  }

  entries(): [string, Field][] {
    return entriesAt(this.value).map(([key, value]) => [key, this.step(key, value)]);
  }

  values(): Field[] {
    return this.entries().map(([, field]) => field);
  }

  /** A lone value counts as a list of one. */
  items(): Field[] {
    if (!Array.isArray(this.value)) return this.exists ? [this] : [];
    return this.value.map((value, index) => this.step(index, value));
  }

  texts(): string[] {
    return this.items().flatMap(({ text }) => text ?? []);
  }

  private step(key: string | number, value: unknown): Field {
    const place = this.inner?.get(key);
    return new Field(value, place ? { ...this.evidence, line: place.line } : this.evidence, place?.inner);
  }
}
