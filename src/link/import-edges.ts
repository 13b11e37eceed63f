/** Gives each import an edge to the module that it names, never to where a re-export leads. */

import type { RepoPath } from "../base/paths.ts";
import { withoutLastSegment } from "../graph/ids.ts";
import { type Expression, rootOf } from "../syntax/facts/expressions.ts";
import type { Import } from "../syntax/facts/facts.ts";
import type { Binder } from "./binder.ts";
import type { EdgeSet } from "./edge-set.ts";
import { evaluate, locate } from "./evaluate.ts";
import { resolveModule } from "./modules.ts";
import { mainPartOf } from "./parts.ts";
import { nameKey } from "./publications.ts";
import { typeNamedBy } from "./read.ts";
import { inReach } from "./siblings.ts";
import { fileOf, type SourceFile } from "./source-file.ts";
import type { Value } from "./values.ts";

export function addImportEdges(binder: Binder, { target, line }: Import, file: SourceFile, edges: EdgeSet): void {
  const paths = filesNamedBy(binder, target, file);
  if (paths) {
    edges.addImports(paths, line);
    return;
  }

  const root = rootOf(target);
  const module =
    root.kind === "module"
      ? resolveModule(binder, root, file)
      : root.kind === "name"
        ? file.rules.ambientModule?.(root.name, file.path, binder.workspace)
        : undefined;
  const name = module?.kind === "external" ? module.name : outsideName(binder, target, file);
  if (name === undefined || file.isDamaged(name))
    edges.addUnboundReference({ kind: "imports", outcome: "unresolved", name: spell(target) }, file.root, line);
  else
    edges.addUnboundReference(
      { kind: "imports", outcome: "external", name, package: module?.kind === "external" ? module.package : undefined },
      file.root,
      line,
    );
}

/** Empty for a namespace of the repository, which is no file. Nothing when the target is not in the repository. */
function filesNamedBy(binder: Binder, target: Expression, file: SourceFile): readonly RepoPath[] | undefined {
  if (target.kind === "module") {
    const module = resolveModule(binder, target, file);
    return module.kind === "file" ? [module.path] : module.kind === "namespace" ? module.files : undefined;
  }
  const located = locate(binder, target, file, "type");
  const module = located && modulePaths(binder, located);
  if (module) return module;
  if (rootOf(target).kind !== "global")
    return target.kind === "member" ? filesNamedBy(binder, target.of, file) : ownFile(located, file);

  const declared = located?.kind === "found" ? located : locate(binder, target, file, "value");
  if (declared?.kind === "found") {
    const isTie = declared === located && !typeNamedBy(binder, target, file);
    if (isTie) return undefined;
    const files = declared.found
      .map(({ declaration }) => fileOf(mainPartOf(binder, declaration)))
      .filter((each) => !each.isLibrary);
    // A static import names its type, even when the member is inherited from another file.
    const owner = ownerOf(target);
    const viaType =
      owner && declared.found.some((found) => found.owner) ? filesNamedBy(binder, owner, file) : undefined;
    return viaType ?? (files.length > 0 ? files.map(({ path }) => path) : undefined);
  }
  if (declared?.kind === "path" && binder.workspace.publishesBeneath(nameKey(file.rules, declared.name))) return [];
  const owner = ownerOf(target);
  return owner && locate(binder, owner, file, "type")?.kind === "found" ? filesNamedBy(binder, owner, file) : undefined;
}

function modulePaths(binder: Binder, located: Value): readonly RepoPath[] | undefined {
  if (located.kind === "package") return located.module.files;
  const declarations =
    located.kind === "owner"
      ? [located.declaration]
      : "found" in located
        ? located.found.map(({ declaration }) => declaration)
        : [];
  const modules = declarations
    .filter(({ kind }) => kind === "file" || kind === "module")
    .map((module) => fileOf(mainPartOf(binder, module)));
  return modules.some(({ isLibrary }) => !isLibrary) ? modules.map(({ path }) => path) : undefined;
}

/** A path that starts from a name already in scope, such as an enum, imports nothing new. */
function ownFile(located: Value | undefined, file: SourceFile): readonly RepoPath[] | undefined {
  return located?.kind === "found" && located.found.some(({ declaration }) => !fileOf(declaration).isLibrary)
    ? [file.path]
    : undefined;
}

function ownerOf(target: Expression): Expression | undefined {
  if (target.kind === "member") return target.of;
  return target.kind === "global" && target.name.includes(".")
    ? { kind: "global", name: withoutLastSegment(target.name) }
    : undefined;
}

/** A name that the file's own package lacks, or that the repository declares twice, is unresolved and not external. */
function outsideName(binder: Binder, target: Expression, file: SourceFile): string | undefined {
  const root = rootOf(target);
  if (root.kind !== "global")
    return root.kind !== "module" && evaluate(binder, root, file).kind !== "unknown" ? spell(target) : undefined;
  const name = spell(target);
  const namespace = withoutLastSegment(name);
  const isOurs =
    (namespace.includes(".") && namespace === file.namespace) ||
    inReach(binder.workspace, file, name, binder.workspace.publishersOf(nameKey(file.rules, name))).length > 0;
  return isOurs ? undefined : name;
}

function spell(target: Expression): string {
  if (target.kind === "member")
    return target.of.kind === "module" ? target.of.specifier : `${spell(target.of)}.${target.name}`;
  return target.kind === "module" ? target.specifier : "name" in target ? target.name : "";
}
