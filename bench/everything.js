/** Times every command, MCP tool, LSP request and explorer request on a whole index, and prints the slowest first. */
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Command } from "commander";
import { bundleAlone } from "../scripts/bundle.js";
import { CALLER_FOLDER } from "../scripts/paths.js";
import { agent } from "./everything/agent.js";
import { commandLine } from "./everything/command-line.js";
import { editor } from "./everything/editor.js";
import { explorer } from "./everything/explorer.js";
import { startStandIn } from "./everything/stand-in.js";
import { subjectsOf } from "./everything/subjects.js";
import { machine, median, table } from "./figures.js";
import { measure } from "./measure.js";
import { parseCount, parseFile, parseFolder, withScratch } from "./script.js";
import { withRepository } from "./speed/sources.js";
import { portolan } from "./tools.js";

const FRONT_ENDS = { command: commandLine, mcp: agent, lsp: editor, explorer };

const fromCaller = (text) => resolve(CALLER_FOLDER, text);
const command = new Command("node bench/everything.js")
  .description("Times each operation of each front end, and fails if one has no request here.")
  .argument("<folder>", "the repository to measure; it is only read", parseFolder)
  .option("--node <executable>", "the Node that runs Portolan (default: this one)", parseFile)
  .option("--runs <count>", "how many times each request is made", parseCount, 3)
  .option("--only <pattern>", "only the rows that match, such as ^lsp or unused", (text) => new RegExp(text))
  .option("--home <folder>", "keep the index here rather than build it anew", fromCaller)
  .option("--answers <folder>", "write each first answer here, to compare two versions", fromCaller)
  .parse();
const [[folder], options] = [command.processedArgs, command.opts()];

await withScratch(async (scratch) => {
  const [tool, place] = [portolan(options.node), { copy: folder, home: options.home ?? scratch }];
  const tables = join(scratch, "tables.mjs");
  await bundleAlone("bench/everything/tables.js", tables);
  const setting = { tool, place, scratch, tables: await import(pathToFileURL(tables)) };
  const standIn = await startStandIn(tool.environment(place).PORTOLAN_CONFIG_DIR);
  try {
    await measure(tool, tool.index, place);
    const subjects = await withRepository(tool, place, subjectsOf);
    const rows = [];
    for (const [name, frontEnd] of Object.entries(FRONT_ENDS))
      rows.push(...(await timeAll(name, frontEnd, setting, subjects)));
    console.log(report(rows, subjects));
  } finally {
    standIn.close();
  }
});

/** A request's label starts with its operation, which a comma may follow. It is absent if it has no subject. */
async function timeAll(name, { requests, start }, setting, subjects) {
  const { offered, send, close } = await start(setting, subjects);
  try {
    const asked = Object.entries(requests(subjects, setting.scratch));
    const missing = offered.filter((operation) => !asked.some(([label]) => label.split(",")[0] === operation));
    if (missing.length > 0) throw new Error(`${name}: there is no request for ${missing.join(", ")}`);
    const rows = [];
    for (const [operation, request] of asked) {
      const label = `${name}: ${operation}`;
      if (options.only?.test(label) === false) continue;
      console.error(label);
      // One failure must not cost the figures of a long run.
      const fail = ({ message }) => {
        console.error(`error: ${label}: ${message}`);
        process.exitCode = 2;
      };
      const samples = request ? await sample(label, () => send(operation.split(",")[0], request)).catch(fail) : [];
      if (samples) rows.push({ label, samples });
    }
    return rows;
  } finally {
    await close();
  }
}

async function sample(label, send) {
  const samples = [];
  while (samples.length < options.runs) {
    const start = performance.now();
    const text = await send();
    samples.push({ ms: performance.now() - start, length: text.length });
    if (samples.length > 1 || !options.answers) continue;
    mkdirSync(options.answers, { recursive: true });
    writeFileSync(join(options.answers, label.replace(/\W+/g, "-")), text);
  }
  return samples;
}

function report(rows, { hub, file, type }) {
  const timed = rows.filter(({ samples }) => samples.length > 0);
  const cells = timed
    .toSorted((left, right) => right.samples[0].ms - left.samples[0].ms)
    .map(({ label, samples: [first, ...later] }) => [
      label,
      first.ms.toFixed(0),
      later.length > 0 ? median(later.map(({ ms }) => ms)).toFixed(0) : "",
      first.length,
    ]);
  const untimed = rows.filter((row) => !timed.includes(row)).map(({ label }) => label);
  return [
    table([[basename(folder), "First, ms", "Again", "Characters"], ...cells]),
    `Asked about ${[hub, file, type].flatMap((node) => node?.id ?? []).join(", ")}.`,
    ...(untimed.length > 0 ? [`The repository has nothing to ask these about: ${untimed.join("; ")}.`] : []),
    machine(),
  ].join("\n\n");
}
