import { chmodSync, copyFileSync, mkdirSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const WASM_FILES = [
  "web-tree-sitter/web-tree-sitter.wasm",
  "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
  "tree-sitter-c/tree-sitter-c.wasm",
  "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm",
  "tree-sitter-cpp/tree-sitter-cpp.wasm",
  "tree-sitter-go/tree-sitter-go.wasm",
  "tree-sitter-java/tree-sitter-java.wasm",
  "tree-sitter-javascript/tree-sitter-javascript.wasm",
  "tree-sitter-php/tree-sitter-php.wasm",
  "tree-sitter-python/tree-sitter-python.wasm",
  "tree-sitter-ruby/tree-sitter-ruby.wasm",
  "tree-sitter-rust/tree-sitter-rust.wasm",
  "tree-sitter-typescript/tree-sitter-tsx.wasm",
  "tree-sitter-typescript/tree-sitter-typescript.wasm",
];

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/assets", { recursive: true });
for (const file of WASM_FILES) copyFileSync(`node_modules/${file}`, `dist/assets/${basename(file)}`);

await build({
  entryPoints: { cli: "src/cli/main.ts", worker: "src/indexing/worker.ts" },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  external: ["@photostructure/sqlite"],
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
});
chmodSync("dist/cli.js", 0o755);
