/** The tests of each project: one for each class, with the projects whose code it uses. */

import { groupBy, unique } from "../../../base/collections.ts";
import { compareText } from "../../../base/order.ts";
import { extensionOf, type RepoPath } from "../../../base/paths.ts";
import { buildNodeId, type Component, type Test } from "../../../graph/build-map.ts";
import { importsOf } from "../../../graph/imports.ts";
import type { MapContext } from "../../build-system.ts";
import type { FileFinder } from "../../map/file-finder.ts";
import { type DotnetProject, SYSTEM } from "./project.ts";
import type { ProjectGraph } from "./project-graph.ts";
import type { Sources } from "./sources.ts";
import { testClassFinder } from "./test-classes.ts";
import { commandOf, type TestRuns, testFrameworkOf } from "./test-commands.ts";

export interface Built {
  readonly project: DotnetProject;
  readonly component: Component;
  readonly sources: Sources;
  readonly runs: TestRuns | undefined;
  /** It holds tests, or their helpers. */
  readonly isForTests: boolean;
}

export function testsOf(
  context: MapContext,
  projects: ProjectGraph,
  all: readonly Built[],
  filesBelow: FileFinder,
): Test[] {
  const testClassesIn = testClassFinder(context);
  const products = all.flatMap(({ component, isForTests }) => (isForTests ? [] : component));
  const productIds = new Set(products.map(({ id }) => id));
  const builtInto = groupBy(
    products.flatMap(({ id, sources }) => sources.map((path) => ({ id, path }))),
    ({ path }) => path,
  );

  function testsIn({ project, component, sources, runs }: Built): Test[] {
    const { id: executable, folder, language } = component;
    const needed = projects.closure(project);
    const framework = needed.map(testFrameworkOf).find(Boolean) ?? "UNKNOWN";
    const reached = new Set(needed.map(({ id }) => id));
    const referred = projects.usedBy(project).flatMap(({ id }) => (productIds.has(id) ? id : []));
    const test = (name: string, files: readonly RepoPath[]) => {
      const used = files.flatMap((path) => importsOf(context.graph, path)).flatMap((path) => builtInto.get(path) ?? []);
      const covers = unique(used.map(({ id }) => id)).filter((id) => reached.has(id));
      const id = buildNodeId("test", SYSTEM, folder, `${component.name}/${name}`);
      const common = { kind: "test", system: SYSTEM, folder, framework, executable, dependsOn: [] } as const;
      return { ...common, id, name, sources: files, covers: covers.length > 0 ? covers : referred };
    };

    // Classes of one name, in namespaces that are not known or with other type parameters, are run by one filter.
    const classes = [...groupBy(testClassesIn(sources.all), ({ name }) => name)].map(([name, alike]): Test => {
      const files = unique(alike.flatMap((each) => each.files)).sort(compareText);
      const isSure = alike.every((each) => each.isSureToMatch) && !files.some((path) => sources.conditional.has(path));
      const selector = runs && { ...((isSure && runs.only?.(name)) || runs.all), whole: commandOf(runs.all) };
      return { ...test(name, files), evidence: alike.map(({ evidence }) => evidence), selector };
    });
    const hasUnseenTests =
      language !== "csharp" ||
      (classes.length === 0 && framework === "UNKNOWN") ||
      filesBelow([folder]).some((path) => extensionOf(path) === ".feature");
    if (!runs || !hasUnseenTests) return classes;
    return [...classes, { ...test(component.name, []), evidence: component.evidence.slice(0, 1), selector: runs.all }];
  }

  return all.filter(({ isForTests }) => isForTests).flatMap(testsIn);
}
