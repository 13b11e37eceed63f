/**
 * Parses text with a tree-sitter grammar, loading each grammar on first use.
 *
 * Invariant: every parse ends. Its work is counted, not timed, so the same files are cut off anywhere.
 */
import type { Parser, Tree } from "web-tree-sitter";
import { getOrMake } from "../../base/collections.ts";
import type { Diagnostic } from "../../graph/model.ts";
import { lineFinder } from "../../scan/text.ts";
import { type CopiedTree, MAX_NESTING, treeCopier } from "./copy-tree.ts";
import type { SyntaxNode } from "./node.ts";
import { isExhaustion, type Runtime, startRuntime } from "./runtime.ts";

export interface Parsed {
  /** Absent when the parser gave up. */
  readonly root: SyntaxNode | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** The name in `tree-sitter-<grammar>.wasm`, or a parser of our own for a format that has none. */
export type Grammar = string | ((text: string) => Promise<SyntaxNode>);

type Parse = (text: string, lines?: readonly number[]) => Parsed;

/** The parser reports progress every hundred steps. */
const BASE_REPORTS = 2000;
const REPORTS_PER_CHARACTER = 0.1;
/** To recover from an error under thousands of open brackets, it walks them all again at each step, and stays in place. */
const MAX_REPORTS_IN_PLACE = 50;
/** It also stays in place, near the end of the text, while it balances the finished tree. */
const LENGTH_OF_END = 1000;
/** It reads 5,120 characters at a time. One step may read to the end of the text, as for a comment that is not closed. */
const BASE_READS = 5000;
const READS_PER_CHARACTER = 0.005;

let loaded: { readonly runtime: Promise<Runtime>; readonly parsers: Map<string, Promise<Parse>> } | undefined;

/** `lines` gives each line of the text another number. */
export async function parse(grammar: Grammar, text: string, lines?: readonly number[]): Promise<Parsed> {
  if (typeof grammar !== "string") return { root: await grammar(text), diagnostics: [] };
  loaded ??= { runtime: startRuntime(), parsers: new Map() };
  const used = loaded;
  const parser = await getOrMake(used.parsers, grammar, async () => loadParser(await used.runtime, grammar));
  // Another file may have wrecked the runtime meanwhile.
  return used === loaded ? parser(text, lines) : parse(grammar, text, lines);
}

/** The memory of WebAssembly never shrinks, so this is the only way to get it back. */
export function unloadGrammars(): void {
  loaded = undefined;
}

async function loadParser(runtime: Runtime, grammar: string): Promise<Parse> {
  const { parser, language } = await runtime.newParser(grammar);
  const copyTree = treeCopier(runtime.wasm, language);

  return (text, lines) => {
    try {
      const tree = parseWithinBudget(parser, text);
      const lineInText = lineFinder(text);
      const lineAt = lines ? (offset: number) => lines[lineInText(offset) - 1] ?? 1 : lineInText;
      const copy = tree && copyTree(tree, { text, lineAt });
      tree?.delete();
      if (!runtime.hasOverflowed()) return copy ? withDiagnostics(copy) : givenUp("steps");
    } catch (error) {
      if (!isExhaustion(error)) throw error;
    }
    unloadGrammars();
    return givenUp("memory");
  };
}

function parseWithinBudget(parser: Parser, text: string): Tree | undefined {
  let reportsLeft = BASE_REPORTS + text.length * REPORTS_PER_CHARACTER;
  let readsLeft = BASE_READS + text.length * READS_PER_CHARACTER;
  // Offsets count the bytes of UTF-16.
  const nearEnd = 2 * (text.trimEnd().length - LENGTH_OF_END);
  let [place, reportsInPlace] = [0, 0];
  const tree = parser.parse((index) => (readsLeft-- > 0 ? text.slice(index) : ""), null, {
    progressCallback({ currentOffset }) {
      reportsInPlace = currentOffset === place && place < nearEnd ? reportsInPlace + 1 : 0;
      place = currentOffset;
      return reportsLeft-- < 0 || readsLeft < 0 || reportsInPlace > MAX_REPORTS_IN_PLACE;
    },
  });
  if (tree && readsLeft >= 0) return tree;
  tree?.delete();
  parser.reset();
  return undefined;
}

function withDiagnostics({ root, firstError, firstTooDeep }: CopiedTree): Parsed {
  const diagnostics: Diagnostic[] = [];
  if (firstError) diagnostics.push({ line: firstError.line, message: "syntax not understood; the rest was read" });
  if (firstTooDeep) {
    diagnostics.push({ line: firstTooDeep.line, message: `code nested over ${MAX_NESTING} deep was left out` });
  }
  return { root, diagnostics };
}

function givenUp(limit: "steps" | "memory"): Parsed {
  const message = `too hard to parse within the limit on ${limit}; searchable as text only`;
  return { root: undefined, diagnostics: [{ line: 1, message }] };
}
