/** A question links only what it needs, and is answered as from a whole index. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { openRepository } from "../../src/index.ts";
import { Service } from "../../src/service/service.ts";
import { indexLocation } from "../../src/store/location.ts";
import { StaleTable } from "../../src/store/stale-table.ts";
import { Store } from "../../src/store/store.ts";
import { folder, write } from "../scan/folder.ts";
import { borrowIndex } from "../support/borrow.ts";
import { project } from "../support/portolan.ts";
import { DETOURS } from "./detours.ts";
import { applyEdits, edit, pick } from "./edits.ts";
import { HARBOUR } from "./harbour.ts";
import { MARKET } from "./market.ts";

const PROJECT = new Map([...HARBOUR, ...MARKET, ...DETOURS]);

/** Each takes a repository and two of its nodes. */
const QUESTIONS = {
  callers: (repository, { id }) => repository.callers({ target: id, possible: true }),
  callersOfCallers: (repository, { id }) => repository.callers({ target: id, depth: 3 }),
  callersByName: (repository, { name }) => repository.callers({ target: name }),
  callees: (repository, { id }) => repository.callees({ target: id, depth: 2, possible: true }),
  show: (repository, { id }) => repository.show({ target: id }),
  deps: (repository, { path }) => repository.deps({ target: path }),
  path: (repository, from, to) => repository.path({ from: from.id, to: to.id }),
  find: (repository, { name }) => repository.find({ query: name }),
  search: (repository, { name }) => repository.search({ pattern: name }),
  context: (repository, first, second) => repository.context({ question: `${first.name} ${second.name}` }),
  explain: (repository, { id }) => repository.explain({ target: id, promptOnly: true }),
  routes: (repository) => repository.routes(),
  clones: (repository) => repository.clones(),
};

const question = fc.tuple(fc.constantFrom(...Object.keys(QUESTIONS), "callers", "context"), fc.nat(), fc.nat());
const step = fc.record({
  edits: fc.array(edit, { maxLength: 3 }),
  questions: fc.array(question, { minLength: 5, maxLength: 5 }),
  isReopened: fc.boolean(),
});

/** Each is given the checkout's cache and root before the first question. */
const STARTS = {
  empty() {},
  partial: (cache, root) => within(root, cache, (repository) => repository.callers({ target: "unwind" })),
  async borrowed(cache, root) {
    const lender = folder(Object.fromEntries([...PROJECT].filter((_, at) => at % 7 !== 0)));
    await within(lender, cache, (repository) => repository.context({ question: "lift cargo" }));
    await borrowIndex(cache, lender, root);
  },
};

test.each(Object.keys(STARTS))("questions between edits get a whole index's bytes: from %s", async (start) => {
  let [answered, partly] = [0, 0];
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 4 }), async (steps) => {
    const files = new Map(PROJECT);
    const [root, cache] = [folder(Object.fromEntries(files)), folder()];
    await STARTS[start](cache, root);
    let repository = await openRepository(root, { cacheFolder: cache });
    for (const { edits, questions, isReopened } of steps) {
      const before = new Map(files);
      applyEdits(files, edits, PROJECT);
      for (const path of before.keys()) if (!files.has(path)) rmSync(join(root, path));
      write(root, Object.fromEntries([...files].filter(([path, text]) => before.get(path) !== text)));
      if (isReopened) repository = await repository.close().then(() => openRepository(root, { cacheFolder: cache }));

      await within(root, folder(), async (whole) => {
        const nodes = (await whole.export()).nodes.filter(({ kind }) => /function|method|field|route/.test(kind));
        for (const [name, first, second] of questions) {
          const ask = (asked) => QUESTIONS[name](asked, pick(nodes, first), pick(nodes, second)).catch(String);
          const answer = await ask(repository);
          expect(JSON.stringify(answer), name).toBe(JSON.stringify(await ask(whole)));
          answered += Number(typeof answer !== "string");
          partly += Number((await staleFiles(cache, root)).length > 0);
        }
      });
    }
    expect(await repository.export()).toEqual(await within(root, folder(), (whole) => whole.export()));
    await repository.close();
  });
  await fc.assert(property, { seed: 2101 + start.length, numRuns: 2, endOnFailure: true });
  // Of the 40, most must be no errors, and many must leave the index partial.
  expect(answered).toBeGreaterThan(30);
  expect(partly).toBeGreaterThan(12);
});

test.each([
  ["wind", "yard/hoisting.ts#up"],
  ["unwind", "yard/lowering.ts#down"],
  ["grease", "yard/upkeep.ts#tend"],
  ["brake", "yard/stopping.ts#stop"],
  ["Winch", "yard/building.ts#build"],
  ["getLength", "yard/Measure.kt#measure()"],
  ["Listen", "yard/gong.go#Gong.Ring"],
])("the first answer about %s has the caller that does not name it", async (target, caller) => {
  const { targets } = await (await project(Object.fromEntries(DETOURS)).open()).callers({ target });
  expect(
    targets.flatMap(({ calls, references }) =>
      [...calls, ...references].map(({ node }) => node.id.replace(/\(.+\)/, "()")),
    ),
  ).toContain(caller);
});

test("a question links the files that may use the name, and they stay linked", async () => {
  const { root, cache, json, text } = project(Object.fromEntries(DETOURS));
  const linked = async () => {
    const stale = await staleFiles(cache, root);
    return [...DETOURS.keys()].filter((path) => !stale.includes(path)).sort();
  };
  json("find", "wind");
  expect(await linked()).toEqual([]);
  json("callers", "wind");
  expect(await linked()).toEqual(["yard/hoisting.ts", "yard/index.ts", "yard/winch.ts"]);
  expect(text("index")).toMatch(`Linked ${DETOURS.size - 3} files`);
  expect(await staleFiles(cache, root)).toEqual([]);
});

test("a server links the rest after its first answer, and again after an edit", async () => {
  const { root, cache, config, run } = project(Object.fromEntries(DETOURS));
  vi.stubEnv("PORTOLAN_CONFIG_DIR", config);
  const service = new Service("mcp", root, cache);
  onTestFinished(() => service.close());
  // Another process looks, since the server's copy of SQLite does not see the locks of this one's. It links nothing.
  const size = () => expect.poll(() => run("find", "wind", "--verbose").stderr, { timeout: 60_000 });
  await service.call("find", { name: "wind" });
  await size().toMatch(/ edges\n/);
  write(root, { "yard/winch.ts": "export function rewind() {}" });
  expect(await service.call("find", { name: "rewind" })).toContain("yard/winch.ts");
  await size().toMatch(/ edges\n/);
});

async function within(root, cacheFolder, work) {
  const repository = await openRepository(root, { cacheFolder });
  return work(repository).finally(() => repository.close());
}

async function staleFiles(cache, root) {
  const store = await Store.open(indexLocation(cache, root));
  const paths = await store.read(() => new StaleTable(store.db).files().map(({ path }) => path));
  store.close();
  return paths;
}
