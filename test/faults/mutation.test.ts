/** Seeded damage to a sample of every language and every manifest: no crash, not even a caught one, and no hang. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { READERS } from "../../src/builds/lockfiles/inventory.ts";
import { BUILD_SYSTEMS } from "../../src/builds/table.ts";
import { dialectOf, LANGUAGES } from "../../src/languages/table.ts";
import { checkEveryQuestion, TIME_LIMIT } from "./measured.ts";
import { mutated } from "./mutate.ts";
import { MANIFESTS, SAMPLES, SOURCES } from "./samples.ts";

const ROUNDS = 10;

test("every language, build system and reader of lockfiles has a sample", () => {
  const [sources, manifests] = [[...SOURCES.keys()], [...MANIFESTS.keys()]];
  expect(
    LANGUAGES.filter((language) => !sources.some((path) => dialectOf(path, SOURCES.get(path))?.language === language)),
  ).toEqual([]);
  expect(BUILD_SYSTEMS.filter(({ isManifest }) => !manifests.some(isManifest))).toEqual([]);
  expect(READERS.filter(([marks]) => !manifests.some((path) => marks.test(path)))).toEqual([]);
});

test("damaged sources and manifests make no question fail", { timeout: TIME_LIMIT }, () => {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: 9, numRuns: ROUNDS * SAMPLES.size * 20 });
  const below = (limit) => numbers.pop() % limit;
  // Most manifests stay whole in each round, since a broken one hides those that it leads to.
  const damaged = ([path, text]) => [path, SOURCES.has(path) || below(3) === 0 ? mutated(text, below) : text];
  const editions = Array.from({ length: ROUNDS }, (_, round) => {
    const files = { ...Object.fromEntries([...SAMPLES].map(damaged)), "portolan.json": MANIFESTS.get("portolan.json") };
    const file = [...SOURCES.keys()][(round * 2) % SOURCES.size];
    return { files, cursors: [{ file, line: 1 + below(files[file].split("\n").length) }] };
  });
  for (const status of checkEveryQuestion(1000, editions)) expect(JSON.stringify(status)).toMatch(/not understood/);
});
