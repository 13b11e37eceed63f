/** What a file may see of the checkouts beside its own. */
import type { RepoPath } from "../base/paths.ts";
import { canUse, checkoutsIn, inOneCheckout } from "../builds/siblings/providers.ts";
import { ECOSYSTEMS } from "../builds/siblings/table.ts";
import type { ModuleTarget } from "../languages/language.ts";
import { roleOf } from "../scan/roles.ts";
import type { Layer } from "./linearization.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import type { Workspace } from "./workspace.ts";

/** Those of the files that publish a qualified name which lie in the file's checkout, or in a package that it needs. */
export function inReach(
  workspace: Workspace,
  from: SourceFile,
  name: string,
  paths: readonly RepoPath[],
): readonly RepoPath[] {
  const { packageManager } = from.rules;
  if (!packageManager || paths.length === 0 || checkoutsIn(workspace).length === 0) return paths;
  const isTest = (path: RepoPath): boolean => roleOf(path, "") === "test";
  return paths.filter(
    (path) =>
      inOneCheckout(workspace, from.path, path) ||
      (!workspace.isFramework(name) &&
        canUse(workspace, ECOSYSTEMS[packageManager], from.path, path) &&
        // A library's tests are in no release of it, but its fixtures may be shared with other tests.
        (!isTest(path) || isTest(from.path))),
  );
}

/** Where any type can be extended, an unrelated checkout may add methods to `Vec` too. */
export function layersInReach(workspace: Workspace, from: SourceFile, layers: readonly Layer[]): readonly Layer[] {
  const { packageManager, extendsAnyType } = from.rules;
  if (!packageManager || !extendsAnyType || from.isLibrary || checkoutsIn(workspace).length === 0) return layers;
  return layers.filter(({ declaration }) => {
    const { isLibrary, path } = fileOf(declaration);
    return isLibrary || canUse(workspace, ECOSYSTEMS[packageManager], from.path, path);
  });
}

/** A framework's rules know it by name, so for them it stays a package though a sibling holds its source. */
export function unlessFramework(
  workspace: Workspace,
  from: RepoPath,
  name: string,
  target: ModuleTarget,
): ModuleTarget {
  if (target.kind === "external" || target.kind === "value" || checkoutsIn(workspace).length === 0) return target;
  if (!workspace.isFramework(name)) return target;
  const [path] = target.kind === "file" ? [target.path] : target.kind === "namespace" ? target.files : [];
  if (path !== undefined && inOneCheckout(workspace, from, path)) return target;
  return { kind: "external", name, package: name, ownName: target.kind === "namespace" ? target.ownName : undefined };
}
