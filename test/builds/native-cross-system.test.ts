import { expect, test } from "vitest";
import { readBuildMap } from "../../src/builds/map/build-map.ts";
import { chart } from "../support/chart.ts";

const SERVICE = `
//- svc/go.mod
module example.com/svc
//- svc/main.go
package main
//- svc/cmd/tool/main.go
package main
`;

async function needsOf(fixture) {
  const { graph, snapshot } = await chart(fixture + SERVICE);
  const { nodes } = await readBuildMap(snapshot, graph);
  const folderOf = (id) => nodes.find((node) => node.id === id).folder;
  return nodes.flatMap(({ name, dependsOn }) =>
    dependsOn.map(({ to, evidence }) => `${name} -> ${folderOf(to)} at line ${evidence.line}`),
  );
}

test("a CMake command that builds a Go package depends on it, unless it runs in the build tree", async () => {
  const needs = await needsOf(`//- CMakeLists.txt
project(p C)
add_custom_target(a COMMAND go build ./cmd/tool WORKING_DIRECTORY \${CMAKE_SOURCE_DIR}/svc)
add_custom_target(b COMMAND go build \${CMAKE_SOURCE_DIR}/svc/main.go)
add_custom_target(c COMMAND go build ./svc)
`);
  expect(needs).toEqual(["a -> svc/cmd/tool at line 2", "b -> svc at line 3"]);
});

test("so does a Meson target", async () => {
  const needs = await needsOf(`//- meson.build
project('p')
run_target('a', command: [find_program('go'), 'build', '-C', meson.current_source_dir() / 'svc'])
`);
  expect(needs).toEqual(["a -> svc at line 2"]);
});
