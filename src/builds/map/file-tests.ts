/** Makes the test nodes of systems in which each test file is a test. */

import type { RepoPath } from "../../base/paths.ts";
import { type BuildEdge, buildNodeId, type Component, type Test, type TestSelector } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import { distinctEdges, relativePath } from "./parts.ts";

export interface TestFile {
  readonly path: RepoPath;
  readonly system: string;
  /** That of the project which holds it. */
  readonly folder: RepoPath;
  /** Absent when that project builds nothing. */
  readonly subject: string | undefined;
  /** What the project declares for its tests alone. */
  readonly needs: readonly BuildEdge[];
  readonly runner: TestRunner;
}

export interface TestRunner {
  readonly framework: string;
  readonly selector?: TestSelector;
}

export function fileTests(graph: Graph, files: readonly TestFile[], components: readonly Component[]): Test[] {
  const builtInto = new Map<string, string>(components.flatMap(({ id, sources }) => sources.map((path) => [path, id])));
  return files.map(({ path, system, folder, subject, needs, runner: { framework, selector } }) => {
    const evidence = { path, line: 1 };
    const imported = distinctEdges(
      graph.edgesIn(path, ["imports"]).flatMap((edge) => {
        const to = builtInto.get(edge.to);
        return to === undefined ? [] : { to, evidence: edge.evidence[0] ?? evidence };
      }),
    );
    const own = subject === undefined ? [] : [{ to: subject, evidence }];
    return {
      kind: "test",
      id: buildNodeId("test", system, folder, path),
      name: path,
      system,
      folder,
      evidence: [evidence],
      dependsOn: distinctEdges([...imported, ...own, ...needs]),
      framework,
      sources: [path],
      covers: (subject === undefined ? imported : own).map(({ to }) => to),
      selector,
    };
  });
}

/** How a command in `folder` names a path, which must not pass for an option or a file of options. */
export function asArgument(folder: RepoPath, path: RepoPath): string {
  return relativePath(folder, path).replace(/^[-@]/, "./$&");
}
