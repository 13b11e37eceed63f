/** Parses text with a tree-sitter grammar, loading each grammar on first use. */
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Language, Parser } from "web-tree-sitter";
import type { Diagnostic } from "../graph/model.ts";
import { lineFinder } from "../scan/text.ts";
import { type CursorExports, MAX_NESTING, treeCopier } from "./copy-tree.ts";
import type { SyntaxNode } from "./node.ts";

export interface Parsed {
  /** Absent when the parser gave up. */
  readonly root: SyntaxNode | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

type Parse = (text: string) => Parsed;

// The parser reports progress every hundred steps. Counting reports, not seconds, cuts off the same files anywhere.
const BASE_REPORTS = 2000;
const REPORTS_PER_CHARACTER = 0.1;

let runtime: Promise<CursorExports> | undefined;
const parsers = new Map<string, Promise<Parse>>();

/** `grammar` is the name in `tree-sitter-<grammar>.wasm`. */
export async function parse(grammar: string, text: string): Promise<Parsed> {
  const parser = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, parser);
  return (await parser)(text);
}

async function loadParser(grammar: string): Promise<Parse> {
  runtime ??= startRuntime();
  const wasm = await runtime;
  const language = await Language.load(await readFile(assetPath(`tree-sitter-${grammar}.wasm`)));
  const parser = new Parser().setLanguage(language);
  const copyTree = treeCopier(wasm, language);

  return (text) => {
    let reportsLeft = BASE_REPORTS + text.length * REPORTS_PER_CHARACTER;
    const tree = parser.parse(text, null, { progressCallback: () => reportsLeft-- < 0 });
    if (!tree) {
      parser.reset();
      return { root: undefined, diagnostics: [{ line: 1, message: "too hard to parse; searchable as text only" }] };
    }
    try {
      const { root, firstError, firstTooDeep } = copyTree(tree, { text, lineAt: lineFinder(text) });
      const diagnostics: Diagnostic[] = [];
      if (firstError) diagnostics.push({ line: firstError.line, message: "syntax not understood; the rest was read" });
      if (firstTooDeep) {
        diagnostics.push({ line: firstTooDeep.line, message: `code nested over ${MAX_NESTING} deep was left out` });
      }
      return { root, diagnostics };
    } finally {
      tree.delete();
    }
  };
}

async function startRuntime(): Promise<CursorExports> {
  // Emscripten adds its exports to the options object.
  const options = { locateFile: () => assetPath("web-tree-sitter.wasm") };
  await Parser.init(options);
  return options as unknown as CursorExports;
}

function assetPath(name: string): string {
  return createRequire(import.meta.url).resolve(`#assets/${name}`);
}
