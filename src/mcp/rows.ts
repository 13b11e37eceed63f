/** The rows that answers are made of. Each starts with `path:line`, which is also a target for the next call. */

import { groupBy, unique } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Evidence } from "../graph/model.ts";
import type { Quoter } from "../packing/quote.ts";
import { describeDamage } from "../query/damage.ts";
import type { NodeSummary, Unresolved } from "../query/summary.ts";
import { describeUnresolved, nameOf } from "../query/wording.ts";
import { remark, type Section } from "../report/layout.ts";

/** Some code's use of a symbol. */
export interface Use {
  /** Who uses it, and how. */
  readonly label: string;
  readonly sites: readonly Evidence[];
}

/** Beyond this many uses, a whole list is worth more than the code of each. */
const MOST_QUOTED_USES = 12;
const LONGEST_SNIPPET = 140;
const MOST_LINES_LISTED = 20;

export function placeOf({ path, line }: { readonly path: string; readonly line: number }): string {
  return `${path}:${line}`;
}

export function nodeRow(node: NodeSummary): string {
  return node.kind === "file" ? node.path : `${placeOf(node)} ${node.kind} ${nameOf(node)}`;
}

export function userName(node: NodeSummary): string {
  return node.kind === "file" ? "(top level)" : nameOf(node);
}

/** A few uses come with their line of code, and many are gathered by file. */
export async function useRows(quoter: Quoter, uses: readonly Use[]): Promise<string[]> {
  const placed = uses.flatMap(({ label, sites }) =>
    [...groupBy(sites, ({ path }) => path)].map(([path, own]) => ({ path, label, sites: own })),
  );
  if (placed.length > MOST_QUOTED_USES) {
    return [...groupBy(placed, ({ path }) => path)].map(
      ([path, own]) => path + own.map(({ label, sites }) => `:${linesOf(sites)} ${label}`).join("; "),
    );
  }
  const rows = [];
  for (const { path, label, sites } of placed)
    rows.push(`${path}:${linesOf(sites)} ${label} | ${await snippetAt(quoter, path, sites[0]?.line ?? 1)}`);
  return rows;
}

export function linesOf(sites: readonly Evidence[]): string {
  const lines = unique(sites.map(({ line }) => line));
  const more = lines.length - MOST_LINES_LISTED;
  return lines.slice(0, MOST_LINES_LISTED).join(",") + (more > 0 ? ` (and ${more} more)` : "");
}

export async function snippetAt(quoter: Quoter, path: RepoPath, line: number): Promise<string> {
  return clipped((await quoter.lines(path))[line - 1]?.trim() ?? "", LONGEST_SNIPPET);
}

export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, "")}…` : text;
}

/** The sites must have been asked for. */
export function unresolvedSection(unresolved: Unresolved, noun = "call"): Section {
  const byFile = groupBy(unresolved.sites ?? [], ({ path }) => path);
  return {
    title: `${describeUnresolved(unresolved, noun)}, and may belong here:`,
    rows: [...byFile].map(([path, sites]) => `${path}:${linesOf(sites)}`),
    weight: 0.2,
  };
}

export function damageSection(files: readonly Evidence[] | undefined): Section {
  return remark(files && describeDamage(files));
}

/** A list under a title that counts it. */
export function listed(title: string, rows: readonly string[], total = rows.length): Section {
  return { title: `${title} (${total}):`, rows };
}
