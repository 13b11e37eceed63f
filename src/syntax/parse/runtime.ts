/**
 * Tree-sitter's WebAssembly runtime, with limits on its memory and its stack.
 *
 * Some broken files make it take memory by the square of their length, or recurse until its stack runs over its own
 * data. Neither can be undone, so each runtime is a module of its own, which can be thrown away.
 */
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { brotliDecompressSync } from "node:zlib";
import type * as TreeSitter from "web-tree-sitter";
import type { ParserMemory } from "./copy-tree.ts";
import { loadGrammar } from "./load-grammar.ts";

export interface Runtime {
  readonly wasm: ParserMemory;
  newParser(grammar: string): Promise<{ parser: TreeSitter.Parser; language: TreeSitter.Language }>;
  hasOverflowed(): boolean;
}

interface Imports {
  readonly env: { readonly __stack_pointer: { value: number } };
}

/** TypeScript describes it only together with the DOM. */
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Instance: new (module: object, imports: Imports) => object;
  Memory: new (pages: { initial: number; maximum: number }) => { readonly buffer: ArrayBuffer };
  RuntimeError: ErrorConstructor;
};

const PAGE = 2 ** 16;
const INITIAL_MEMORY = 2 ** 25;
const MAX_MEMORY = 2 ** 29;
/** The engine's own limit differs between threads and versions. This one is met first, and by the same files anywhere. */
const MAX_STACK = 2 ** 16;
/** Up to the engine's limit, an overflow harms nothing. */
const STACK_ROOM = 2 ** 23;
const GRAMMAR_CHUNK = 2 ** 20;
const SEAL = Buffer.alloc(1024, 0xa5);

export async function startRuntime(): Promise<Runtime> {
  const require = createRequire(import.meta.url);
  const assetPath = (name: string): string => require.resolve(`#assets/${name}`);
  const script = assetPath("web-tree-sitter.cjs");
  const treeSitter: typeof TreeSitter = require(script);
  delete require.cache[script];

  const module = await WebAssembly.compile(await readFile(assetPath("web-tree-sitter.wasm")));
  const wasmMemory = new WebAssembly.Memory({ initial: INITIAL_MEMORY / PAGE, maximum: MAX_MEMORY / PAGE });
  let stackPointer = { value: 0 };
  const options = {
    wasmMemory,
    printErr: () => {},
    instantiateWasm(imports: Imports, receive: (instance: object, from: object) => void) {
      stackPointer = imports.env.__stack_pointer;
      receive(new WebAssembly.Instance(module, imports), module);
    },
  };
  await treeSitter.Parser.init(options);
  // Emscripten adds its exports to the options object.
  const wasm = options as unknown as ParserMemory & { _malloc(size: number): number };

  const stackTop = (wasm._malloc(STACK_ROOM) + STACK_ROOM) & ~15;
  stackPointer.value = stackTop;
  const seal = (): Uint8Array => new Uint8Array(wasmMemory.buffer, stackTop - MAX_STACK, SEAL.length);
  seal().set(SEAL);

  return {
    wasm,
    async newParser(grammar) {
      const compressed = await readFile(assetPath(`tree-sitter-${grammar}.wasm.br`));
      return loadGrammar(treeSitter, brotliDecompressSync(compressed, { chunkSize: GRAMMAR_CHUNK }));
    },
    hasOverflowed: () => !SEAL.equals(seal()),
  };
}

/** What a runtime throws when it has run out of memory or of stack. */
export function isExhaustion(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
}
