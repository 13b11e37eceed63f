/** Asks for the callers of what each missed call leads to, and looks for the call's line in the answer. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../../scripts/paths.js";

export async function sortMisses(folder, scratch, missed) {
  const { openRepository, PortolanError } = await import(pathToFileURL(join(DIST, "index.js")));
  const repository = await openRepository(folder, { cacheFolder: join(scratch, "index") });
  const answers = new Map();
  const ask = async (target) => {
    try {
      return outcomesIn(await repository.callers({ target }));
    } catch (error) {
      if (error instanceof PortolanError) return new Map();
      throw error;
    }
  };
  const sorted = { listed: [], unlikely: [], silent: [] };
  for (const call of missed) {
    for (const target of call.targets) if (!answers.has(target)) answers.set(target, await ask(target));
    const outcomes = call.targets.map((target) => answers.get(target).get(call.place));
    sorted[["listed", "unlikely"].find((each) => outcomes.includes(each)) ?? "silent"].push(call);
  }
  await repository.close();
  return sorted;
}

function outcomesIn({ targets, possibleUses }) {
  const sites = targets.flatMap(({ calls, references }) => [...calls, ...references]).flatMap((use) => use.sites);
  return new Map(
    [...possibleUses, ...sites].map(({ path, line, unlikely }) => [
      `${path}:${line}`,
      unlikely ? "unlikely" : "listed",
    ]),
  );
}
