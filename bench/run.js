/** Times Portolan on copies of folders, beside its peers and a bare parse. Every figure is of whole processes. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { machine } from "./figures.js";
import { parseCount, parseFile, parseFiles, parseFolders, withScratch } from "./script.js";
import { contest } from "./speed/contest.js";
import { ratiosOf } from "./speed/ratios.js";
import { formatReport } from "./speed/report.js";
import { codegraph, optave, portolan } from "./tools.js";

const command = new Command("npm run bench --")
  .description(
    "Measures first answers, a cold index, a second work tree, an edit and two queries: time, memory and size.",
  )
  .argument("<folder...>", "the repositories to measure; they are copied and never changed", parseFolders)
  .option("--codegraph <executable>", "also measure @colbymchenry/codegraph", parseFile)
  .option("--optave <executable>", "also measure @optave/codegraph", parseFile)
  .option("--node <executable>", "a Node to run Portolan on; may be repeated (default: this one)", parseFiles)
  .option("--peer-node <executable>", "the Node that starts the peers (default: this one)", parseFile)
  .option("--runs <count>", "how many runs each median takes in", parseCount, 5)
  .option("--cold-runs <count>", "the same for all that starts from an empty cache (default: as --runs)", parseCount)
  .option("--time-limit <seconds>", "for each command; a peer that meets it is reported and left out", parseCount, 600)
  .option("--function <name>", "whose callers to ask for (default: one that every tool finds callers of)")
  .option("--question <text>", "what to ask in words", "how are errors handled and reported?")
  .option("--json", "print every sample as JSON")
  .parse();

const options = { coldRuns: command.opts().runs, ...command.opts() };

await withScratch(async (scratch) => {
  const nodes = options.node ?? [process.execPath];
  const versions = nodes.map((node) => execFileSync(node, ["--version"], { encoding: "utf8" }).trim());
  if (new Set(versions).size < nodes.length) throw new Error("--node names one version of Node twice");
  const tools = nodes.map((node, index) => ({
    ...portolan(node),
    ...(nodes.length > 1 && { name: `portolan on ${versions[index]}` }),
  }));
  if (options.optave) tools.push(optave(options.optave, options.peerNode));
  if (options.codegraph) tools.push(codegraph(options.codegraph, options.peerNode));
  const setting = `${machine()}, Node ${versions.join(" and ")}. Cold runs: ${options.coldRuns}. Other runs: ${options.runs}.`;
  const results = [];
  for (const folder of command.processedArgs[0]) {
    const copies = mkdtempSync(join(scratch, "copies-"));
    const result = await contest(folder, tools, copies, options);
    results.push({ ...result, ratios: ratiosOf(result, results.at(-1)) });
    rmSync(copies, { recursive: true });
    if (!options.json) console.log(`${formatReport(results.at(-1))}\n`);
  }
  console.log(options.json ? JSON.stringify({ setting, results }, null, 2) : setting);
});
