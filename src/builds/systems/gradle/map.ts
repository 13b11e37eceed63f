/** The build map of Gradle builds, read from their scripts without running them. */

import type { RepoPath } from "../../../base/paths.ts";
import type { BuildMap, BuildNode, BuildRoot, Command } from "../../../graph/build-map.ts";
import type { MapContext } from "../../build-system.ts";
import { type FileFinder, fileFinder } from "../../map/file-finder.ts";
import { describeGaps } from "../../map/gaps.ts";
import { launcher } from "../jvm/files.ts";
import { aggregatorNode, componentNodes, type Identity, idOf, jvmLanguageOf } from "../jvm/module.ts";
import { testClassesIn } from "../jvm/test-classes.ts";
import type { Build } from "./build.ts";
import { isBuildLogic } from "./build-logic.ts";
import { readBuilds, substitutesIn } from "./builds.ts";
import { dependenciesOf } from "./dependencies.ts";
import { invocationsOf } from "./invocations.ts";
import { hasPlugin } from "./plugins.ts";
import type { GradleProject } from "./project.ts";
import { artifactOf, ignoresFailures, isExecutable, isTestSet, sourceSetsOf, testTaskOf } from "./source-sets.ts";

interface Module {
  readonly identity: Identity;
  readonly sourceSets: readonly (readonly [name: string, files: readonly RepoPath[]])[];
}

export function mapGradle(context: MapContext): BuildMap {
  const filesBelow = fileFinder(context.graph);
  const all = readBuilds(context, filesBelow);
  const logic = new Set(all.flatMap(({ included }) => included.filter(isBuildLogic)));
  const builds = all.filter((build) => !logic.has(build));
  const modules = new Map<GradleProject, Module>();
  for (const { root } of builds) {
    for (const project of root.all.toReversed()) {
      const module = moduleOf(project, filesBelow, modules);
      if (module) modules.set(project, module);
    }
  }
  const parts = builds.map((build) => mapBuild(context, build, modules)).filter(({ nodes }) => nodes.length > 0);
  return {
    roots: parts.map(({ root }) => root),
    nodes: parts.flatMap(({ nodes }) => nodes),
    problems: all.flatMap(({ problems }) => problems),
  };
}

/** Nothing for a project that builds no code and groups none that do, such as a platform. */
function moduleOf(
  project: GradleProject,
  filesBelow: FileFinder,
  modules: ReadonlyMap<GradleProject, Module>,
): Module | undefined {
  const { folder, name, script, parent, children } = project;
  if (folder === undefined) return undefined;
  const sourceSets = [...sourceSetsOf(project, filesBelow)].flatMap(([set, files]) =>
    set ? [[set, files] as const] : [],
  );
  const hasCode = sourceSets.some(([, files]) => files.some(jvmLanguageOf));
  const isCompiled =
    hasPlugin(project, "java") || [...project.plugins].some((id) => /^com\.android\.|multiplatform$/.test(id));
  const groups = children.some((child) => modules.has(child));
  if (!hasCode && !isCompiled && !groups) return undefined;
  const identity: Identity = {
    kind: hasCode || !groups ? "component" : "aggregator",
    system: "gradle",
    // An unnamed root is called after the checkout's folder, which is no fact of the repository.
    name: name || "root",
    folder,
    evidence: !parent && script ? { path: script, line: 1 } : project.evidence,
  };
  return { identity, sourceSets };
}

function mapBuild(
  context: MapContext,
  build: Build,
  modules: ReadonlyMap<GradleProject, Module>,
): { root: BuildRoot; nodes: BuildNode[] } {
  const { folder } = build;
  const program = launcher(context.project, folder, "gradle");
  const gradle = (task: string): Command => ({ folder, words: [program, task] });
  const gaps = [...build.gaps];
  const substitutes = new Map([...substitutesIn(build)].filter(([, project]) => modules.has(project)));
  const edgeTo = <T extends { project: GradleProject | undefined }>({ project, ...rest }: T) => {
    const module = project && modules.get(project);
    return module ? [{ ...rest, to: idOf(module.identity) }] : [];
  };

  const nodes = build.root.all.flatMap((project) => {
    const module = modules.get(project);
    if (!module) return [];
    const { identity, sourceSets } = module;
    if (identity.kind === "aggregator") {
      const members = project.children.flatMap((child) => edgeTo({ project: child, evidence: child.evidence }));
      return aggregatorNode(identity, members);
    }
    const needs = dependenciesOf(project);
    gaps.push(...needs.gaps);
    const substituted = needs.packages.map(({ name, scope, evidence }) => ({
      project: substitutes.get(name),
      scope,
      evidence,
    }));
    const tests = sourceSets.flatMap(([set, files]) => {
      if (!isTestSet(set) || set === "testFixtures") return [];
      const task = testTaskOf(project, set);
      const command = task && !ignoresFailures(project) ? gradle(`${project.path}:${task}`) : undefined;
      return testClassesIn(context, files).map((test) => {
        const item = `--tests=${test.name}${test.hasNestedTests ? "*" : ""}`;
        return { ...test, selector: command && { command, item, whole: command } };
      });
    });
    return componentNodes(identity, {
      type: isExecutable(project) ? "executable" : "package_library",
      artifact: artifactOf(project),
      command: gradle(`${project.path}:assemble`),
      sources: sourceSets.flatMap(([set, files]) => (isTestSet(set) ? [] : files)),
      modules: [...needs.projects, ...substituted].flatMap(edgeTo),
      packages: needs.packages.filter(({ name }) => !substitutes.has(name)),
      runs: invocationsOf(project),
      tests,
    });
  });

  const root: BuildRoot = {
    system: "gradle",
    folder,
    evidence: [build.root.evidence],
    commands: { build: gradle("assemble"), test: gradle("check") },
    buildFolder: build.root.fileAt("build"),
    partial: describeGaps(gaps, `${program} PROJECT:dependencies`),
  };
  return { root, nodes };
}
