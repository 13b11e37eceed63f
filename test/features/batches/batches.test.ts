import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { batchesOf } from "../../../src/features/batches/batches.ts";
import { categoryOf } from "../../../src/features/batches/scan.ts";
import { communitiesOf } from "../../../src/graph/communities.ts";
import { takeFaults } from "../../support/faults.ts";

vi.mock("../../../src/graph/communities.ts", { spy: true });

const numbered = (pattern, length) =>
  Array.from({ length }, (_, index) => pattern.replace("#", `${index}`.padStart(2, "0")));
const clique = (paths) => paths.map((path) => [path, paths.filter((other) => other !== path)]);
const pathsIn = ({ batches }) => batches.map(({ files }) => files.map(({ path }) => path));
const sizesIn = (result) => pathsIn(result).map(({ length }) => length);

function run(paths, imports = [], rules = {}) {
  const files = paths.map((path) => ({ path, language: "unknown", sizeLines: 1, fileCategory: categoryOf(path) }));
  const exportsOf = (path) => [`from ${path}`];
  const { document, warnings } = batchesOf(
    { files, imports: new Map(imports) },
    { split: "paths", exportsOf, ...rules },
  );
  return { ...document, warnings };
}

test.each([
  [
    "infra",
    "Dockerfile.dev a/docker-compose.test.yml compose.yaml GNUmakefile web.k8s.yml .circleci/a.sh x/k8s/a.ts a.TF",
  ],
  ["config", ".env .env.local go.mod x/.github/workflows/ci.yml"],
  ["docs", "README.MD requirements.txt"],
  ["code", "LICENSE .gitignore k8s a.constructor build.gradle.kts"],
])("%s by name, place and extension", (category, paths) => {
  expect(paths.split(" ").filter((path) => categoryOf(path) !== category)).toEqual([]);
});

test.each([
  [35, [35]],
  [36, [18, 18]],
  [71, [24, 24, 23]],
])("a community of %i files gives runs of %j", (size, sizes) => {
  const paths = numbered("#.ts", size);
  const result = run(paths, clique(paths));
  expect(sizesIn(result)).toEqual(sizes);
  expect(pathsIn(result).flat()).toEqual(paths);
  expect(result.warnings.some((warning) => warning.includes("path order"))).toBe(size > 35);
});

test("code comes first, then units however small, folders, and the pool", () => {
  const [small, large] = [numbered("a#.ts", 3), numbered("z#.ts", 4)];
  const docs = numbered("docs/#.md", 22);
  const units = [
    ["docker-compose.yml", "Dockerfile"],
    ["web/Dockerfile"],
    [".github/workflows/b.yml", ".github/workflows/a.yaml"],
    [".gitlab-ci.yml", ".circleci/run.sh"],
    ["db/migrations/2.sql", "db/migrations/1.sql"],
  ];
  const strays = ["Dockerfile.dev", "db/migrations/old/0.sql", "lone.ts"];
  const result = run(
    [...strays, ...units.toReversed().flat(), ...docs, ...small, ...large],
    [...clique(small), ...clique(large)],
  );
  expect(pathsIn(result)).toEqual([
    large,
    small,
    ...units.slice(0, 4),
    units[4].toSorted(),
    docs.slice(0, 20),
    [...strays, ...docs.slice(20)].sort(),
  ]);
  expect(sizesIn(run(numbered("#.ts", 51)))).toEqual([25, 25, 1]);
});

test("when Louvain fails, code is cut into runs of 12", () => {
  vi.mocked(communitiesOf).mockImplementationOnce(() => {
    throw new RangeError("out of room");
  });
  const result = run(numbered("#.ts", 27));
  expect([result.algorithm, sizesIn(result)]).toEqual(["count-fallback", [12, 12, 3]]);
  expect(result.warnings).toEqual([expect.stringContaining("out of room")]);
  expect(takeFaults()).toContain("out of room");
});

test("a changed file keeps its batch, and its unchanged mates become neighbours", () => {
  const [first, second] = [numbered("a#.ts", 4), numbered("b#.ts", 3)];
  const imports = [...clique(first), ...clique(second), ["b00.ts", ["b02.ts", "gone.ts", "a00.ts"]]];
  const result = run([...first, ...second], imports, { changed: new Set(["b00.ts"]) });
  expect(result).toMatchObject({ totalFiles: 7, totalBatches: 1 });
  expect(result.batches).toEqual([
    {
      batchIndex: 2,
      files: [expect.objectContaining({ path: "b00.ts" })],
      batchImportData: { "b00.ts": ["b02.ts", "gone.ts", "a00.ts"] },
      neighborMap: {
        "b00.ts": [
          { path: "b02.ts", batchIndex: 2, symbols: ["from b02.ts"] },
          { path: "a00.ts", batchIndex: 1, symbols: ["from a00.ts"] },
          { path: "b01.ts", batchIndex: 2, symbols: ["from b01.ts"] },
        ],
      },
    },
  ]);
});

test("a hub keeps its 50 best connected neighbours", () => {
  const users = numbered("#.ts", 60);
  const imports = [...users.map((path) => [path, ["hub.ts"]]), ["59.ts", ["hub.ts", "a.md"]]];
  const { batches, warnings } = run([...users, "a.md", "hub.ts"], imports, { changed: new Set(["hub.ts"]) });
  expect(batches[0].neighborMap["hub.ts"].map(({ path }) => path)).toEqual(["59.ts", ...users.slice(0, 49)]);
  expect(warnings).toContain("hub.ts has 60 neighbours; 50 of the 60 outside its batch are listed");
});

test("a cap cuts between the files that import each other least, whatever their names", () => {
  const [left, right] = [
    ["a.ts", "c.ts", "e.ts"],
    ["b.ts", "d.ts", "f.ts"],
  ];
  const imports = [...clique(left), ...clique(right), ["e.ts", ["a.ts", "c.ts", "f.ts"]]];
  vi.mocked(communitiesOf).mockImplementationOnce((paths) => [paths.toSorted()]);
  const cap = { tokens: 30, tokensOf: (path) => (path === "huge.ts" ? 31 : 10) };
  const result = run([...left, ...right, "huge.ts"], imports, { split: "edges", cap });
  expect(pathsIn(result)).toEqual([left, right, ["huge.ts"]]);
  expect(result.warnings).toEqual(["huge.ts alone is over the cap, with 31 tokens"]);
});

test("the invariants hold for any project and options", () => {
  const names = [
    ...["constructor", "__proto__", "7", "Dockerfile", ".dockerignore", ".gitlab-ci.yml"],
    ...numbered("src/#.ts", 150),
    ...numbered("docs/#.md", 30),
    ...numbered("migrations/#.sql", 5),
  ];
  const place = fc.oneof(fc.nat(2), fc.nat(200));
  const projects = fc.record({
    paths: fc.shuffledSubarray(names),
    edges: fc.array(fc.tuple(fc.nat(200), place), { maxLength: 500, size: "max" }),
    split: fc.constantFrom("paths", "edges"),
    tokens: fc.option(fc.integer({ min: 50, max: 3000 }), { nil: undefined, freq: 2 }),
    changed: fc.subarray(names),
  });
  const tokensOf = (path) => (names.indexOf(path) * 37) % 100;
  let longestList = 0;

  const property = fc.property(projects, ({ paths, edges, split, tokens, changed }) => {
    const imports = paths.map((path, index) => [
      path,
      edges.flatMap(([from, to]) => (from === index ? (paths[to] ?? "gone.ts") : [])),
    ]);
    const rules = { split, cap: tokens && { tokens, tokensOf } };
    const full = run(paths, imports, rules);
    const groups = pathsIn(full);
    expect(groups.flat().sort()).toEqual(paths.toSorted());
    expect(full.batches.map(({ batchIndex }) => batchIndex)).toEqual(groups.map((_, index) => index + 1));
    expect(groups.filter((group) => group.length === 0 || group.length > 35)).toEqual([]);
    const overCap = (group) => group.reduce((sum, path) => sum + tokensOf(path), 0) > tokens;
    expect(groups.filter((group) => group.length > 1 && overCap(group))).toEqual([]);
    for (const { batchIndex, batchImportData, neighborMap } of full.batches) {
      expect(Object.keys(batchImportData).sort()).toEqual(groups[batchIndex - 1].toSorted());
      const lists = Object.values(neighborMap);
      longestList = Math.max(longestList, ...lists.map(({ length }) => length));
      const isMisplaced = (it) => it.batchIndex === batchIndex || !groups[it.batchIndex - 1].includes(it.path);
      expect(lists.flat().filter(isMisplaced)).toEqual([]);
    }
    expect(JSON.stringify(run(paths, imports, rules))).toBe(JSON.stringify(full));

    const partial = run(paths, imports, { ...rules, changed: new Set(changed) });
    const expected = groups.map((group, index) => [index + 1, group.filter((path) => changed.includes(path))]);
    expect(pathsIn(partial).map((group, index) => [partial.batches[index].batchIndex, group])).toEqual(
      expected.filter(([, group]) => group.length > 0),
    );
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
  expect(longestList).toBe(50);
});
