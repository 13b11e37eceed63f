import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportGraph } from "../../src/features/navigate/export.ts";
import { refresh } from "../../src/indexing/refresh.ts";
import { IN_MEMORY, Store } from "../../src/store/store.ts";
import { StoredGraph } from "../../src/store/stored-graph.ts";
import { write } from "../scan/folder.ts";
import { chart, snapshotOf } from "../support/chart.ts";
import { project } from "../support/portolan.ts";
import { HARBOUR } from "./harbour.ts";

async function after(...versions) {
  const { store } = await chart(HARBOUR);
  const reports = [];
  for (const changes of versions)
    reports.push((await refresh(store, snapshotOf(new Map([...HARBOUR, ...changes])))).report);
  return reports;
}

function replacing(path, old, text) {
  return [[path, HARBOUR.get(path).replace(old, text)]];
}

test("the project of these tests links calls in every language", async () => {
  const graph = await chart(HARBOUR);
  const languages = new Set(graph.sites("calls").map((site) => /\.(\w+):/.exec(site)[1]));
  expect([...languages].sort()).toEqual(["c", "cs", "go", "java", "kt", "php", "py", "rb", "rs", "ts"]);
  expect(graph.unresolved("calls")).toEqual([]);
});

test("nothing is done when nothing changed", async () => {
  expect(await after([])).toEqual([{ changed: 0, removed: 0, extracted: 0, linked: 0 }]);
});

test("an edit inside a body, or one that only moves lines, links one file", async () => {
  const one = { changed: 1, removed: 0, extracted: 1, linked: 1 };
  expect(await after(replacing("java/port/Crane.java", "return null;", "weigh(); return null;"))).toEqual([one]);
  expect(await after(replacing("java/port/Crane.java", "public class", "\n/** Lifts. */\npublic class"))).toEqual([
    one,
  ]);
});

test("a changed signature also links the files that looked at it, and no others", async () => {
  const [report] = await after(replacing("java/port/Crane.java", "Cargo lift", "Ship lift"));
  expect(report).toMatchObject({ extracted: 1, linked: 3 });
});

test("contents that were seen before are not parsed again", async () => {
  const [, back] = await after(replacing("go/main.go", "Quay{}", "new(Quay)"), []);
  expect(back).toMatchObject({ changed: 1, extracted: 0 });
});

/** Enough text for helpers to extract, and enough files for them to link. */
const CROWDED = new Map(
  [
    ["A.md", "Nothing but prose about the harbour.\n".repeat(35_000)],
    ...Array.from({ length: 25 }, (_, copy) => [...HARBOUR].map(([path, text]) => [`${copy}/${path}`, text])).flat(),
  ].sort(([left], [right]) => (left < right ? -1 : 1)),
);

test("helper threads give the same graph as this one, and the same files to link after an edit", async () => {
  const edited = new Map([...CROWDED, ["24/web/kit/package.json", "{}"]]);
  const outcomes = [];
  for (const workers of [0, 1, 3]) {
    const store = await Store.open(IN_MEMORY);
    const graphOf = () => JSON.stringify(exportGraph(new StoredGraph(store.db)));
    await refresh(store, snapshotOf(CROWDED), { workers });
    const first = graphOf();
    outcomes.push([first, (await refresh(store, snapshotOf(edited))).report, graphOf()]);
  }
  expect(outcomes[0][1].linked).toBeGreaterThan(1);
  expect(outcomes[1]).toEqual(outcomes[0]);
  expect(outcomes[2]).toEqual(outcomes[0]);
}, 120_000);

test("a cancelled update leaves the index as it was", async () => {
  const { store, graph } = await chart(HARBOUR);
  const before = exportGraph(graph);
  const controller = new AbortController();
  const onProgress = ({ stage }) => stage === "linking" && controller.abort();
  const edited = snapshotOf(new Map([...HARBOUR, ["py/main.py", "def other(): pass"]]));
  await expect(refresh(store, edited, { signal: controller.signal, onProgress })).rejects.toThrow(/abort/i);
  expect(exportGraph(new StoredGraph(store.db))).toEqual(before);
});

test("files as people save them give the same graph as clean ones", async () => {
  const clean = exportGraph((await chart(HARBOUR)).graph);
  const savers = [
    (text) => `\uFEFF${text}`,
    (text) => text.replaceAll("\n", "\r\n"),
    (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    (text, path) =>
      /\.(java|c|ts|go|rs)$/.test(path) ? Buffer.from(text.replace("\n", " // déjà vu\n"), "latin1") : text,
  ];
  for (const save of savers) {
    const { graph } = await chart(new Map([...HARBOUR].map(([path, text]) => [path, save(text, path)])));
    expect(exportGraph(graph)).toEqual(clean);
  }
});

test("progress counts the files that are done, up to all of them", async () => {
  const reports = [];
  await refresh(
    await Store.open(IN_MEMORY),
    snapshotOf(
      new Map([
        ["a.py", "a = 1"],
        ["b.py", "b = 1"],
      ]),
    ),
    {
      onProgress: ({ stage, done, total }) => reports.push(`${stage} ${done}/${total}`),
    },
  );
  expect([...new Set(reports)]).toEqual([
    "reading 0/2",
    "reading 1/2",
    "reading 2/2",
    "linking 0/2",
    "linking 1/2",
    "linking 2/2",
  ]);
});

test("quick edits to a manifest that is skipped, but read by resolvers, are all seen", async () => {
  const { root, open } = project({ "a.ts": 'import "@/m";', "x/m.ts": "", "y/m.ts": "" });
  symlinkSync("base.json", join(root, "tsconfig.json"));
  const repository = await open();
  for (const folder of ["x", "y", "x"]) {
    write(root, { "base.json": JSON.stringify({ compilerOptions: { paths: { "@/*": [`./${folder}/*`] } } }) });
    expect((await repository.deps({ target: "a.ts" })).nodes).toMatchObject([{ node: { id: `${folder}/m.ts` } }]);
  }
});
