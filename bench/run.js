/** Times Portolan on copies of folders, beside its peers and a bare parse. Every figure is of whole processes. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { machine } from "./figures.js";
import { parseCount, parseFile, parseFolders, withScratch } from "./script.js";
import { contest } from "./speed/contest.js";
import { formatReport } from "./speed/report.js";
import { codegraph, optave, portolan } from "./tools.js";

const command = new Command("npm run bench --")
  .description("Measures a cold index, a refresh after one edit and two queries: time, peak memory and size.")
  .argument("<folder...>", "the repositories to measure; they are copied and never changed", parseFolders)
  .option("--codegraph <executable>", "also measure @colbymchenry/codegraph", parseFile)
  .option("--optave <executable>", "also measure @optave/codegraph", parseFile)
  .option("--node <executable>", "the Node that runs Portolan and the bare parse (default: this one)", parseFile)
  .option("--peer-node <executable>", "the Node that starts the peers (default: this one)", parseFile)
  .option("--runs <count>", "how many runs each median takes in", parseCount, 5)
  .option("--cold-runs <count>", "the same for the cold index (default: as --runs)", parseCount)
  .option("--time-limit <seconds>", "for each command; a peer that meets it is reported and left out", parseCount, 600)
  .option("--function <name>", "whose callers to ask for (default: one that every tool finds callers of)")
  .option("--question <text>", "what to ask in words", "how are errors handled and reported?")
  .option("--json", "print every sample as JSON")
  .parse();

const options = { coldRuns: command.opts().runs, ...command.opts() };

await withScratch(async (scratch) => {
  const tools = [portolan(options.node)];
  if (options.optave) tools.push(optave(options.optave, options.peerNode));
  if (options.codegraph) tools.push(codegraph(options.codegraph, options.peerNode));
  const node = execFileSync(tools[0].launcher[0], ["--version"], { encoding: "utf8" }).trim();
  const setting = `${machine()}, Node ${node}. Cold runs: ${options.coldRuns}. Other runs: ${options.runs}.`;
  const results = [];
  for (const folder of command.processedArgs[0]) {
    const copies = mkdtempSync(join(scratch, "copies-"));
    results.push(await contest(folder, tools, copies, options));
    rmSync(copies, { recursive: true });
    if (!options.json) console.log(`${formatReport(results.at(-1))}\n`);
  }
  console.log(options.json ? JSON.stringify({ setting, results }, null, 2) : setting);
});
