/** Turns a Maven module or a Gradle project, once its manifests are read, into nodes of the build map. */

import { groupBy, unique } from "../../../base/collections.ts";
import { extensionOf, type RepoPath } from "../../../base/paths.ts";
import {
  type BuildEdge,
  type BuildNode,
  buildNodeId,
  type Command,
  type Invocation,
  type PackageUse,
  type TestSelector,
} from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import { distinctEdges, distinctPackages } from "../../map/parts.ts";
import type { TestClass } from "./test-classes.ts";

export interface Identity {
  readonly kind: "component" | "aggregator";
  readonly system: string;
  readonly name: string;
  readonly folder: RepoPath;
  readonly evidence: Evidence;
}

export interface ModuleUse extends BuildEdge {
  readonly scope: PackageUse["scope"];
}

export interface Contents {
  readonly type: "executable" | "package_library";
  readonly artifact: string | undefined;
  readonly command: Command;
  readonly sources: readonly RepoPath[];
  readonly modules: readonly ModuleUse[];
  readonly packages: readonly PackageUse[];
  readonly runs: readonly Invocation[];
  readonly tests: readonly (TestClass & { readonly selector: TestSelector | undefined })[];
}

const LANGUAGES = new Map([
  [".java", "java"],
  [".kt", "kotlin"],
  [".groovy", "groovy"],
  [".scala", "scala"],
]);

export function idOf({ kind, system, folder, name }: Identity): string {
  return buildNodeId(kind, system, folder, name);
}

export function jvmLanguageOf(path: RepoPath): string | undefined {
  return LANGUAGES.get(extensionOf(path));
}

export function aggregatorNode(identity: Identity, members: readonly BuildEdge[]): BuildNode {
  const id = idOf(identity);
  return { ...identity, kind: "aggregator", id, evidence: [identity.evidence], dependsOn: edgesFrom(id, members) };
}

/** The component, then its tests. */
export function componentNodes(identity: Identity, { modules, packages, tests, ...contents }: Contents): BuildNode[] {
  const id = idOf(identity);
  const { system, folder } = identity;
  const forTests = modules.filter(({ scope }) => scope === "test");
  const forProduct = modules.filter(({ scope }) => scope !== "test");
  const component: BuildNode = {
    ...identity,
    ...contents,
    kind: "component",
    id,
    evidence: [identity.evidence],
    language: mainLanguage(contents.sources) ?? mainLanguage(tests.map(({ evidence }) => evidence.path)) ?? "UNKNOWN",
    dependsOn: edgesFrom(id, forProduct),
    packages: distinctPackages(packages, ({ name, version }) => `${name} ${version ?? ""}`),
  };
  const namesakes = groupBy(tests, ({ name }) => name);
  return [
    component,
    ...tests.map(({ name, evidence, framework, selector }): BuildNode => {
      // Two source sets of one module may each hold a class of this name.
      const testId = buildNodeId("test", system, folder, namesakes.get(name)?.[1] ? `${name}@${evidence.path}` : name);
      return {
        kind: "test",
        id: testId,
        name,
        system,
        folder,
        evidence: [evidence],
        dependsOn: edgesFrom(testId, [{ to: id, evidence: identity.evidence }, ...forTests]),
        framework,
        sources: [evidence.path],
        covers: [id],
        selector,
      };
    }),
  ];
}

function edgesFrom(from: string, edges: readonly BuildEdge[]): BuildEdge[] {
  return distinctEdges(edges).flatMap(({ to, evidence }) => (to === from ? [] : { to, evidence }));
}

function mainLanguage(paths: readonly RepoPath[]): string | undefined {
  const byLanguage = groupBy(paths, jvmLanguageOf);
  const size = (language: string): number => byLanguage.get(language)?.length ?? 0;
  return unique(paths.flatMap((path) => jvmLanguageOf(path) ?? [])).sort((left, right) => size(right) - size(left))[0];
}
