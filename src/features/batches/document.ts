/** The two files of Understand-Anything that batches stand between: its `scan-result.json` and its `batches.json`. */

export interface ScannedFile {
  readonly path: string;
  readonly language: string;
  /** How many line feeds it holds. */
  readonly sizeLines: number;
  /** `code`, `config`, `docs`, `infra`, `data`, `script` or `markup`. */
  readonly fileCategory: string;
}

export interface ScanResult {
  readonly files: readonly ScannedFile[];
  /** For each file, the files of the project that it imports. */
  readonly importMap?: Readonly<Record<string, readonly string[]>>;
}

/** Written with its keys in this order. */
export interface BatchesDocument {
  readonly schemaVersion: 1;
  readonly algorithm: "louvain" | "count-fallback";
  /** In the project, however many are in `batches`. */
  readonly totalFiles: number;
  readonly totalBatches: number;
  /** For every code file of the project. */
  readonly exportsByPath: Readonly<Record<string, readonly string[]>>;
  readonly batches: readonly Batch[];
}

export interface Batch {
  /** From 1. It has gaps when only changed files are given. */
  readonly batchIndex: number;
  readonly files: readonly ScannedFile[];
  /** All that each file imports, in this batch or another. */
  readonly batchImportData: Readonly<Record<string, readonly string[]>>;
  /** What each file imports or is imported by, outside `files`. A file with no such neighbour has no entry. */
  readonly neighborMap: Readonly<Record<string, readonly Neighbor[]>>;
}

export interface Neighbor {
  readonly path: string;
  readonly batchIndex: number;
  /** All that it exports. */
  readonly symbols: readonly string[];
}

export type Imports = ReadonlyMap<string, readonly string[]>;

/** A scan in the form that is worked on. Paths are not keys of an object, since a file may be called `constructor`. */
export interface Scan {
  readonly files: readonly ScannedFile[];
  readonly imports: Imports;
}

export function isCodeFile({ fileCategory }: ScannedFile): boolean {
  return fileCategory === "code";
}
