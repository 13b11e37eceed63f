/**
 * Compiles a grammar.
 *
 * A lexer is one function. To optimise a huge one takes the engine up to half a minute, which nothing can interrupt and
 * the process waits for before it ends. So such a grammar is kept from being optimised.
 */
import type * as TreeSitter from "web-tree-sitter";
import { withoutOptimising } from "./unoptimised.ts";

declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

/** One of this size takes about half a second. */
const HUGE_FUNCTION = 150_000;
const HEADER_BYTES = 8;
const CODE_SECTION = 10;

export async function loadGrammar(
  { Language, Parser }: typeof TreeSitter,
  bytes: Uint8Array,
): Promise<{ parser: TreeSitter.Parser; language: TreeSitter.Language }> {
  const withParser = (language: TreeSitter.Language) => ({ parser: new Parser().setLanguage(language), language });
  if (largestFunctionIn(bytes) < HUGE_FUNCTION) return withParser(await Language.load(bytes));
  return withoutOptimising(() => {
    const loaded = withParser(Language.loadSync(new WebAssembly.Module(bytes)));
    // A function is compiled when it is first called.
    loaded.parser.parse("a")?.delete();
    return loaded;
  });
}

function largestFunctionIn(module: Uint8Array): number {
  let at = HEADER_BYTES;
  const readNumber = (): number => {
    const byte = module[at++] ?? 0;
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * readNumber();
  };
  const skipItem = (): number => {
    const size = readNumber();
    at += size;
    return size;
  };
  while (at < module.length && readNumber() !== CODE_SECTION) skipItem();
  readNumber();
  return Math.max(0, ...Array.from({ length: readNumber() }, skipItem));
}
