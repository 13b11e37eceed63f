/** The rows that answers are made of. Each starts with `path:line`, which is also a target for the next call. */

import { unique } from "../base/collections.ts";
import type { Evidence } from "../graph/model.ts";
import { describeDamage } from "../query/damage.ts";
import type { NodeSummary } from "../query/summary.ts";
import { nameOf } from "../query/wording.ts";
import { remark, type Section } from "../report/layout.ts";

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

export function linesOf(sites: readonly Evidence[]): string {
  const lines = unique(sites.map(({ line }) => line));
  const more = lines.length - MOST_LINES_LISTED;
  return lines.slice(0, MOST_LINES_LISTED).join(",") + (more > 0 ? ` (and ${more} more)` : "");
}

export function damageSection(files: readonly Evidence[] | undefined): Section {
  return remark(files && describeDamage(files));
}

/** A list under a title that counts it. */
export function listed(title: string, rows: readonly string[], total = rows.length): Section {
  return { title: `${title} (${total}):`, rows };
}
