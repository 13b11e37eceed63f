/**
 * Bundles the executable, the worker and the library with all that they need.
 *
 * Invariant: `dist/` stands alone, so installing the package fetches nothing else and runs no script.
 */
import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { bundleWeb } from "./bundle-web.js";
import { licenceNotices } from "./notices.js";
import { DIST, EXECUTABLE, ROOT } from "./paths.js";

const SERVERS = ["http", "mcp", "lsp"];

const ENTRY_POINTS = {
  cli: "src/cli/main.ts",
  worker: "src/indexing/worker.ts",
  index: "src/index.ts",
  ...Object.fromEntries(SERVERS.map((server) => [`servers/${server}`, `src/${server}/worker.ts`])),
};

const PARSER_FILES = [
  // Not bundled, so that a runtime which a file has wrecked can be loaded anew.
  "web-tree-sitter/web-tree-sitter.cjs",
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
].map((file) => `node_modules/${file}`);

/** SQLite for Node 20, which has none built in. Its loader looks for `prebuilds/` one folder above its own chunk. */
const SQLITE_BINARIES = "node_modules/@photostructure/sqlite/prebuilds";

export async function bundle() {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(join(DIST, "assets"), { recursive: true });
  for (const file of PARSER_FILES) copyFileSync(join(ROOT, file), join(DIST, "assets", basename(file)));
  cpSync(join(ROOT, SQLITE_BINARIES), join(DIST, "prebuilds"), { recursive: true });

  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRY_POINTS,
    outdir: DIST,
    // Each `import()` becomes a chunk, so a command loads only the code that it runs.
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    // Keeps paths of the building machine out of the output when `node_modules` is a link.
    preserveSymlinks: true,
    metafile: true,
    // Bundled CommonJS libraries call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
  });
  const bundled = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  bundled.push(...(await bundleWeb()));
  writeFileSync(join(DIST, "THIRD-PARTY-NOTICES.txt"), licenceNotices([...bundled, ...PARSER_FILES, SQLITE_BINARIES]));
  writeFileSync(join(DIST, "assets/stamp"), stampOf([...indexerOf(metafile), ...PARSER_FILES]));
  chmodSync(EXECUTABLE, 0o755);
}

/** Every file whose code has a say in what an index holds. */
function indexerOf({ inputs }) {
  const files = new Set(["src/indexing/refresh.ts", "src/indexing/worker.ts", "src/store/store.ts"]);
  for (const file of files) for (const { path, external } of inputs[file].imports) if (!external) files.add(path);
  return files;
}

/** An index is named after the stamp of the indexer that wrote it, so any other starts afresh. */
function stampOf(files) {
  const hash = createHash("sha256");
  for (const file of files.toSorted()) hash.update(readFileSync(join(ROOT, file)));
  return hash.digest("hex").slice(0, 16);
}
