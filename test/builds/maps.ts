/** Build maps written out by hand, for what does not depend on any one build system. */
import { joinMaps } from "../../src/builds/map/build-map.ts";
import { BuildGraph } from "../../src/features/build/graph.ts";

/** A node's id is its name, and it is declared in `<name>/BUILD`. */
export function node(name, needs = [], fields = {}) {
  const { kind = "component", uses = [], ...rest } = fields;
  const path = `${name}/BUILD`;
  const ofKind = {
    component: { type: "static_library", language: "c", sources: [`${name}/${name}.c`] },
    test: {
      framework: "unity",
      sources: [],
      covers: [],
      selector: { command: { folder: "", words: ["check"] }, item: name },
    },
    runner: { arguments: [] },
  };
  return {
    id: name,
    kind,
    name,
    system: "cmake",
    folder: name,
    evidence: [{ path, line: 1 }],
    dependsOn: needs.map((to, index) => ({ to, evidence: { path, line: 2 + index } })),
    packages: uses.map(([used, scope = "runtime", version]) => ({
      manager: "system",
      name: used,
      scope,
      version,
      evidence: { path, line: 9 },
    })),
    ...ofKind[kind],
    ...rest,
  };
}

export const ROOT = {
  system: "cmake",
  folder: "",
  evidence: [{ path: "BUILD", line: 1 }],
  commands: { build: { folder: "", words: ["make", "all of it"] } },
};

export function graphOf(nodes, roots = [ROOT]) {
  return new BuildGraph(joinMaps([{ roots, nodes, problems: [] }]));
}

/** A diamond under `app`, a generator behind a runner, and a tool that stands alone. */
export const FIRMWARE = [
  node("app", ["net", "ui"], { type: "executable", artifact: "out/app.elf" }),
  node("net", ["core", "stubs"], { uses: [["ssl", "runtime", "3"]] }),
  node("ui", ["core"], { language: "cpp" }),
  node("core", [], { uses: [["m"], ["unity", "test"]] }),
  node("stubs", ["gen"], { kind: "runner", arguments: ["gen", "--all"] }),
  node("gen", [], { type: "executable" }),
  node("lint", [], { type: "executable", language: "UNKNOWN" }),
  node("all", ["app", "lint"], { kind: "aggregator" }),
  node("core_test", [], { kind: "test", covers: ["core"] }),
  node("ui_test", ["lint"], { kind: "test", covers: ["ui"], framework: "gtest" }),
];
