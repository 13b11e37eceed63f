/** Turns the modules that a file names into values, by its language's rules. */
import { appendTo } from "../base/collections.ts";
import { foldersAbove, type RepoPath } from "../base/paths.ts";
import { ROOTED_STYLE } from "../languages/implied.ts";
import type { ModuleTarget, SourceProject } from "../languages/language.ts";
import { dialectOf } from "../languages/table.ts";
import type { ModuleRequest } from "../syntax/facts/expressions.ts";
import type { Binder } from "./binder.ts";
import { evaluate } from "./evaluate.ts";
import { memberOf } from "./members.ts";
import { read } from "./read.ts";
import type { SourceFile } from "./source-file.ts";
import { NO_VALUES, UNKNOWN, type Value } from "./values.ts";

const UNRESOLVED: ModuleTarget = { kind: "unresolved" };

export function resolveModule(binder: Binder, request: ModuleRequest, from: SourceFile): ModuleTarget {
  if (from.isLibrary) return { kind: "external", name: request.specifier };
  if (from.isDamaged(request.specifier)) return UNRESOLVED;
  if (request.style === ROOTED_STYLE) return { kind: "file", path: request.specifier as RepoPath };
  return binder.workspace.moduleTargetsOf(from.path).get(request) ?? UNRESOLVED;
}

export function valueOfModule(binder: Binder, target: ModuleTarget, from: SourceFile): Value {
  switch (target.kind) {
    case "unresolved":
      return UNKNOWN;
    case "external":
      return { kind: "path", name: target.name, root: target.package ? "package" : undefined };
    case "value":
      return evaluate(binder, target.value, from);
    case "namespace":
      return { kind: "package", module: target };
    case "file": {
      const file = binder.workspace.sourceFile(target.path);
      let module: Value = file ? { kind: "owner", declaration: file.root, args: NO_VALUES } : UNKNOWN;
      for (const name of target.inside ?? []) module = read(binder, memberOf(binder, module, name, "type", from));
      return module;
    }
  }
}

/** The file itself and all that its imports reach. What lies behind a header is worked out once for all its includers. */
export function includedBy(binder: Binder, file: SourceFile): Pick<ReadonlySet<RepoPath>, "has"> {
  const closures = binder.workspace.cached(closuresOfIncludes, file.path);
  return { has: (path) => path === file.path || closures.some((closure) => closure.has(path)) };
}

/** Only those in the same folder or the one above, so that few files are relinked when an include changes. */
export function includersOf(binder: Binder, file: SourceFile): SourceFile[] {
  const { workspace } = binder;
  return foldersAbove(file.path)
    .slice(0, 2)
    .flatMap((folder) => workspace.cached(includersIn, folder).get(file.path) ?? [])
    .flatMap((path) => workspace.sourceFile(path) ?? []);
}

function includersIn(project: SourceProject, folder: RepoPath): ReadonlyMap<RepoPath, readonly RepoPath[]> {
  const includers = new Map<RepoPath, RepoPath[]>();
  for (const path of project.filesIn(folder).filter((file) => dialectOf(file)?.language.rules.textualIncludes)) {
    for (const target of project.moduleTargetsOf(path).values()) {
      if (target.kind === "file") appendTo(includers, target.path, path);
    }
  }
  return includers;
}

function closuresOfIncludes(project: SourceProject, path: RepoPath): ReadonlySet<RepoPath>[] {
  const closures: ReadonlySet<RepoPath>[] = [];
  for (const target of project.moduleTargetsOf(path).values()) {
    if (target.kind === "file" && !closures.some((closure) => closure.has(target.path)))
      closures.push(project.cached(includeClosure, target.path));
  }
  return closures;
}

function includeClosure(project: SourceProject, start: RepoPath): ReadonlySet<RepoPath> {
  const reached = new Set([start]);
  for (const path of reached) {
    for (const target of project.moduleTargetsOf(path).values()) if (target.kind === "file") reached.add(target.path);
  }
  return reached;
}
