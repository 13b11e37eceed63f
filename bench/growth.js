/** Times the commands that read the whole graph, on folders of several sizes, to show what outgrows its input. */
import { mkdtempSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Command } from "commander";
import { machine, median, table } from "./figures.js";
import { measure, Unfinished } from "./measure.js";
import { parseCount, parseFile, parseFolders, withScratch } from "./script.js";
import { sourcesOf, withRepository } from "./speed/sources.js";
import { portolan } from "./tools.js";

const COMMANDS = [
  ["clones", () => []],
  ["impact", ({ path }) => [path]],
  ["batches", () => []],
  ["complete", ({ path, file }) => [`${path}:${lineOfCodeIn(file)}`, "--prompt-only"]],
  ["export", () => []],
];

const command = new Command("npm run bench:growth --")
  .description("Prints the seconds and peak memory of each command, on an index that is up to date.")
  .argument("<folder...>", "the repositories to measure; they are only read", parseFolders)
  .option("--node <executable>", "the Node that runs Portolan (default: this one)", parseFile)
  .option("--runs <count>", "how many runs each median takes in", parseCount, 3)
  .option("--time-limit <seconds>", "for each command but the first index", parseCount, 600)
  .parse();

const { node, runs, timeLimit } = command.opts();
const tool = portolan(node);

await withScratch(async (scratch) => {
  const rows = [["Seconds (peak MB)", "Source, MB", ...COMMANDS.map(([name]) => `\`${name}\``), "File"]];
  for (const folder of command.processedArgs[0]) {
    const place = { copy: folder, home: mkdtempSync(join(scratch, "home-")) };
    await measure(tool, tool.index, place);
    const sources = await withRepository(tool, place, sourcesOf);
    const hub = mostImported(sources);
    const cells = [];
    for (const [name, argumentsFor] of COMMANDS) {
      console.error(`${basename(folder)}: ${name}`);
      cells.push(await costOf([name, "-C", ".", ...argumentsFor(hub)], place));
    }
    rows.push([basename(folder), sources.megabytes.toFixed(1), ...cells, hub.path]);
  }
  console.log(`${table(rows)}\n\n\`impact\` and \`complete\` were given the most imported file. Runs: ${runs}.`);
  console.log(machine());
});

async function costOf(args, place) {
  const samples = [];
  try {
    while (samples.length < runs) samples.push(await measure(tool, args, place, timeLimit));
  } catch (error) {
    if (!(error instanceof Unfinished)) throw error;
    console.error(error.message);
    return error.message.split("\n")[0];
  }
  const middle = (key) => median(samples.map((sample) => sample[key]));
  return `${middle("seconds").toFixed(2)} (${middle("megabytes").toFixed(0)})`;
}

function mostImported({ files, imports }) {
  const counts = new Map();
  for (const { to } of imports) counts.set(to, (counts.get(to) ?? 0) + 1);
  const countOf = ({ id }) => counts.get(id) ?? 0;
  return files.reduce((most, file) => (countOf(file) > countOf(most) ? file : most));
}

/** The middle one of the indented lines that begin with a word and hold a call or an assignment. */
function lineOfCodeIn(file) {
  const lines = readFileSync(file, "utf8").split("\n");
  const numbers = lines.flatMap((text, index) => (/^\s+\w.*[(=]/.test(text) ? [index + 1] : []));
  return numbers[numbers.length >> 1] ?? 1;
}
