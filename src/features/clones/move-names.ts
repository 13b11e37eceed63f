/** Checks that every name in a method means the same in all its copies, and would mean that in the parent too. */

import { getOrMake } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import { foldersAbove, type RepoPath } from "../../base/paths.ts";
import { BUILD_SYSTEMS } from "../../builds/table.ts";
import { isTypeKind } from "../../graph/model.ts";
import { fileOf, type Meaning } from "../../link/index.ts";
import type { Expression, Member, Name } from "../../syntax/facts/expressions.ts";
import type { Declaration } from "../../syntax/facts/facts.ts";
import { isInside, type Move, type Moved, type MoveReport } from "./move-plan.ts";
import type { CloneBlocker } from "./result.ts";

type Finding = CloneBlocker | "import" | undefined;

/** `reached` holds every declaration that the copies use. */
export function checkNames(move: Move): MoveReport & { readonly reached: ReadonlySet<Declaration> } {
  const [hooks, imports, reached] = [new Set<string>(), new Set<string>(), new Set<Declaration>()];
  const blockers = new Map<string, CloneBlocker>();
  const firstMeanings = new Map<string, readonly Meaning[]>();
  const names = move.methods.map(({ uses }) => new Set(uses.map((use) => namedIn(use)?.name)));
  const sharedNames = new Set([...(names[0] ?? [])].filter((name) => names.every((own) => own.has(name))));
  for (const moved of move.methods) {
    const timesSeen = new Map<string, number>();
    for (const use of moved.uses) {
      const named = namedIn(use);
      if (!named || isOverrideMark(named, moved)) continue;
      const { name } = named;
      const meanings = move.model.meaningsOfUse(use, named, moved.method)?.filter((each) => !isOwn(each, moved));
      if (!meanings) {
        blockers.set(name, { kind: "unresolved", message: `\`${name}\` is unresolved` });
        continue;
      }
      const findings = meanings.map((meaning) => inParent(move, moved, named, meaning));
      if (findings.includes("import") && sharedNames.has(name)) imports.add(name);
      const blocker = findings.find((finding) => typeof finding === "object");
      if (blocker?.kind === "subclass-member") hooks.add(name);
      for (const meaning of meanings) if (typeof meaning === "object") reached.add(meaning);

      const times = timesSeen.set(name, (timesSeen.get(name) ?? 0) + 1).get(name);
      const first = getOrMake(firstMeanings, `${times} ${name}`, () => meanings);
      const isSame = first.length === meanings.length && first.every((meaning) => meanings.includes(meaning));
      if (blocker) blockers.set(name, blocker);
      else if (!isSame && !blockers.has(name))
        blockers.set(name, { kind: "different-meaning", message: `\`${name}\` does not mean the same in every copy` });
    }
  }
  return {
    hooks: [...hooks].sort(compareText),
    imports: [...imports].sort(compareText),
    blockers: [...blockers.values()],
    reached,
  };
}

/** Nothing for a local, or for a call of what has no name. */
function namedIn(use: Expression): Name | Member | undefined {
  if (use.kind === "call") return namedIn(use.callee);
  if (use.kind === "generic") return namedIn(use.base);
  if (use.kind === "first") return use.parts.map(namedIn).find(Boolean);
  const isLocal = use.kind === "name" && (use.bound?.kind === "variable" || use.bound?.kind === "typeParameter");
  return (use.kind === "name" || use.kind === "member") && !isLocal ? use : undefined;
}

function isOverrideMark({ name }: Name | Member, { method }: Moved): boolean {
  return name.toLowerCase() === "override" && method.overrides === true;
}

function isOwn(meaning: Meaning, { method }: Moved): boolean {
  return typeof meaning === "object" && isInside(meaning, method);
}

function inParent(move: Move, moved: Moved, named: Name | Member, meaning: Meaning): Finding {
  const { model, parent } = move;
  const { name } = named;
  const home = fileOf(parent);
  const blocker = (kind: CloneBlocker["kind"], fault: string): Finding => ({ kind, message: `\`${name}\` ${fault}` });
  const target = typeof meaning === "object" ? meaning : undefined;
  // A call of a type's name means a constructor.
  const spelled = target?.kind === "constructor" ? (target.parent ?? target) : meaning;

  if (spelled === moved.owner) return blocker("unavailable", "is one of the subclasses");
  if (target?.parent && model.layersOf(moved.owner).has(target.parent) && !model.layersOf(parent).has(target.parent))
    return model.ownMember(parent, named).isDeclared
      ? blocker("different-meaning", `is declared again below ${parent.name}`)
      : blocker("subclass-member", `is a member of a subclass, not of ${parent.name}`);
  if (target && home !== moved.file && fileOf(target) === moved.file)
    return blocker("unavailable", "is declared in the file of a subclass");
  if (target && isHiddenInPackage(move, moved, target))
    return blocker("access", `may not be visible from the package of ${parent.name}`);

  if (named.kind === "member") {
    const isMissing =
      model.isOnSelf(named, moved.owner) && !target && !model.ownMember(parent, named).meanings.includes(meaning);
    return isMissing ? blocker("subclass-member", `is a member of a subclass, not of ${parent.name}`) : undefined;
  }
  // An import inside the method moves with it.
  if (named.bound && named.bound.kind !== "declared") return undefined;
  const there = model.meaningsIfMoved(named, moved.method, parent);
  if (there?.includes(meaning) || there?.includes(spelled)) return undefined;
  if (there) return blocker("different-meaning", `would mean something else in ${parent.name}`);
  const isImported = moved.file.root.aliases?.some((alias) => alias.name === name);
  if (!isImported && typeof spelled === "object" && (spelled.local || isTypeKind(spelled.parent?.kind ?? "")))
    return blocker("unavailable", `is out of scope in ${parent.name}`);
  const isStandard = target !== undefined && fileOf(target).isLibrary;
  if (isStandard || moduleOf(move, home.path) === moduleOf(move, moved.file.path)) return "import";
  return blocker("unavailable", `may be out of reach of the module that holds ${parent.name}`);
}

/** A protected member that the parent does not inherit was reached through the package too. */
function isHiddenInPackage({ model, parent }: Move, { file }: Moved, target: Declaration): boolean {
  const { namespace } = fileOf(target);
  if (namespace !== file.namespace || namespace === fileOf(parent).namespace) return false;
  const isHidden = ({ visibility, parent: owner }: Declaration): boolean =>
    visibility === "package" ||
    (owner !== undefined && (visibility === "protected" ? !model.layersOf(parent).has(owner) : isHidden(owner)));
  return isHidden(target);
}

/** Files of one role under one manifest can import the same things. */
function moduleOf({ project, graph }: Move, path: RepoPath): string {
  const isManifest = (file: RepoPath): boolean => BUILD_SYSTEMS.some((system) => system.isManifest(file));
  const folder = foldersAbove(path).find((each) => project.filesIn(each).some(isManifest));
  return `${graph.file(path)?.role} ${folder}`;
}
