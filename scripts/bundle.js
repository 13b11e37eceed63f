/**
 * Bundles the executable, the worker and the library with all that they need.
 *
 * Invariant: `dist/` stands alone, so installing the package fetches nothing else and runs no script.
 */
import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import { build } from "rolldown";
import { bundleWeb } from "./bundle-web.js";
import { DIST, EXECUTABLE, ROOT } from "./paths.js";
import { billOfMaterials, licenceNotices, packagesOf } from "./third-party.js";
import { VOCABULARY, writeTokenRanks } from "./token-ranks.js";

const SERVERS = ["http", "mcp", "lsp"];

const ENTRY_POINTS = {
  cli: "src/cli/executable.ts",
  index: "src/index.ts",
  ...Object.fromEntries(SERVERS.map((server) => [`servers/${server}`, `src/${server}/worker.ts`])),
};

/** Node loads a CommonJS chunk sooner than a module, and a command loads many. */
const COMMANDS = { main: "src/cli/main.ts" };
const AS_COMMONJS = {
  format: "cjs",
  strict: true,
  dynamicImportInCjs: false,
  entryFileNames: "cli/[name].cjs",
  chunkFileNames: "cli/[name]-[hash].cjs",
};

/** As `builds/manifests/parsers.ts` loads them. */
const MANIFEST_PARSERS = ["yaml", "fast-xml-parser", "smol-toml"];
const AS_ASSETS = { format: "cjs", strict: true, exports: "named", entryFileNames: "assets/[name].cjs" };

const WORKER = "src/indexing/worker.ts";
const EMBEDDER = "src/llm/local/worker.ts";
const STUB_EXTRACTOR = "src/indexing/extract-stubs.ts";

/**
 * Each `import()` becomes a chunk, so a command loads only the code that it runs. Loading a chunk takes a millisecond
 * whatever its size, so code that is always run together is kept together. An earlier group has the first claim.
 */
const GROUPS = {
  core: [
    "src/service/runner.ts",
    "src/scan/work-tree.ts",
    "src/features/navigate/operations.ts",
    "src/features/navigate/report/index.ts",
    "src/report/terminal.ts",
  ],
  command: ["src/cli/main.ts"],
  languages: ["src/languages/table.ts"],
  indexer: ["src/indexing/update.ts"],
};

/** Its build for Node is some seventy CommonJS modules, which take longer to start than to parse a manifest. */
const ALIASES = { yaml: join(ROOT, "node_modules/yaml/browser/index.js") };

/** Links are not followed, which keeps paths of the building machine out of the output. */
const RESOLUTION = { symlinks: false, mainFields: ["module", "main"], alias: ALIASES };

const INDEXER = ["src/indexing/refresh.ts", WORKER, STUB_EXTRACTOR, "src/store/store.ts"];

/** The model and MCP libraries import all of zod, and would make every command load its sixty translations. */
const ZOD_IN_ENGLISH = {
  name: "zod-in-english",
  load: {
    filter: { id: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ },
    handler: () => 'export { default as en } from "./en.js";',
  },
};

const PARSER_FILES = [
  // Not bundled, so that a runtime which a file has wrecked can be loaded anew.
  "web-tree-sitter/web-tree-sitter.cjs",
  "web-tree-sitter/web-tree-sitter.wasm",
].map((file) => `node_modules/${file}`);

/** They are mostly tables, which shrink to a tenth. */
const GRAMMARS = [
  "@davisvaughan/tree-sitter-r/tree-sitter-r.wasm",
  "@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm",
  "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
  "@tree-sitter-grammars/tree-sitter-lua/tree-sitter-lua.wasm",
  "@tree-sitter-grammars/tree-sitter-zig/tree-sitter-zig.wasm",
  "tree-sitter-bash/tree-sitter-bash.wasm",
  "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm",
  "tree-sitter-c/tree-sitter-c.wasm",
  "tree-sitter-cpp/tree-sitter-cpp.wasm",
  "tree-sitter-elixir/tree-sitter-elixir.wasm",
  "tree-sitter-go/tree-sitter-go.wasm",
  "tree-sitter-haskell/tree-sitter-haskell.wasm",
  "tree-sitter-java/tree-sitter-java.wasm",
  "tree-sitter-javascript/tree-sitter-javascript.wasm",
  "tree-sitter-julia/tree-sitter-julia.wasm",
  "tree-sitter-objc/tree-sitter-objc.wasm",
  "tree-sitter-ocaml/tree-sitter-ocaml.wasm",
  "tree-sitter-ocaml/tree-sitter-ocaml_interface.wasm",
  "tree-sitter-php/tree-sitter-php.wasm",
  "tree-sitter-powershell/tree-sitter-powershell.wasm",
  "tree-sitter-python/tree-sitter-python.wasm",
  "tree-sitter-ruby/tree-sitter-ruby.wasm",
  "tree-sitter-rust/tree-sitter-rust.wasm",
  "tree-sitter-scala/tree-sitter-scala.wasm",
  "tree-sitter-solidity/tree-sitter-solidity.wasm",
  "tree-sitter-typescript/tree-sitter-tsx.wasm",
  "tree-sitter-typescript/tree-sitter-typescript.wasm",
].map((file) => `node_modules/${file}`);

/** The runtime of local embedding models. It loads both by their paths. */
const ONNX_FILES = ["mjs", "wasm"].map((type) => `node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.${type}`);

/** SQLite for Node 20, which has none built in. Its loader looks for `prebuilds/` one folder above its own chunk. */
const SQLITE_BINARIES = "node_modules/@photostructure/sqlite/prebuilds";

export async function bundle() {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(join(DIST, "assets"), { recursive: true });
  for (const file of [...PARSER_FILES, ...ONNX_FILES])
    copyFileSync(join(ROOT, file), join(DIST, "assets", basename(file)));
  await Promise.all(GRAMMARS.map(writeGrammar));
  cpSync(join(ROOT, SQLITE_BINARIES), join(DIST, "prebuilds"), { recursive: true });
  writeTokenRanks(join(DIST, "assets/o200k_base.bin"));
  const imports = new Map();
  const parsers = await bundleModules(
    Object.fromEntries(MANIFEST_PARSERS.map((name) => [name, name])),
    {},
    imports,
    AS_ASSETS,
  );
  await writeStubs(join(DIST, "assets/stubs"));

  // Each worker is bundled alone, so that its thread loads nothing of the operations.
  const bundled = [
    ...parsers,
    ...(await bundleModules(ENTRY_POINTS, GROUPS, imports)),
    ...(await bundleModules(COMMANDS, GROUPS, imports, AS_COMMONJS)),
    ...(await bundleModules({ worker: WORKER }, {}, imports)),
    ...(await bundleModules({ embedder: EMBEDDER }, {}, imports)),
    ...(await bundleWeb()),
  ];
  const shipped = packagesOf([...bundled, ...PARSER_FILES, ...GRAMMARS, ...ONNX_FILES, SQLITE_BINARIES, VOCABULARY]);
  writeFileSync(join(DIST, "THIRD-PARTY-NOTICES.txt"), licenceNotices(shipped));
  writeFileSync(
    join(DIST, "assets/stamp"),
    stampOf([...indexerOf(imports), ...parsers.filter(isFile), ...PARSER_FILES, ...GRAMMARS, ...stubFiles()]),
  );
  writeFileSync(join(DIST, "sbom.cdx.json"), billOfMaterials(shipped));
  chmodSync(EXECUTABLE, 0o755);
}

async function writeGrammar(file) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 2 };
  const compressed = await promisify(brotliCompress)(readFileSync(join(ROOT, file)), { params });
  writeFileSync(join(DIST, "assets", `${basename(file)}.br`), compressed);
}

/** Returns the files whose code went in, and notes in `imports` what each file imports. */
async function bundleModules(input, groups, imports, format = {}) {
  const noteImports = {
    name: "note-imports",
    moduleParsed({ id, importedIds, dynamicallyImportedIds }) {
      imports.set(fromRoot(id), [...importedIds, ...dynamicallyImportedIds].map(fromRoot));
    },
  };
  const { output } = await build({
    cwd: ROOT,
    input,
    platform: "node",
    resolve: RESOLUTION,
    checks: { eval: false },
    transform: { target: "node20" },
    plugins: [ZOD_IN_ENGLISH, noteImports],
    // Among them is the one that says that code meant to load late now loads with every command.
    onLog: (level, log, handle) => handle(level === "warn" ? "error" : level, log),
    preserveEntrySignatures: "allow-extension",
    output: {
      dir: DIST,
      chunkFileNames: "chunks/[name]-[hash].js",
      codeSplitting: {
        groups: Object.entries(groups).map(([name, roots]) => ({ name, test: (id) => roots.includes(fromRoot(id)) })),
      },
      // Names stay, so that a stack trace can be read. One character beyond ASCII would double the bytes to scan.
      minify: { mangle: false, compress: false, codegen: { asciiOnly: true } },
      ...format,
    },
  });
  return output.flatMap(({ modules = {} }) =>
    Object.entries(modules).flatMap(([id, { renderedLength }]) => (renderedLength > 0 ? [fromRoot(id)] : [])),
  );
}

/** For a script that runs some of the source itself. */
export function bundleAlone(input, file) {
  return build({
    cwd: ROOT,
    input,
    platform: "node",
    resolve: RESOLUTION,
    checks: { eval: false },
    transform: { target: "node20" },
    output: { file, codeSplitting: false },
  });
}

/** Stubs are extracted by the very code that is being bundled, so they cannot be older than it. */
async function writeStubs(folder) {
  // Node 20 cannot run TypeScript. From inside `dist/`, the code finds the grammars as the package does.
  const file = join(DIST, "extract-stubs.js");
  await bundleAlone(STUB_EXTRACTOR, file);
  const { extractStubs, FAMILIES } = await import(pathToFileURL(file));
  mkdirSync(folder);
  for (const family of FAMILIES) {
    writeFileSync(join(folder, `${family}.json`), JSON.stringify(await extractStubs(join(ROOT, "src"), family)));
  }
  rmSync(file);
}

function stubFiles() {
  return readdirSync(join(ROOT, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => fromRoot(join(parentPath, name)))
    .filter((file) => file.includes("/stubs/"));
}

function fromRoot(id) {
  return isAbsolute(id) ? relative(ROOT, id).replaceAll(sep, "/") : id;
}

/** Every file whose code has a say in what an index holds. */
function indexerOf(imports) {
  const files = new Set(INDEXER);
  for (const file of files) for (const path of imports.get(file)) if (imports.has(path)) files.add(path);
  return [...files].filter(isFile);
}

/** The bundler adds modules of its own, whose names start with a null character. */
function isFile(id) {
  return !id.startsWith("\0");
}

/** An index is named after the stamp of the indexer that wrote it, so any other starts afresh. */
function stampOf(files) {
  const hash = createHash("sha256");
  // A stub's name is its namespace, so names count too.
  for (const file of files.toSorted()) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex").slice(0, 16);
}
