/** Finds the packages that a test loads in built form. It would pass on an old build of them, whatever their sources say. */

import { getOrMake } from "../../../base/collections.ts";
import { type RepoPath, relativePath } from "../../../base/paths.ts";
import type { BuildNode, Component, Test } from "../../../graph/build-map.ts";
import { walk } from "../../../graph/walks.ts";
import type { Project } from "../../manifests/project.ts";

export function withBuiltImports(project: Project, tests: readonly Test[], packages: readonly BuildNode[]): Test[] {
  const byId = new Map(packages.map((node) => [node.id, node]));
  const known = new Map<string, Component[]>();
  const builtAmong = (ids: readonly string[]): Component[] =>
    getOrMake(known, ids.join("\n"), () => {
      const steps = walk(
        ids,
        (id) => byId.get(id)?.dependsOn ?? [],
        ({ to }) => to,
      );
      return [...new Set([...ids, ...[...steps].map(({ step }) => step.to)])]
        .map((id) => byId.get(id))
        .flatMap((node) => (node?.kind === "component" && node.artifact && node.command ? node : []));
    });
  return tests.map((test) => {
    const loadsBuilt = builtAmong(test.dependsOn.map(({ to }) => to))
      .filter((built) => built.folder !== test.folder || namesOwnBuild(project, test, built))
      .map(({ id }) => id);
    return test.selector && loadsBuilt.length > 0 ? { ...test, selector: { ...test.selector, loadsBuilt } } : test;
  });
}

/** Most tests import their own package's sources. The others name the package, its folder, or where it is built to. */
function namesOwnBuild(project: Project, { sources }: Test, { name, folder, artifact = "" }: Component): boolean {
  const [output] = relativePath(folder, artifact as RepoPath).split("/");
  return sources
    .flatMap((path) => [...(project.text(path) ?? "").matchAll(/["'`]([^"'`\s]+)["'`]/g)])
    .some(
      ([, text = ""]) =>
        `${text}/`.startsWith(`${name}/`) || /^\.\.?(\/\.\.)*\/?$/.test(text) || text.split("/").includes(output ?? ""),
    );
}
