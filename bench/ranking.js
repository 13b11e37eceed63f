/** Checks the ranking of `context` against a repository's own history. */
import { join } from "node:path";
import { Command } from "commander";
import { askPortolan } from "./ask.js";
import { percent, spread, table } from "./figures.js";
import { filesOf } from "./files.js";
import { bm25Ranker } from "./ranking/bm25.js";
import { checkOut, git } from "./ranking/git.js";
import { commitBefore, isCode, tasksOf } from "./ranking/history.js";
import { parseCount, parseFolder, withScratch } from "./script.js";

const TOP = 5;

const command = new Command("npm run bench:ranking --")
  .description("Goes back in a copy, asks with each later commit's message, and looks for the files that it changed.")
  .argument("<repository>", "the top folder of a git repository; it is only read", parseFolder)
  .option("--back <commits>", "how far to go back along first parents", parseCount, 300)
  .option("--limit <commits>", "the most to ask about, taken at even steps", parseCount, 100)
  .option("--misses <count>", "how many of Portolan's misses to list", parseCount, 10)
  .parse();

await withScratch((scratch) => {
  const { back, limit, misses } = command.opts();
  const copy = join(scratch, "copy");
  const [repository] = command.processedArgs;
  const tip = git(repository, "rev-parse", "HEAD").trim();
  const base = commitBefore(repository, tip, back);
  checkOut(repository, base, copy);
  const tasks = spread(tasksOf(repository, base, tip), limit);
  if (tasks.length === 0) throw new Error("no later commit changes one to three source files; try a larger --back");

  const context = (question, count) =>
    askPortolan(copy, scratch, ["context", "-", "--max-files", count, "--json"], question).files.map(
      ({ path }) => path,
    );
  const [own, baseline] = [context, bm25Ranker(copy, filesOf(copy, scratch).filter(isCode))].map((rank) =>
    tasks.filter(({ question, changed }) => {
      const best = rank(question, TOP);
      return !changed.every((path) => best.includes(path));
    }),
  );
  const row = (name, { length }) => [name, percent(tasks.length - length, tasks.length), tasks.length - length];
  const head = ["Ranking", `Every changed file in the top ${TOP}`, `Of ${tasks.length} commits`];
  console.log(table([head, row("portolan", own), row("BM25", baseline)]));
  console.log(`\nAsked at ${base.slice(0, 8)}, with commits up to ${tip.slice(0, 8)}.`);
  for (const { commit, question, changed } of spread(own, misses))
    console.log(`- missed: ${commit.slice(0, 7)} ${JSON.stringify(question.split("\n")[0])} -> ${changed.join(", ")}`);
});
