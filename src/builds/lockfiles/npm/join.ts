/** Leads each declared dependency to its entry in a lockfile, and doubts those on which the two disagree. */
import { groupBy } from "../../../base/collections.ts";
import { folderOf, pathFrom, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { Draft, fetchedFrom, outdated } from "../draft.ts";
import { isFolderSource, type NodeLock } from "./lock.ts";
import { type Declaration, isLocal, leavesRepository, needOf } from "./manifests.ts";
import { isAskedFor, overridesIn } from "./ranges.ts";

export function joined(
  project: Project,
  lockfile: RepoPath,
  lock: NodeLock,
  declarations: readonly Declaration[],
  settings: readonly Field[],
): Draft {
  const draft = new Draft("npm", folderOf(lockfile));
  for (const [key, installed] of lock.packages) draft.packages.set(key, installed);
  const overrides = groupBy(overridesIn(settings), ({ name }) => name);
  // A project that names a package in two fields gets one version of it.
  const namesakes = groupBy(declarations, ({ folder, name }) => `${folder}\0${name}`);
  for (const declaration of declarations) {
    const { folder, name, range, field } = declaration;
    // The lockfile's own remarks cover what does not come from npm.
    if (field === "imports" && !range.startsWith("npm:") && lock.unread?.[0]) continue;
    const need = needOf(declaration);
    const importer = pathFrom(draft.folder, folder);
    const key = lock.resolve(importer, name, range);
    const installed = key === undefined ? undefined : lock.packages.get(key);
    const overriding = overrides.get(name) ?? [];
    if (key !== undefined && installed) {
      draft.link(need, [key], lockfile);
      const asked = (namesakes.get(`${folder}\0${name}`) ?? []).filter((each) => each.field !== "peerDependencies");
      const fits = [...asked, ...overriding].some((each) => isAskedFor(installed, name, each.range));
      if (asked.includes(declaration) && !fits) draft.declare(need, outdated(range, [installed], lockfile));
    } else if (leavesRepository(declaration)) draft.declare(need, fetchedFrom("a folder outside the repository"));
    else {
      // An optional package may have been unavailable, and an override may remove or link one.
      const wasSeen = (lock.importers.get(importer) ?? lock.importers.get(importer || "."))?.at(field, name).exists;
      const isExcused =
        field === "peerDependencies" ||
        (wasSeen && (field === "optionalDependencies" || key !== undefined)) ||
        overriding.some((each) => each.range === "-" || isFolderSource(each.range));
      if (!isExcused && !isLocal(project, declaration)) draft.link(need, [], lockfile);
    }
  }
  const byName = groupBy(lock.packages.values(), ({ name }) => name);
  for (const { name, range, isGlobal, evidence } of [...overrides.values()].flat()) {
    const copies = byName.get(name) ?? [];
    if (!isGlobal || copies.length === 0 || copies.some((copy) => isAskedFor(copy, name, range))) continue;
    draft.packages.set(`override ${name}`, { name, ...outdated(range, copies, lockfile), evidence, dependsOn: [] });
  }
  return draft;
}
