import { expect, test } from "vitest";
import { joinMaps, readBuildMap } from "../../src/builds/map/build-map.ts";
import { buildStartedBy } from "../../src/builds/map/cross-system/commands.ts";
import * as questions from "../../src/features/build/operations.ts";
import { rigOperation } from "../../src/features/build/rig-operation.ts";
import { chart } from "../support/chart.ts";
import { node } from "./maps.ts";

const CRATES = `
//- native/Cargo.toml
[workspace]
members = ["api", "inner"]
//- native/api/Cargo.toml
[package]
name = "api"
[dependencies]
inner = { path = "../inner" }
//- native/api/src/lib.rs
//- native/inner/Cargo.toml
[package]
name = "inner"
//- native/inner/src/lib.rs
`;

async function edgesAcrossSystems(fixture) {
  const { graph, snapshot } = await chart(fixture);
  const { nodes } = await readBuildMap(snapshot, graph);
  return nodes.flatMap(({ name, system, dependsOn }) =>
    dependsOn.flatMap(({ to, evidence }) => {
      const target = nodes.find(({ id }) => id === to);
      return target.system === system ? [] : `${name} -> ${target.name} at ${evidence.path}:${evidence.line}`;
    }),
  );
}

test("joining keeps ids unique and drops what points nowhere", () => {
  const twin = node("a", [], { evidence: [{ path: "a/BUILD", line: 5 }] });
  const check = node("t", [], { kind: "test", executable: "gone", covers: ["a", "gone"] });
  const { nodes, problems } = joinMaps([
    { roots: [], nodes: [node("a", ["t", "gone", "t"]), check], problems: [] },
    { roots: [], nodes: [node("a"), twin], problems: [] },
  ]);
  expect(nodes.map(({ id, dependsOn }) => [id, ...dependsOn.map(({ to }) => to)])).toEqual([
    ["a", "t"],
    ["a~2"],
    ["t"],
  ]);
  expect(nodes[2].covers).toEqual(["a"]);
  expect(nodes[2]).not.toHaveProperty("executable");
  expect(problems.map(({ category }) => category)).toEqual([
    "broken_dependency",
    "duplicate_node_id",
    "test_executable_component_not_found",
  ]);
});

test.each([
  ["cargo +nightly build --release --manifest-path=rs/Cargo.toml", "cargo rs/Cargo.toml"],
  ["cargo install wasm-pack", undefined],
  ["cross-env A=1 npx wasm-pack build --target web crate", "cargo crate"],
  ["cargo-cp-artifact -nc index.node -- cargo build", "cargo ."],
  ["/usr/bin/cmake -E env CGO=1 go build -C svc -o out ./cmd/a ./lib/...", "go svc/./cmd/a svc/./lib/..."],
  ["go run ./gen ./input", "go ./gen"],
  ["go install example.com/tool@latest", "go"],
  ["cmake -B out -G Ninja src", "cmake src"],
  ["cmake -E copy a b", undefined],
  ["meson setup --buildtype release out src", "meson src"],
  ["./mvnw -q -f java/pom.xml package", "maven java/pom.xml"],
  ["./gradlew -p app clean", undefined],
  ["pnpm --dir web run build:prod", "npm web"],
  ["python3.12 -m pip install -r dev/needs.txt -e ./py[test]", "python ./py"],
  ["echo cargo build", undefined],
  ["constructor build", undefined],
])("%s starts %s", (line, expected) => {
  const started = buildStartedBy(line.split(" "));
  expect(started && [started.system, ...started.places].join(" ")).toBe(expected);
});

test.each([
  ['"build": "tsc && (cd native && cargo build)"', ["web -> api at package.json:3"]],
  ['"build": "npm run rust",\n"rust": "cd native; cargo build -p inner"', ["web -> inner at package.json:4"]],
  ['"build": "(cd native && ls) && cargo build"', []],
  ['"build": "cd $WHERE && cd native && cargo build"', []],
  ['"build": "cargo build --manifest-path ../native/Cargo.toml"', []],
  ['"build": "echo \'cd native && cargo build\' ${"', []],
  ['"bench": "cd native && cargo build"', []],
])("the script %s", async (scripts, expected) => {
  const manifest = `//- package.json\n{ "name": "web",\n"scripts": {\n${scripts} } }\n//- index.js\n`;
  expect(await edgesAcrossSystems(manifest + CRATES)).toEqual(expected);
});

test("a Python backend builds a crate, whose script builds a CMake project", async () => {
  const edges = await edgesAcrossSystems(`${CRATES}
//- pyproject.toml
[build-system]
build-backend = "maturin"
[project]
name = "fast"
[tool.maturin]
manifest-path = "native/api/Cargo.toml"
//- native/inner/build.rs
fn main() {
    // cmake::build("../api");
    cmake::build("zip");
}
//- native/inner/zip/CMakeLists.txt
project(zip C)
add_library(zip zip.c)
//- native/inner/zip/zip.c
`);
  expect(edges).toEqual(["inner -> zip at native/inner/build.rs:3", "fast -> api at pyproject.toml:2"]);
});

test("no operation that a server could offer accepts a request to run a tool", () => {
  for (const { input } of [...Object.values(questions), rigOperation]) {
    const { issues } = input.safeParse({ configure: true }).error;
    expect(issues).toContainEqual(expect.objectContaining({ code: "unrecognized_keys", keys: ["configure"] }));
  }
});
