/** The pieces that text answers are made of. A place is always `path:line`, which terminals and editors can open. */

import { stripVTControlCharacters } from "node:util";
import { groupBy } from "../base/collections.ts";
import type { Evidence } from "../graph/model.ts";
import { describeDamage } from "../query/damage.ts";
import type { NodeSummary, Unresolved } from "../query/summary.ts";
import { describeUnresolved, nameOf } from "../query/wording.ts";
import { colors } from "./output.ts";

export { nameOf };

export interface Site {
  readonly path: string;
  readonly line: number;
}

const MAX_LINES_SHOWN = 6;
const MAX_COLUMN_WIDTH = 60;

export function heading(node: NodeSummary): string {
  return node.kind === "file" ? colors.bold(node.path) : `${node.kind} ${colors.bold(nameOf(node))}  ${placeOf(node)}`;
}

export function placeOf({ path, line }: Site): string {
  return colors.cyan(`${path}:${line}`);
}

export function placesOf(sites: readonly Site[]): string {
  const shown = [...groupBy(sites.slice(0, MAX_LINES_SHOWN), ({ path }) => path)];
  const places = shown.map(([path, group]) => colors.cyan(`${path}:${group.map(({ line }) => line).join(", ")}`));
  return (
    places.join("; ") +
    (sites.length > MAX_LINES_SHOWN ? colors.dim(` and ${sites.length - MAX_LINES_SHOWN} more`) : "")
  );
}

/** Aligns every column but the last. One very long cell does not push all the others out. */
export function table(rows: readonly (readonly string[])[], indent = "  "): string[] {
  const widthOf = (cell = ""): number => stripVTControlCharacters(cell).length;
  const widths = Array.from({ length: rows.reduce((most, row) => Math.max(most, row.length), 0) }, (_, column) =>
    rows
      .map((row) => widthOf(row[column]))
      .reduce((widest, width) => (width > MAX_COLUMN_WIDTH ? widest : Math.max(widest, width)), 0),
  );
  const padded = (cell: string, column: number): string =>
    cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell)));
  return rows.map((row) => (indent + row.map(padded).join("  ")).trimEnd());
}

/** Nothing when there are no rows. */
export function section(title: string, rows: readonly (readonly string[])[]): string[] {
  return rows.length === 0 ? [] : ["", title, ...table(rows)];
}

export function nodeRows(nodes: readonly NodeSummary[]): string[][] {
  return nodes.map((node) => [colors.dim(node.kind), nameOf(node), node.kind === "file" ? "" : placeOf(node)]);
}

/** Each step under the one that it was reached from. A node's own steps are shown only the first time. */
export function asTree<
  Step extends { readonly node: { readonly id: string }; readonly parent: string; readonly depth: number },
>(steps: readonly Step[]): { readonly step: Step; readonly indent: string }[] {
  const children = groupBy(
    steps.filter(({ depth }) => depth > 1),
    ({ parent, depth }) => `${depth} ${parent}`,
  );
  const pending = steps.filter(({ depth }) => depth === 1).reverse();
  const rows = [];
  for (let step = pending.pop(); step; step = pending.pop()) {
    const key = `${step.depth + 1} ${step.node.id}`;
    rows.push({ step, indent: "  ".repeat(step.depth - 1) });
    for (const child of (children.get(key) ?? []).reverse()) pending.push(child);
    children.delete(key);
  }
  return rows;
}

export function doubtsOf(unresolved: Unresolved, noun = "call"): string[] {
  return [...unresolvedLines(unresolved, noun), ...damageLines(unresolved.damagedFiles)];
}

export function damageLines(files: readonly Evidence[] | undefined): string[] {
  return files ? ["", colors.yellow(describeDamage(files))] : [];
}

function unresolvedLines(unresolved: Unresolved, noun: string): string[] {
  const { count: total, sites } = unresolved;
  if (total === 0) return [];
  const sentence = describeUnresolved(unresolved, noun);
  if (!sites) return ["", colors.yellow(`${sentence}; --possible lists ${total === 1 ? "it" : "them"}.`)];
  return section(
    colors.yellow(`${sentence}:`),
    sites.map((site) => [site.name, placeOf(site)]),
  );
}
