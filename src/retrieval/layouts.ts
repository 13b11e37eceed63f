/** What ranking knows of a file before any question: its lines, its passages, and which lines are code. */
import { LRUCache } from "lru-cache";
import { sumOf } from "../base/collections.ts";
import { derived } from "../base/derived.ts";
import type { RepoPath } from "../base/paths.ts";
import type { Graph } from "../graph/graph.ts";
import type { SymbolNode } from "../graph/model.ts";
import { linesIn, type Passage, passagesOf } from "./passages.ts";
import type { IndexView } from "./request.ts";

export interface Layout {
  readonly symbols: readonly SymbolNode[];
  /** Without indentation. */
  readonly lines: readonly string[];
  readonly passages: readonly SizedPassage[];
  /** Whether a line is outside comments and imports. */
  isCode(line: number): boolean;
}

export interface SizedPassage extends Passage {
  /** Characters, without indentation. */
  readonly size: number;
  /** How many of its lines are neither blank, comments nor imports. */
  readonly codeLines: number;
  /** How many of those hold a condition. */
  readonly branches: number;
}

/** Rough, and the same for every language, since they only nudge a score. */
const NOT_CODE = /^(?:\/\/|\/?\*|(?:#|import|use|using|from) )/;
const BRANCH = /\bif\b/;
const MOST_LINES_KEPT = 150_000;

const layoutsOf = derived(
  (_: Graph) =>
    new LRUCache<RepoPath, Layout>({ maxSize: MOST_LINES_KEPT, sizeCalculation: ({ lines }) => lines.length }),
);

export function layoutOf(path: RepoPath, { graph, quoter }: IndexView): Layout {
  const layouts = layoutsOf(graph);
  const layout = layouts.get(path) ?? layOut(path, quoter.unmaskedText(path), graph.symbolsIn(path));
  layouts.set(path, layout);
  return layout;
}

function layOut(path: RepoPath, text: string, symbols: readonly SymbolNode[]): Layout {
  const lines = text.split("\n").map((line) => line.trimStart());
  const docLines = new Set(symbols.flatMap(({ doc }) => (doc ? linesIn(doc) : [])));
  const isCode = (line: number): boolean => !docLines.has(line) && !NOT_CODE.test(lines[line - 1] ?? "");
  const passages = passagesOf(path, lines, symbols).map((passage) => {
    const code = passage.lines.filter((line) => lines[line - 1] && isCode(line));
    return {
      ...passage,
      size: sumOf(passage.lines, (line) => lines[line - 1]?.length ?? 0),
      codeLines: code.length,
      branches: sumOf(code, (line) => Number(BRANCH.test(lines[line - 1] ?? ""))),
    };
  });
  return { symbols, lines, passages, isCode };
}
