/** Makes the test nodes of systems in which each test file is a test. */

import { type RepoPath, relativePath } from "../../base/paths.ts";
import { type Aggregator, buildNodeId, type Component, type Test, type TestSelector } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import { distinctEdges, type Needs } from "./parts.ts";

export interface MappedProject {
  readonly node: Component | Aggregator;
  readonly needs: Needs;
  readonly tests: readonly TestFile[];
}

export interface TestFile {
  readonly path: RepoPath;
  readonly runner: TestRunner;
}

export interface TestRunner {
  readonly framework: string;
  readonly selector?: TestSelector;
}

export function fileTests(graph: Graph, projects: readonly MappedProject[]): Test[] {
  const components = projects.flatMap(({ node }) => (node.kind === "component" ? node : []));
  const builtInto = new Map<string, string>(components.flatMap(({ id, sources }) => sources.map((path) => [path, id])));
  const files = projects.flatMap(({ node, needs, tests }) => tests.map((test) => ({ ...test, node, needs })));
  return files.map(({ path, node, needs, runner: { framework, selector } }) => {
    const { system, folder } = node;
    const evidence = { path, line: 1 };
    const imported = distinctEdges(
      graph.edgesIn(path, ["imports"]).flatMap((edge) => {
        const to = builtInto.get(edge.to);
        return to === undefined ? [] : { to, evidence: edge.evidence[0] ?? evidence };
      }),
    );
    const own = node.kind === "component" ? [{ to: node.id, evidence }] : [];
    return {
      kind: "test",
      id: buildNodeId("test", system, folder, path),
      name: path,
      system,
      folder,
      evidence: [evidence],
      dependsOn: distinctEdges([...imported, ...own, ...needs.testEdges]),
      framework,
      sources: [path],
      covers: (own.length > 0 ? own : imported).map(({ to }) => to),
      selector,
    };
  });
}

/** For an aggregator whose tests may use all that it groups, with no import to show it. */
export function groupingProject(node: Aggregator, needs: Needs, tests: readonly TestFile[]): MappedProject {
  return { node, needs: { ...needs, testEdges: [...needs.edges, ...needs.testEdges] }, tests };
}

/** How a command in `folder` names a path, which must not pass for an option or a file of options. */
export function asArgument(folder: RepoPath, path: RepoPath): string {
  return relativePath(folder, path).replace(/^[-@]/, "./$&");
}
