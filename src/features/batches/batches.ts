/** Numbers the groups of files, and tells each what lies just outside it. */
import { appendTo, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { count } from "../../base/plural.ts";
import {
  type Batch,
  type BatchesDocument,
  isCodeFile,
  type Neighbor,
  type Scan,
  type ScannedFile,
} from "./document.ts";
import { type GroupingRules, groupFiles, type Warn } from "./groups.ts";

export interface BatchingRules extends GroupingRules {
  /** Only these files are given out, each in the batch that it has in a full run. */
  readonly changed?: ReadonlySet<string>;
  exportsOf(path: string): readonly string[];
  readonly signal?: AbortSignal;
}

export interface BatchesResult {
  /** The contents of `batches.json`. */
  readonly document: BatchesDocument;
  /** Where the result is less than was asked for. */
  readonly warnings: readonly string[];
}

const MOST_NEIGHBORS = 50;

export function batchesOf(scan: Scan, rules: BatchingRules): BatchesResult {
  const warnings: string[] = [];
  const warn: Warn = (message) => warnings.push(message);
  const { changed, cap } = rules;
  const { algorithm, groups } = groupFiles(scan, rules, warn);
  const filesByPath = new Map(scan.files.map((file) => [file.path, file]));
  const exported = new Map(scan.files.filter(isCodeFile).map(({ path }) => [path, rules.exportsOf(path)]));
  const entries = new Map(
    groups.flatMap((group, index) =>
      group.map((path) => [path, { path, batchIndex: index + 1, symbols: exported.get(path) ?? [] }]),
    ),
  );
  const neighborsOf = neighborFinder(scan, entries, warn);

  const batches = groups.flatMap((group, index): Batch[] => {
    rules.signal?.throwIfAborted();
    const paths = group.filter((path) => changed?.has(path) ?? true);
    if (paths.length === 0) return [];
    const inside = new Set(paths);
    const neighbors = paths.map((path) => [path, neighborsOf(path, inside)] as const);
    return [
      {
        batchIndex: index + 1,
        files: paths.flatMap((path): ScannedFile | [] => filesByPath.get(path) ?? []),
        batchImportData: Object.fromEntries(paths.map((path) => [path, scan.imports.get(path) ?? []])),
        neighborMap: Object.fromEntries(neighbors.filter(([, found]) => found.length > 0)),
      },
    ];
  });
  for (const { path } of batches.flatMap(({ files }) => files)) {
    if (cap && cap.tokensOf(path) > cap.tokens)
      warn(`${path} alone is over the cap, with ${count(cap.tokensOf(path), "token")}`);
  }

  const totals = { totalFiles: scan.files.length, totalBatches: batches.length };
  const exportsByPath = Object.fromEntries(exported);
  return { document: { schemaVersion: 1, algorithm, ...totals, exportsByPath, batches }, warnings };
}

function neighborFinder(
  { files, imports }: Scan,
  entries: ReadonlyMap<string, Neighbor>,
  warn: Warn,
): (path: string, inside: ReadonlySet<string>) => Neighbor[] {
  const importers = new Map<string, string[]>();
  for (const [path, targets] of imports) for (const target of targets) appendTo(importers, target, path);
  const linksOf = (path: string): string[] => [...(imports.get(path) ?? []), ...(importers.get(path) ?? [])];
  const degrees = new Map(files.filter(isCodeFile).map(({ path }) => [path, linksOf(path).length]));
  const degreeOf = ({ path }: Neighbor): number => degrees.get(path) ?? 0;

  return (path, inside) => {
    const all = unique(linksOf(path));
    const outside = all.flatMap((other) => (inside.has(other) ? [] : (entries.get(other) ?? [])));
    if (all.length <= MOST_NEIGHBORS) return outside;
    const kept = outside
      .sort((left, right) => degreeOf(right) - degreeOf(left) || compareText(left.path, right.path))
      .slice(0, MOST_NEIGHBORS);
    warn(
      `${path} has ${count(all.length, "neighbour")}; ${kept.length} of the ${outside.length} outside its batch are listed`,
    );
    return kept;
  };
}
