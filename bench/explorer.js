/** Times the explorer in Chromium on a warm index: its first screen and search during a layout, or opening a file. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { chromium } from "playwright-core";
import { CALLER_FOLDER, EXECUTABLE } from "../scripts/paths.js";
import { searchWhileLayingOut, timeFirstScreen, timeSource } from "./explorer-page.js";

const VIEWPORT = { width: 1440, height: 900 };
const LAYOUTS = ["force", "radial", "tree"];

const command = new Command("node bench/explorer.js")
  .description("Measures the explorer's first screen, and its search during a layout.")
  .argument("<folder>", "the repository to measure; it is never changed")
  .requiredOption("--chromium <executable>", "the browser")
  .option("--runs <count>", "how many times the server and the page are started", Number, 5)
  .option("--cards <count>", "how large the view that is laid out must be", Number, 5000)
  .option("--source <path>", "measure instead how soon this file opens; the path is from the root")
  .option("--cache <folder>", "keep the index here rather than build it anew")
  .parse();
const options = command.opts();

const scratch = mkdtempSync(join(tmpdir(), "portolan-bench-"));
const cache = options.cache ? resolve(CALLER_FOLDER, options.cache) : scratch;
const env = { ...process.env, PORTOLAN_CACHE_DIR: cache, PORTOLAN_CONFIG_DIR: scratch };
const portolan = [EXECUTABLE, "-C", resolve(CALLER_FOLDER, command.args[0])];
const browser = await chromium.launch({ executablePath: options.chromium });
try {
  execFileSync(process.execPath, [...portolan, "index"], { env, stdio: ["ignore", 2, 2] });
  console.log(
    `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}, Chromium ${browser.version()}`,
  );
  if (options.source) await measureSource(options.source);
  else {
    await measureFirstScreen();
    await withExplorer(measureSearch);
  }
  console.log(`Load average of the last minute: ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}

/** The page is ready before the server starts, so the server gets no head start. */
async function withExplorer(work) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const server = spawn(process.execPath, [...portolan, "ui", "--no-open", "--json", "--port", "0"], { env });
  try {
    const [line] = await once(server.stdout, "data");
    await work(JSON.parse(line).url, page);
  } finally {
    server.kill();
    await once(server, "exit");
  }
}

async function measureFirstScreen() {
  const [fresh, again] = [[], []];
  for (let run = 0; run < options.runs; run++) {
    await withExplorer(async (url, page) => {
      fresh.push(await firstScreen(page, url));
      again.push(await firstScreen(await browser.newPage({ viewport: VIEWPORT }), url));
    });
  }
  report("First screen, server just started", fresh);
  report("First screen, server running", again);
}

/** Each time it is the first file that the server and the page have opened. */
async function measureSource(path) {
  const runs = [];
  for (let run = 0; run < options.runs; run++) {
    await withExplorer(async (url, page) => {
      await page.goto(url);
      await page.evaluate(timeFirstScreen);
      await page.waitForTimeout(1000);
      const failure = page.getByRole("alert").innerText({ timeout: 0 });
      const times = await Promise.race([page.evaluate(timeSource, path), failure]);
      if (typeof times === "string") throw new Error(times);
      runs.push(times);
      await page.close();
    });
  }
  for (const [index, what] of ["Painted with links", "Highlighted", "With the links of namesakes"].entries())
    report(
      what,
      runs.map((times) => times[index]),
    );
}

async function firstScreen(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = await page.evaluate(timeFirstScreen);
  await page.close();
  return milliseconds;
}

async function measureSearch(url, page) {
  const { cards, open } = await largeView(url);
  const state = new URLSearchParams([["all", "1"], ["layout", "grid"], ...open.map((id) => ["open", id])]);
  await page.goto(`${url}#${state}`);
  await page.evaluate(timeFirstScreen);
  // As a user types them: the first letters of names from all over the view.
  const queries = cards
    .filter((_, index) => index % 37 === 0)
    .map(({ label }, index) => label.slice(0, 2 + (index % 7)));
  const [searches, layouts] = [[], []];
  for (let run = 0; run < options.runs * LAYOUTS.length; run++) {
    const layout = LAYOUTS[run % LAYOUTS.length];
    const result = await page.evaluate(searchWhileLayingOut, { layout, queries: queries.slice(searches.length % 100) });
    searches.push(...result.searches);
    layouts.push(result.layout);
  }
  report(`Layout of ${cards.length} cards`, layouts);
  report("Search meanwhile, key to painted results", searches);
}

/** Every folder open, and then as many files as it takes. */
async function largeView(url) {
  const mapOf = async (open) => {
    const body = JSON.stringify({ view: "files", all: true, open });
    const lines = await (await fetch(`${url}api/map`, { method: "POST", body })).text();
    return JSON.parse(lines.trim().split("\n").at(-1)).result.cards;
  };
  let cards = await mapOf([]);
  const files = cards.filter(({ kind }) => kind === "file").map(({ id }) => id);
  let open = [];
  while (cards.length < options.cards && open.length < files.length) {
    open = files.slice(0, open.length + Math.ceil((options.cards - cards.length) / 12));
    cards = await mapOf(open);
  }
  return { cards, open };
}

function report(what, samples) {
  const sorted = samples.toSorted((left, right) => left - right);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  console.log(
    `${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, most ${at(1)} ms (${sorted.length} samples)`,
  );
}
