/** Measures how often the snippets for a cursor hold the line that was really written there, with each stage off. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Command } from "commander";
import { build } from "esbuild";
import { CALLER_FOLDER } from "../scripts/paths.js";

const PROJECT = fileURLToPath(new URL("..", import.meta.url));
const CUTOFFS = [1, 5, 10];
const TOP = 10;
const PRUNING = ["semantic", "duplicates", "structure", "diversity"];
const VARIANTS = [
  ["None", ["alignment", ...PRUNING]],
  ...PRUNING.map((stage) => [`Only ${stage}`, ["alignment", ...PRUNING.filter((other) => other !== stage)]]),
  ["The four", ["alignment"]],
  ["Only alignment", PRUNING],
  ...[...PRUNING, "overlap"].map((stage) => [`All but ${stage}`, [stage]]),
  ["All", []],
];

const command = new Command("node bench/completion.js")
  .description("Prints hit@1, 5 and 10 for each set of stages. Each file is cut off above the line that is sought.")
  .argument("<tasks>", "a JSON list of {root, file, line}, where each root is a folder, named from the list's own")
  .parse();

const list = resolve(CALLER_FOLDER, command.args[0]);
const tasks = JSON.parse(readFileSync(list, "utf8"));
const cache = process.env.PORTOLAN_CACHE_DIR ?? mkdtempSync(join(tmpdir(), "portolan-bench-"));
const portolan = await internals();
const ranks = new Map(VARIANTS.map(([name]) => [name, []]));
let reachable = 0;
try {
  for (const root of new Set(tasks.map((task) => task.root))) {
    console.error(root);
    await withSession(realpathSync(resolve(dirname(list), root)), async (session) => {
      for (const task of tasks) if (task.root === root) await attempt(task, session);
    });
  }
} finally {
  if (cache !== process.env.PORTOLAN_CACHE_DIR) rmSync(cache, { recursive: true, force: true });
}

const percent = (hits) => ((100 * hits) / tasks.length).toFixed(1);
console.log(`${tasks.length} lines, of which ${percent(reachable)}% stand somewhere else in their repository.\n`);
console.log(`| Stages | ${CUTOFFS.map((k) => `hit@${k}`).join(" | ")} |\n| --- |${" --- |".repeat(CUTOFFS.length)}`);
for (const [name, found] of ranks)
  console.log(`| ${name} | ${CUTOFFS.map((k) => percent(found.filter((rank) => rank <= k).length)).join(" | ")} |`);

async function attempt({ file, line }, session) {
  const { graph, search, quoter } = session;
  if (!graph.file(file)) throw new Error(`${file} is not indexed`);
  const lines = await quoter.lines(file);
  const target = lines[line - 1].trim();
  const cursor = portolan.cursorIn(file, lines.slice(0, line - 1), line);
  // No variant can find what stands nowhere else, and most lines do not.
  const visibleText = (path) => (path === file ? cursor.before : quoter.unmaskedText(path));
  if (!graph.files().some(({ path, language }) => language && visibleText(path).includes(target))) return;
  reachable++;

  const termCounts = portolan.termCountsIn(search);
  const sources = { graph, search, quoter, termCounts, symbolsIn: (path) => graph.symbolsIn(path) };
  const query = portolan.queryAt(cursor);
  const sliceText = portolan.textOf(query.slice, cursor.lines);
  const aligned = await portolan.poolFor(cursor, query, { top: TOP, without: [] }, sources);
  const unaligned = await portolan.poolFor(cursor, query, { top: TOP, without: ["alignment"] }, sources);
  const isHit = ({ text }) => text.split("\n").some((each) => !each.trim().startsWith("#") && each.includes(target));
  for (const [name, without] of VARIANTS) {
    const candidates = without.includes("alignment") ? unaligned : aligned;
    if (!candidates.some(isHit)) continue;
    const pool = { slice: query.slice, sliceText, candidates };
    const { snippets } = await portolan.prune(pool, { top: TOP, without }, portolan.LEXICAL);
    ranks.get(name).push(snippets.find(isHit)?.rank ?? Infinity);
  }
}

async function withSession(root, run) {
  const env = { ...process.env, PORTOLAN_CACHE_DIR: cache };
  execFileSync(process.execPath, [join(PROJECT, "dist/cli.js"), "-C", root, "index"], { env, stdio: "ignore" });
  const runner = new portolan.Runner(root, cache);
  await runner.run({ input: portolan.any(), run: (_, session) => run(session) });
  await runner.close();
}

/** The variants share their pools, which the library does not offer. The bundle finds its assets from `dist/`. */
async function internals() {
  const parts = ["cursor", "query", "pool", "pruning", "similarity", "sources"].map(
    (name) => `features/complete/${name}`,
  );
  const exports = [...parts, "service/runner"].map((path) => `export * from "./src/${path}.ts";`);
  const outfile = join(PROJECT, `dist/bench-${process.pid}.js`);
  await build({
    stdin: { contents: [...exports, 'export { any } from "zod";'].join("\n"), resolveDir: PROJECT },
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    outfile,
  });
  return import(pathToFileURL(outfile)).finally(() => rmSync(outfile));
}
