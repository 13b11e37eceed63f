/** The build map of a fixture, with each part as lines of text that a test can compare whole. */
import { readBuildMap } from "../../src/builds/map/build-map.ts";
import { chart } from "../support/chart.ts";

export async function described(fixture) {
  const { graph, snapshot } = await chart(fixture);
  const { roots, nodes, problems } = await readBuildMap(snapshot, graph);
  const names = new Map(nodes.map(({ id, name }) => [id, name]));
  const ofKind = (kind) => nodes.filter((node) => node.kind === kind);
  const at = ({ path, line }) => `${path}:${line}`;
  const shown = ({ folder, words }, ...more) => `${folder || "."}$ ${[...words, ...more].join(" ")}`;
  const edgesOf = (from) =>
    from.flatMap(({ name, dependsOn }) =>
      dependsOn.map((edge) => `${name} -> ${names.get(edge.to)} ${at(edge.evidence)}`),
    );
  const packagesOf = ({ name: user, packages = [] }) =>
    packages.map(({ name, version, scope, evidence }) => `${user}: ${name} ${version ?? "-"} ${scope} ${at(evidence)}`);
  const runOf = ({ selector }) => (selector ? shown(selector.command, ...[selector.item ?? []].flat()) : "-");

  return {
    nodes,
    node: (kind, name) => ofKind(kind).find((node) => node.name === name),
    names: (kind) =>
      ofKind(kind)
        .map(({ name }) => name)
        .sort(),
    components: ofKind("component")
      .map(({ name, type, evidence }) => `${name} ${type} ${evidence.map(at)}`)
      .sort(),
    edges: edgesOf(nodes.filter(({ kind }) => kind !== "test")).sort(),
    testEdges: edgesOf(ofKind("test")).sort(),
    packages: nodes.flatMap(packagesOf).sort(),
    tests: ofKind("test")
      .map((node) => `${node.name} (${node.framework}) of ${node.covers.map((id) => names.get(id))}: ${runOf(node)}`)
      .sort(),
    commands: roots.flatMap(({ system, commands }) =>
      Object.entries(commands).flatMap(([step, command]) => (command ? `${system} ${step} ${shown(command)}` : [])),
    ),
    partial: roots.flatMap(({ partial }) => partial ?? []),
    problems: problems.map((problem) => `${at(problem)} ${problem.category}: ${problem.message}`),
  };
}
