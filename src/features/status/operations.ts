/** Operations on the index itself. */

import * as z from "zod";
import { groupBy } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { Diagnostic, Evidence, FileNode } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import type { RefreshReport } from "../../indexing/progress.ts";
import { type Tier, tierOf } from "../../languages/table.ts";
import { checkoutsOf } from "../../scan/checkouts.ts";
import { type Operation, warningsOf } from "../../session/operation.ts";
import { bytesIn } from "../../store/cache-folder.ts";

export interface IndexInput {
  /** Build the index from nothing. */
  readonly force?: boolean;
}

export interface IndexResult extends RefreshReport {
  readonly files: number;
  readonly symbols: number;
  readonly edges: number;
}

export interface StatusResult {
  readonly root: string;
  readonly index: { readonly location: string; readonly bytes: number };
  /** All that Portolan keeps, for every checkout. */
  readonly cache: { readonly location: string; readonly bytes: number };
  readonly files: number;
  readonly symbols: number;
  readonly edges: number;
  readonly routes: number;
  /** Calls into the repository, calls known to leave it, and calls that could go anywhere. The outline tier is left out. */
  readonly calls: { readonly bound: number; readonly external: number; readonly unresolved: number };
  /** Largest first. Files without a parser count as `text`. */
  readonly languages: readonly (FileCount & { readonly tier: Tier })[];
  readonly roles: readonly FileCount[];
  /** The sibling checkouts, where the root is a folder of them. */
  readonly checkouts?: readonly string[];
  readonly skipped: readonly { readonly path: string; readonly reason: string }[];
  readonly unresolvedImports: readonly (Evidence & { readonly specifier: string })[];
  /** Broken manifests, globs in `portolan.json` that exclude nothing, and doubtful links to siblings. */
  readonly warnings: readonly (Diagnostic & Evidence)[];
  /** Source that was read only in part. */
  readonly diagnostics: readonly (Diagnostic & Evidence)[];
  /** Files that are not valid UTF-8, each with its first such line, and whether edges may be missing as a result. */
  readonly damagedFiles: readonly (Evidence & { readonly affectsGraph: boolean })[];
}

export interface FileCount {
  readonly name: string;
  readonly files: number;
  readonly lines: number;
}

/** Bring the whole index up to date. Other operations link only the files that they need. */
export const indexOperation: Operation<IndexInput, IndexResult> = {
  readsWholeGraph: true,
  input: z.strictObject({ force: z.boolean().optional() }),
  rebuilds: ({ force }) => force === true,
  run: (_, { graph, refreshed }) => ({ files: graph.files().length, ...graph.size(), ...refreshed }),
};

/** What is indexed, what was skipped and why, and which imports are unresolved. */
export const statusOperation: Operation<Record<string, never>, StatusResult> = {
  readsWholeGraph: true,
  input: z.strictObject({}),
  async run(_, session) {
    const { root, cacheFolder, graph, store } = session;
    const files = graph.files();
    const checkouts = checkoutsOf(session.snapshot);
    const imports = graph
      .unresolvedImports()
      .flatMap(({ name, evidence }) => evidence.map((site) => ({ ...site, specifier: name })));
    const languages = countBy(files, ({ language }) => language ?? "text").map((each) => ({
      ...each,
      tier: tierOf(each.name),
    }));
    return {
      root,
      index: { location: store.location, bytes: store.bytes() },
      cache: { location: cacheFolder, bytes: bytesIn(cacheFolder) },
      files: files.length,
      ...graph.size(),
      routes: graph.routes().length,
      calls: graph.callCounts(languages.flatMap(({ name, tier }) => (tier === "linked" ? name : []))),
      languages,
      roles: countBy(files, ({ role }) => role),
      ...(checkouts.length > 0 && { checkouts }),
      skipped: store.files.skipped(),
      unresolvedImports: imports.sort(compareEvidence),
      warnings: await warningsOf(session),
      diagnostics: store.files.diagnostics("source"),
      damagedFiles: graph
        .damagedFiles()
        .map(({ path, lines: [line = 1], affectsGraph }) => ({ path, line, affectsGraph })),
    };
  },
};

function countBy(files: readonly FileNode[], nameOf: (file: FileNode) => string): FileCount[] {
  return [...groupBy(files, nameOf)]
    .map(([name, group]) => ({
      name,
      files: group.length,
      lines: group.reduce((sum, { lineCount }) => sum + lineCount, 0),
    }))
    .sort((left, right) => right.lines - left.lines || compareText(left.name, right.name));
}
