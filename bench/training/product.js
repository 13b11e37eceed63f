/** Runs the ranker's own code on the tasks, each in a checkout of its commit. */
import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleAlone } from "../../scripts/bundle.js";
import { DIST } from "../../scripts/paths.js";
import { checkOut } from "../ranking/git.js";
import { cloneOf } from "./tasks.js";

/** Node 20 cannot run TypeScript. Among the chunks in `dist/`, the code finds its assets as the package does. */
export async function loadProduct() {
  const file = join(DIST, "chunks", `training-${process.pid}.js`);
  await bundleAlone("bench/training/exports.js", file);
  return import(pathToFileURL(file)).finally(() => rmSync(file));
}

/** Gives what `attempt(task, session)` makes of each task. Checkouts and their indexes are kept in `work`. */
export async function attemptAll(tasks, { product, corpus, work }, attempt) {
  const results = new Map();
  const names = new Set(tasks.map(checkoutOf));
  for (const name of names) {
    const own = tasks.filter((task) => checkoutOf(task) === name);
    const folder = join(work, "checkouts", name);
    if (!existsSync(folder)) {
      rmSync(`${folder}.part`, { recursive: true, force: true });
      checkOut(cloneOf(corpus, own[0].repository), own[0].base, `${folder}.part`);
      renameSync(`${folder}.part`, folder);
    }
    const runner = new product.Runner(folder, join(work, "cache"));
    const run = async (_, session) => {
      for (const task of own) results.set(task, await attempt(task, session));
    };
    await runner.run({ input: { safeParse: () => ({ success: true }) }, run });
    await runner.close();
  }
  return tasks.map((task) => results.get(task));
}

function checkoutOf({ repository, base }) {
  return `${repository.replace("/", "+")}@${base.slice(0, 12)}`;
}
