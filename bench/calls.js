/** Checks Portolan's calls against the TypeScript compiler and javac, on any repository. */
import { Command } from "commander";
import { askPortolan } from "./ask.js";
import { javac } from "./calls/javac.js";
import { sortMisses } from "./calls/misses.js";
import { score } from "./calls/score.js";
import { typescript } from "./calls/typescript.js";
import { percent, spread, table } from "./figures.js";
import { filesOf } from "./files.js";
import { parseCount, parseFolder, withScratch } from "./script.js";

const command = new Command("npm run bench:calls --")
  .description(
    "Prints the precision and recall of call edges. It runs none of the repository's code and writes nothing there.",
  )
  .argument("<folder>", "a repository with TypeScript or Java in it", parseFolder)
  .option("--misses <count>", "how many wrong and missed calls to list", parseCount, 10)
  .parse();

await withScratch(async (scratch) => {
  const [folder] = command.processedArgs;
  const allPaths = filesOf(folder, scratch);
  const compilers = [typescript, javac].filter(({ reads }) => allPaths.some(reads));
  if (compilers.length === 0) throw new Error(`${folder} holds no TypeScript or Java`);
  const graph = askPortolan(folder, scratch, ["export", "--format", "json"]);
  for (const compiler of compilers) {
    const sources = allPaths.filter(compiler.reads);
    const sites = compiler.sitesIn(folder, sources, { allPaths, scratch });
    console.log(`## ${compiler.name}: ${sources.length} files\n`);
    const tally = score(sites, graph, sources);
    const misses = await sortMisses(folder, scratch, tally.missed);
    console.log(`${formatScore(sites, tally, misses, command.opts().misses)}\n`);
  }
});

function formatScore(sites, { right, wrong, missed, excused }, { listed, unlikely, silent }, shown) {
  const count = (wanted) => sites.filter(({ verdict }) => verdict === wanted).length;
  const shares = [wrong, missed].map(({ length }) => percent(right.length, right.length + length));
  return [
    table([
      ["Precision", "Recall", "Right", "Wrong", "Missed"],
      [...shares, right.length, wrong.length, missed.length],
    ]),
    `\nMissed calls that \`callers\` lists all the same: ${listed.length}; counts as unlikely: ${unlikely.length}; is silent on: ${silent.length}.`,
    `Calls that leave the repository: ${count("external")}.`,
    `Calls not judged: ${count("unjudged")}, at which Portolan has ${excused.length} edges.`,
    ...spread(wrong, shown).map(({ place, name, target }) => `- wrong: ${place} ${name} -> ${target}`),
    ...spread(silent, shown).map(({ place, name, targets }) => `- silent: ${place} ${name} -> ${targets[0]}`),
    ...spread(missed, shown).map(({ place, name, targets }) => `- missed: ${place} ${name} -> ${targets[0]}`),
  ].join("\n");
}
