import { expect, test } from "vitest";
import { asRig, sliceOf } from "../../../src/features/build/rig.ts";
import { rigWithin } from "../../../src/features/build/rig-budget.ts";
import { countTokens } from "../../../src/packing/tokens.ts";
import { FIRMWARE, graphOf, node, ROOT } from "../../builds/maps.ts";

const graph = graphOf(FIRMWARE);
const plain = (value) => JSON.parse(JSON.stringify(value));
const rigOf = (source, focus) => plain(asRig(source, "firmware", sliceOf(source, focus && source.node(focus))));
const nodesOf = ({ components, aggregators, runners, tests }) => [...components, ...aggregators, ...runners, ...tests];
const names = (items) => items.map(({ name }) => name);

function danglingIds(rig) {
  const defined = new Set(Object.values(rig).flatMap((list) => (Array.isArray(list) ? list.map(({ id }) => id) : [])));
  const mentioned = JSON.stringify(rig).match(/\b(comp|agg|runner|test|pkg|evidence)-\d+/g) ?? [];
  return mentioned.filter((id) => !defined.has(id));
}

test("the document has the paper's keys, in its order", () => {
  const rig = rigOf(graph);
  expect(Object.keys(rig).join()).toBe(
    "repo,build,components,aggregators,runners,tests,external_packages,package_managers,evidence",
  );
  expect(Object.entries(rig.components[4])).toEqual([
    ["id", "comp-5"],
    ["name", "net"],
    ["depends_on_ids", ["comp-2", "runner-1"]],
    ["evidence_ids", ["evidence-5"]],
    ["locations", []],
    ["type", "static_library"],
    ["programming_language", "c"],
    ["source_files", ["net/net.c"]],
    ["external_packages_ids", ["pkg-3"]],
  ]);
  expect(rig.evidence[4]).toEqual({ id: "evidence-5", line: ["net/BUILD:1"] });
  expect(rig.external_packages[1]).toMatchObject({
    id: "pkg-3",
    name: "ssl",
    package_manager_id: "pkg-4",
    versions: ["3"],
  });
  expect(rig.runners).toMatchObject([{ arguments: ["gen", "--all"], args_nodes_ids: ["comp-3"] }]);
  expect(rig.build).toMatchObject({ system: "cmake", build_cmd: "make 'all of it'", test_cmd: null });
  expect(danglingIds(rig)).toEqual([]);
});

test("the header is of the outermost root that builds most", () => {
  const roots = [{ ...ROOT, system: "cargo" }, ROOT, { ...ROOT, system: "go", folder: "tools" }];
  const { build } = rigOf(graphOf([node("a"), node("b"), node("c", [], { system: "cargo" })], roots));
  expect(build).toMatchObject({ system: "cmake", systems: ["cargo", "cmake", "go"] });
  expect(build.other_roots.map(({ system, directory }) => `${system} ${directory}`)).toEqual(["cargo .", "go tools"]);
});

test("a focus keeps a node, its tests and all that they need, under the same ids", () => {
  const slice = rigOf(graph, "ui");
  expect(names(nodesOf(slice))).toEqual(["core", "lint", "ui", "ui_test"]);
  expect(names(slice.external_packages)).toEqual(["m", "unity"]);
  expect(slice.components.map(({ id }) => id)).toEqual(["comp-2", "comp-4", "comp-6"]);
  expect(danglingIds(slice)).toEqual([]);
});

test("under any budget the document fits, holds together, and counts what it lacks", async () => {
  const whole = rigOf(graph);
  const size = (rig) => countTokens(JSON.stringify(rig, undefined, 2));
  for (let budget = 300; budget < size(whole); budget += 97) {
    const rig = plain(await rigWithin(budget, graph, "firmware", sliceOf(graph)));
    expect(size(rig)).toBeLessThanOrEqual(budget);
    expect(danglingIds(rig)).toEqual([]);
    expect(nodesOf(rig).filter((each) => each.omitted_dependencies)).toEqual([]);
    for (const part of ["components", "tests", "external_packages"])
      expect(rig[part].length + (rig.build.omitted[part] ?? 0)).toBe(whole[part].length);
  }
  expect(plain(await rigWithin(size(whole), graph, "firmware", sliceOf(graph)))).toEqual(whole);
  await expect(rigWithin(100, graph, "firmware", sliceOf(graph))).rejects.toThrow(/must be at least \d+ here/);
});

test("a focus that does not fit keeps what is nearest, and marks where it is cut", async () => {
  const rig = await rigWithin(450, graph, "firmware", sliceOf(graph, graph.node("app")));
  expect(rig.components[0]).toMatchObject({ name: "app", omitted_source_files: 1 });
  expect(names(rig.components)).not.toContain("gen");
  expect(nodesOf(rig).some((each) => each.omitted_dependencies > 0)).toBe(true);
});
