/** Fits the weights of `context`'s ranking, and measures it with whole repositories left out. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { CALLER_FOLDER } from "../scripts/paths.js";
import { parseFolder, withScratch } from "./script.js";
import { ablationTables } from "./training/ablation.js";
import { exampleOf } from "./training/examples.js";
import { crossFitted, fitConfidence, fitRanking } from "./training/models.js";
import { LIMITS, outcomeOf } from "./training/outcomes.js";
import { attemptAll, loadProduct } from "./training/product.js";
import { accuracyTable, confidenceTable } from "./training/report.js";
import { drawTasks } from "./training/tasks.js";
import { writeWeights } from "./training/weights-file.js";

const command = new Command("npm run bench:train --")
  .description("Fits the ranking to the tasks of bench/training, and writes src/retrieval/weights.ts.")
  .argument("<corpus>", "a folder with a clone, named owner+name, of each repository in the tasks", parseFolder)
  .argument("<work>", "a folder that keeps tasks, checkouts, indexes and measurements between runs")
  .option("--stored", "use the last run's measurements, which is right if no signal has changed")
  .option("--ablate", "only say what each signal is worth, by fitting again without it")
  .parse();

await withScratch(async (scratch) => {
  process.env.PORTOLAN_CONFIG_DIR = scratch;
  const { stored, ablate } = command.opts();
  const [corpus, folder] = command.processedArgs;
  const work = resolve(CALLER_FOLDER, folder);
  mkdirSync(join(work, "checkouts"), { recursive: true });
  const kept = async (name, mayReuse, make) => {
    const file = join(work, name);
    if (!mayReuse || !existsSync(file)) writeFileSync(file, JSON.stringify(await make()));
    return JSON.parse(readFileSync(file, "utf8"));
  };
  const product = await loadProduct();
  const place = { product, corpus, work };
  const tasks = await kept("tasks.json", true, () => drawTasks(corpus));
  const examples = await kept("examples.json", stored, () =>
    attemptAll(tasks, place, (task, session) =>
      exampleOf(task, product.measure(task.question, LIMITS.maxFiles, session)),
    ),
  );
  if (ablate) return console.log(ablationTables(examples));

  const ranking = crossFitted(examples, fitRanking);
  const outcomes = await attemptAll(tasks, place, (task, session) =>
    outcomeOf(task, ranking.without(task), product, session),
  );
  const confidence = crossFitted(outcomes, fitConfidence);
  writeWeights({ ...ranking.all, ...confidence.all });
  const judged = outcomes.map((outcome) => ({
    ...outcome,
    confidence: product.confidenceIn(outcome.signals, confidence.without(outcome.task)),
  }));
  console.log(`${accuracyTable(judged)}\n\n${confidenceTable(judged)}`);
});
