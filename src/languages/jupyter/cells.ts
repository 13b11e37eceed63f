/** Finds the code in a notebook. Outputs, Markdown and raw cells are none. */
import { type Node, parseTree } from "jsonc-parser";
import { whereTooDeep } from "../../scan/data-limits.ts";
import { lineFinder } from "../../scan/text.ts";
import type { Word } from "../../syntax/facts/facts-builder.ts";

/** The lines of each cell, with the line of the file on which each is written. Many may share one. */
export function codeCellsOf(notebook: string): Word[][] {
  const lineAt = lineFinder(notebook);
  const root = parseTree(notebook.slice(0, whereTooDeep(notebook)));
  const cells = propertyOf(root, "cells")?.children ?? [];
  return cells
    .filter((cell) => propertyOf(cell, "cell_type")?.value === "code")
    .map((cell) => linesOf(propertyOf(cell, "source"), lineAt));
}

/** A source is one string, or a list of strings that are joined as they are. */
function linesOf(source: Node | undefined, lineAt: (offset: number) => number): Word[] {
  const lines: Word[] = [];
  for (const { value, offset } of source ? (source.children ?? [source]) : []) {
    if (typeof value !== "string") continue;
    const open = lines.pop();
    const [head = "", ...rest] = value.split(/\r\n?|\n/);
    const line = lineAt(offset);
    lines.push(open?.text ? { text: open.text + head, line: open.line } : { text: head, line });
    for (const text of rest) lines.push({ text, line });
  }
  return lines;
}

function propertyOf(object: Node | undefined, name: string): Node | undefined {
  return object?.children?.find(({ children }) => children?.[0]?.value === name)?.children?.[1];
}
