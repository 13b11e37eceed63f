import { isAbsolute } from "node:path";
import * as z from "zod";
import { getOrMake, unique } from "../../base/collections.ts";
import { dialectOf } from "../../languages/table.ts";
import { countTokens } from "../../packing/tokens.ts";
import { pathsMeant } from "../../query/targets.ts";
import { compareWithCommit } from "../../scan/comparison.ts";
import { MEGABYTE } from "../../scan/disk.ts";
import { forkPointOf } from "../../scan/git-history.ts";
import { unquoteGitPath } from "../../scan/git-quoting.ts";
import { decodeText } from "../../scan/text.ts";
import { nameInput, wholeNumberInput } from "../../session/inputs.ts";
import type { Operation, Session } from "../../session/operation.ts";
import { unpackOutline } from "../../syntax/facts/codec/index.ts";
import { type BatchesResult, batchesOf } from "./batches.ts";
import type { Scan, ScanResult } from "./document.ts";
import { scanOf } from "./scan.ts";
import { checkedScan, normalPath } from "./scan-result.ts";

export interface BatchesInput {
  /** Give out only these files, by their paths from the root, else from the working folder, or in full. Git may have quoted them. */
  readonly changedFiles?: readonly string[];
  /** Give out only the files that have changed, committed or not, since the checkout left this revision. */
  readonly since?: string;
  /** The files and imports to batch, in place of those of the index. */
  readonly scanResult?: ScanResult;
  /** The most source that a batch may hold. There is no limit by default. */
  readonly maxTokens?: number;
  /** How a community of more than 35 files is cut: in order of `paths`, or along its `edges`, as under `maxTokens`. */
  readonly split?: "paths" | "edges";
}

/** For a file that a scan result lists and that cannot be read. */
const TOKENS_PER_LINE = 10;
/** A larger file would take seconds to count, so each of its bytes counts as a token. */
const MOST_BYTES_COUNTED = 4 * MEGABYTE;

/** Groups of files to analyse together, by communities of the import graph. */
export const batchesOperation: Operation<BatchesInput, BatchesResult> = {
  readsWholeGraph: true,
  input: z
    .strictObject({
      changedFiles: z.array(z.string()).optional(),
      since: nameInput.optional(),
      scanResult: z.custom<ScanResult>().optional(),
      maxTokens: wholeNumberInput(1, 100_000_000).optional(),
      split: z.enum(["paths", "edges"]).optional(),
    })
    .refine(({ changedFiles, since }) => !(changedFiles && since), "give changed files or a revision, not both"),
  async run({ changedFiles, since, scanResult, maxTokens, split = maxTokens ? "edges" : "paths" }, session) {
    const scan = scanResult === undefined ? scanOf(session) : checkedScan(scanResult);
    const scanned = new Map(scan.files.map(({ path }) => [normalPath(path), path]));
    // Git lists paths from the root wherever it is run, so that reading comes first.
    const meantBy = (line: string): string => {
      const [path, readings] = [normalPath(line), pathsMeant(line.trim(), session)];
      return [path, ...readings].find((each) => scanned.has(each)) ?? ((isAbsolute(path) && readings[0]) || path);
    };
    const listed = changedFiles && unique(changedFiles.map(unquoteGitPath).filter(normalPath).map(meantBy));
    const comparison = since ? await compareWithCommit(session.root, session.snapshot, since, forkPointOf) : undefined;
    const changed = comparison?.differences.map(({ path }) => normalPath(path)) ?? listed;
    const { document, warnings } = batchesOf(scan, {
      split,
      cap: maxTokens ? { tokens: maxTokens, tokensOf: tokenCounter(scan, session) } : undefined,
      changed: changed && new Set(changed.flatMap((path) => scanned.get(path) ?? [])),
      exportsOf: exportsReader(session),
      signal: session.signal,
    });
    const unknown = (listed ?? []).filter((path) => !scanned.has(path));
    const unindexed = Object.keys(document.exportsByPath).filter((path) => !session.graph.file(normalPath(path)));
    return {
      document,
      warnings: [
        ...(comparison?.partial ?? []),
        ...unknown.map((path) => `${path} is listed as changed, but is not among the files`),
        ...unindexed.map((path) => `${path} is not indexed, so its exports are unknown`),
        ...warnings,
      ],
    };
  },
};

function exportsReader({ graph, store, signal }: Session): (path: string) => string[] {
  const states = store.files.states();
  return (written) => {
    signal?.throwIfAborted();
    const path = (graph.file(written) ?? graph.file(normalPath(written)))?.path;
    const conventions = path && dialectOf(path)?.language.conventions;
    const bytes = path && store.files.partOf(states.get(path)?.content ?? null, "outline");
    return path && conventions && bytes ? unique(conventions.exportsOf(unpackOutline(bytes).outline, path)) : [];
  };
}

function tokenCounter({ files }: Scan, { graph, quoter, snapshot }: Session): (path: string) => number {
  const lines = new Map(files.map(({ path, sizeLines }) => [path, sizeLines]));
  const onDisk = new Map(snapshot.entries.map(({ path }) => [normalPath(path), path]));
  const counts = new Map<string, number>();
  return (path) =>
    getOrMake(counts, path, () => {
      const file = graph.file(path) ?? graph.file(normalPath(path));
      if (file) return countTokens(quoter.unmaskedText(file.path));
      const skipped = onDisk.get(normalPath(path));
      const bytes = skipped && snapshot.read(skipped);
      if (!bytes || "skipped" in bytes) return (lines.get(path) ?? 0) * TOKENS_PER_LINE;
      return bytes.length > MOST_BYTES_COUNTED ? bytes.length : countTokens(decodeText(bytes));
    });
}
