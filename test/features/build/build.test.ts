import fc from "fast-check";
import { expect, test } from "vitest";
import { diffBuilds } from "../../../src/features/build/diff.ts";
import { leafComponents, listNodes, rootComponents } from "../../../src/features/build/list.ts";
import { dependenciesOf, dependentsOf, detailsOf } from "../../../src/features/build/relations.ts";
import { buildOrder, complexityOf, crossLanguageEdges, longestChain } from "../../../src/features/build/structure.ts";
import { resolveNode, resolveNodeOrPackage } from "../../../src/features/build/targets.ts";
import { validate } from "../../../src/features/build/validate.ts";
import { FIRMWARE, graphOf, node, ROOT } from "../../builds/maps.ts";

const graph = graphOf(FIRMWARE);
const HERE = { root: "/repo", workingFolder: "" };
const names = (items) => items.map((item) => (item.node ?? item).name);
const arrows = ({ edges }) => edges.map(({ from, to }) => `${from.name} -> ${to.name}`);
const filesOf = (nodes) => new Set(nodes.flatMap(({ name }) => [`${name}/BUILD`, `${name}/${name}.c`]));

test.each([
  [{}, ["app", "core", "gen", "lint", "net", "ui"]],
  [{ type: "executable", language: "C" }, ["app", "gen"]],
  [{ framework: "gtest" }, ["ui_test"]],
  [{ kind: "all", name: "CORE" }, ["core", "core_test"]],
  [{ uses: "ssl" }, ["net"]],
  [{ untested: true, type: "static_library" }, ["net"]],
  [{ sort: "dependents", type: "static_library" }, ["core", "net", "ui"]],
  [{ system: "cargo" }, []],
])("list %j", (filter, expected) => {
  expect(names(listNodes(graph, filter, "").nodes)).toEqual(expected);
});

test("a list of packages takes those of the nodes that pass", () => {
  expect(names(listNodes(graph, { kind: "package" }, "").packages)).toEqual(["m", "ssl", "unity"]);
  expect(names(listNodes(graph, { kind: "package" }, "net").packages)).toEqual(["ssl"]);
});

test("transitive dependencies come once each, without the packages that only their tests need", () => {
  expect(names(dependenciesOf(graph, graph.node("app"), 1).nodes)).toEqual(["net", "ui"]);
  const { nodes, packages } = dependenciesOf(graph, graph.node("app"), Infinity);
  expect(nodes.map(({ node, depth }) => `${node.name} ${depth}`)).toEqual([
    "net 1",
    "ui 1",
    "core 2",
    "stubs 2",
    "gen 3",
  ]);
  expect(names(packages)).toEqual(["m", "ssl"]);
});

test("dependents keep tests apart, and may start from an outside package", () => {
  const of = (text, depth) => {
    const { nodes, tests } = dependentsOf(graph, resolveNodeOrPackage(graph, text, HERE), depth);
    return [names(nodes), names(tests)];
  };
  expect(of("core", 1)).toEqual([["net", "ui"], ["core_test"]]);
  expect(of("core", Infinity)).toEqual([
    ["net", "ui", "app", "all"],
    ["core_test", "ui_test"],
  ]);
  expect(of("ssl", 1)).toEqual([["net"], []]);
  expect(of("ssl", Infinity)).toEqual([["net", "app", "all"], []]);
  expect(of("unity", Infinity)).toEqual([["core"], ["core_test"]]);
});

test("a test's details give the command that runs it alone", () => {
  expect(detailsOf(graph, graph.node("ui_test"))).toMatchObject({ command: "check ui_test", covers: [{ name: "ui" }] });
});

test("roots and leaves look through runners, and aggregators need nothing for themselves", () => {
  expect(names(rootComponents(graph).nodes)).toEqual(["app", "lint"]);
  expect(names(leafComponents(graph).nodes)).toEqual(["core", "gen", "lint"]);
});

test("the order takes in the runners that components need", () => {
  expect(buildOrder(graph).stages.map(names)).toEqual([["core", "gen", "lint"], ["stubs", "ui"], ["net"], ["app"]]);
  expect(buildOrder(graph, graph.node("ui")).stages.map(names)).toEqual([["core"], ["ui"]]);
});

test("in any graph, a node comes after all that it needs, unless they need each other", () => {
  const edges = fc.array(fc.uniqueArray(fc.nat(7), { maxLength: 3 }), { minLength: 8, maxLength: 8 });
  const property = fc.property(edges, (lists) => {
    const random = graphOf(
      lists.map((needs, index) =>
        node(
          `n${index}`,
          needs.map((other) => `n${other}`),
        ),
      ),
    );
    const { stages } = buildOrder(random);
    const stageOf = ({ id }) => stages.findIndex((stage) => stage.some((each) => each.id === id));
    expect(stages.flat()).toHaveLength(8);
    for (const { from, to } of random.nodes.flatMap(({ id }) => random.dependencies(id))) {
      if (random.closure([to]).includes(from)) expect(stageOf(to)).toBe(stageOf(from));
      else expect(stageOf(to)).toBeLessThan(stageOf(from));
    }
    expect(longestChain(random).edges.length).toBeLessThan(stages.length);
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});

test("a very long chain needs no stack", () => {
  const long = graphOf(Array.from({ length: 12_000 }, (_, index) => node(`n${index}`, index ? [`n${index - 1}`] : [])));
  expect(longestChain(long).edges).toHaveLength(11_999);
  expect(buildOrder(long).stages).toHaveLength(12_000);
});

test("the longest chain goes through a runner, where the paper's depth ends", () => {
  expect(arrows(longestChain(graph))).toEqual(["app -> net", "net -> stubs", "stubs -> gen"]);
  expect(arrows(crossLanguageEdges(graph))).toEqual(["app -> ui", "ui -> core"]);
  const { terms, ...whole } = complexityOf(graph);
  expect(terms.map(({ count }) => count)).toEqual([6, 2, 3, 2, 0, 1]);
  expect(whole).toEqual({ score: 12 + 20 + 9 + 16 + 15, normalised: 28, level: "low" });
});

test("a node is named by its name, folder, source, artifact or the end of its name", () => {
  const scoped = graphOf([...FIRMWARE, node("pkg", [], { name: "@shop/Cart" })]);
  const texts = ["core", "./net/", "/repo/ui/ui.c", "app.elf", "cart", "test:core_test"];
  expect(texts.map((text) => resolveNode(scoped, text, HERE).id)).toEqual([
    "core",
    "net",
    "ui",
    "app",
    "pkg",
    "core_test",
  ]);
  expect(() => resolveNode(graph, "cor", HERE)).toThrow(/the nearest are:\n {2}core\n/);
  expect(() => resolveNode(graph, "ssl", HERE)).toThrow(/is an outside package/);
  expect(() => resolveNode(graph, "constructor", HERE)).toThrow(/nothing in the build map/);
  const twins = graphOf([node("a", [], { name: "x" }), node("b", [], { name: "x", system: "meson" })]);
  expect(() => resolveNode(twins, "x", HERE)).toThrow('"x" could be any of these:\n  a\n  b');
  expect(resolveNode(twins, "meson:x", HERE).id).toBe("b");
});

test("validation finds each kind of fault, with its place and a suggestion", () => {
  expect(validate(graph, filesOf(FIRMWARE))).toEqual([]);
  const nodes = [
    node("a", ["b", "gone"], { sources: ["a/lost.c"] }),
    node("b", ["a"]),
    node("b", [], { evidence: [{ path: "b/BUILD", line: 7 }] }),
    node("c", ["c"]),
    node("d", [], { evidence: [{ path: "d/elsewhere", line: 1 }] }),
    node("t", [], { kind: "test", executable: "nothing", selector: undefined }),
  ];
  const findings = validate(graphOf(nodes, [{ ...ROOT, partial: "run it" }]), filesOf(nodes));
  expect(findings.map(({ severity, category, path, line }) => `${severity} ${category} ${path}:${line}`)).toEqual([
    "error missing_source_file a/BUILD:1",
    "error circular_dependency a/BUILD:2",
    "error broken_dependency a/BUILD:3",
    "error circular_dependency c/BUILD:2",
    "error test_executable_component_not_found t/BUILD:1",
    "warning duplicate_node_id b/BUILD:7",
    "warning missing_evidence d/elsewhere:1",
    "warning missing_test_executable t/BUILD:1",
    "info partial_map BUILD:1",
  ]);
  expect(findings[1].message).toBe("a → b → a");
  expect(findings.filter(({ suggestion }) => !suggestion)).toEqual([]);
});

test("a diff tells a move from a removal, and ignores lines", () => {
  const before = graphOf([node("a", ["b"], { uses: [["ssl", "runtime", "1"]] }), node("b"), node("old")]);
  const moved = node("b", [], { id: "lib/b", folder: "lib/b" });
  const a = node("a", ["lib/b", "new"], { uses: [["ssl", "runtime", "3"]], evidence: [{ path: "a/BUILD", line: 40 }] });
  const { added, removed, changed, packages, commands } = diffBuilds(before, graphOf([a, moved, node("new")], []));
  expect([names(added), names(removed)]).toEqual([["new"], ["old"]]);
  expect(changed.map(({ changes }) => changes)).toEqual([
    [{ subject: "dependency", after: "new" }],
    [{ subject: "folder", before: "b", after: "lib/b" }],
  ]);
  expect(packages).toEqual([{ subject: "system/ssl", before: "1", after: "3" }]);
  expect(commands).toEqual([{ subject: "cmake build", before: "make 'all of it'" }]);
});
