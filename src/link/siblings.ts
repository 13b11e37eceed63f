/** What a file may see of the checkouts beside its own. */
import type { RepoPath } from "../base/paths.ts";
import { areSiblings, canUse, checkoutOf, checkoutsIn, inOneCheckout } from "../builds/siblings/providers.ts";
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
  if (paths.length === 0 || checkoutsIn(workspace).length === 0) return paths;
  const isTest = (path: RepoPath): boolean => roleOf(path, "") === "test";
  return paths.filter(
    (path) =>
      inOneCheckout(workspace, from.path, path) ||
      (!workspace.isFramework(name) &&
        reaches(workspace, from, path) &&
        // A library's tests are in no release of it, but its fixtures may be shared with other tests.
        (!isTest(path) || isTest(from.path))),
  );
}

/** False only for a file of a sibling checkout that nothing leads to. */
export function reaches(workspace: Workspace, from: SourceFile, path: RepoPath): boolean {
  if (from.isLibrary || !areSiblings(workspace, from.path, path)) return true;
  const { packageManager, textualIncludes, sees } = from.rules;
  if (packageManager && canUse(workspace, ECOSYSTEMS[packageManager], from.path, path)) return true;
  // These know better what a file sees.
  if (textualIncludes || (sees && !packageManager)) return true;
  return workspace.cached(checkoutsImportedBy, from.path).has(checkoutOf(workspace, path));
}

/** Where any type can be extended, an unrelated checkout may add methods to `Vec` or `String` too. */
export function layersInReach(workspace: Workspace, from: SourceFile, layers: readonly Layer[]): readonly Layer[] {
  const { extendsAnyType, reopens } = from.rules;
  if (!(extendsAnyType || reopens) || checkoutsIn(workspace).length === 0) return layers;
  return layers.filter(({ declaration }) => {
    const { isLibrary, path } = fileOf(declaration);
    return isLibrary || reaches(workspace, from, path);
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
  const [path] = filesOf(target);
  if (path !== undefined && inOneCheckout(workspace, from, path)) return target;
  return { kind: "external", name, package: name, ownName: target.kind === "namespace" ? target.ownName : undefined };
}

function checkoutsImportedBy(workspace: Workspace, path: RepoPath): ReadonlySet<RepoPath> {
  const targets = [...workspace.moduleTargetsOf(path).values()];
  return new Set(targets.flatMap(filesOf).map((file) => checkoutOf(workspace, file)));
}

function filesOf(target: ModuleTarget): readonly RepoPath[] {
  return target.kind === "file" ? [target.path] : target.kind === "namespace" ? target.files : [];
}
