/** Short views of a build map, for the tests of Maven and Gradle. */
import { readBuildMap } from "../../src/builds/map/build-map.ts";
import { formatCommand } from "../../src/graph/commands.ts";
import { chart } from "../support/chart.ts";

export async function mapOf(fixture) {
  const { graph, snapshot } = await chart(fixture);
  const { roots, nodes, problems } = await readBuildMap(snapshot, graph);
  const nameOf = (id) => nodes.find((node) => node.id === id).name;
  const of = (kind) => nodes.filter((node) => node.kind === kind);
  const edges = (kind) =>
    of(kind)
      .flatMap(({ name, dependsOn }) => dependsOn.map(({ to }) => `${name} -> ${nameOf(to)}`))
      .sort();
  return {
    roots,
    edges,
    node: (name) => nodes.find((node) => node.name === name),
    names: (kind) =>
      of(kind)
        .map(({ name }) => name)
        .sort(),
    packages: of("component")
      .flatMap(({ name, packages }) => packages.map((use) => `${name}: ${use.name} ${use.version ?? "?"} ${use.scope}`))
      .sort(),
    tests: of("test").map(({ name, framework, selector }) => {
      const words = selector && [...selector.command.words, (selector.flag ?? "") + selector.item];
      return `${name} ${framework}: ${words ? formatCommand({ ...selector.command, words }, { shell: "posix" }) : "no command"}`;
    }),
    problems: problems.map(({ path, line, message }) => `${path}:${line} ${message}`),
  };
}
