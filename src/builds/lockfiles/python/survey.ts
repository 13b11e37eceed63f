/** Joins what Python projects declare to their lockfiles, or else to the pins of their requirements files. */

import { appendTo, groupBy, unique } from "../../../base/collections.ts";
import { baseName, folderOf, pathIn, type RepoPath, relativePath } from "../../../base/paths.ts";
import { inOneCheckout } from "../../siblings/providers.ts";
import { homeOf } from "../../systems/python/projects.ts";
import { type Requirement, scopeNamedBy } from "../../systems/python/requirement.ts";
import { isCompiled } from "../../systems/python/requirement-files.ts";
import { filesNamed, noteTransitiveGap, outdated, type Survey } from "../draft.ts";
import { PYTHON_LOCKFILES, REQUIREMENTS_FILES } from "../files.ts";
import { attempt } from "../formats.ts";
import type { Installed } from "../resolution.ts";
import { type PythonLock, readPythonLock } from "./locks.ts";
import { type Described, describe } from "./manifests.ts";
import { pinsOf } from "./pins.ts";
import { readRequirements } from "./requirements.ts";
import { admits, pinOf } from "./specifiers.ts";

interface Projects {
  readonly described: ReadonlyMap<RepoPath, Described>;
  /** Whether a project of the same checkout has the name. That of a sibling is installed as a release. */
  isOwn(folder: RepoPath, name: string): boolean;
  /** Those that cover each folder. An unreadable one is there as nothing. */
  readonly locks: ReadonlyMap<RepoPath, readonly (PythonLock | undefined)[]>;
}

export async function surveyPython(survey: Survey): Promise<void> {
  const folders = unique(filesNamed(survey, "pyproject.toml", "setup.cfg", "setup.py", "Pipfile").map(folderOf));
  const locks = new Map<RepoPath, (PythonLock | undefined)[]>();
  for (const path of survey.paths.filter((each) => PYTHON_LOCKFILES.test(each))) {
    const lock = await attempt(survey, path, () => readPythonLock(survey.project, path));
    for (const folder of unique(lock?.projects ?? [folderOf(path)])) appendTo(locks, folder, lock);
    if (lock) survey.resolutions.push(lock.draft);
  }
  const described = new Map<RepoPath, Described>();
  for (const folder of unique([...folders, ...locks.keys()])) described.set(folder, await describe(survey, folder));
  const byName = groupBy(described, ([, { name }]) => name);
  const isOwn = (folder: RepoPath, name: string): boolean =>
    byName.get(name)?.some(([home]) => inOneCheckout(survey.project, folder, home)) ?? false;
  const projects = { described, isOwn, locks };

  for (const [folder, own] of locks) for (const lock of own) if (lock) join(projects, folder, lock);
  const lists = groupBy(
    survey.paths.filter((path) => REQUIREMENTS_FILES.test(path)),
    (path) => homeOf(path, folders),
  );
  for (const home of unique([...folders, ...lists.keys()])) addPins(survey, projects, home, lists.get(home) ?? []);
}

function join({ described, isOwn, locks }: Projects, folder: RepoPath, lock: PythonLock): void {
  const { path, draft, local, byName } = lock;
  const [project, top] = [described.get(folder), described.get(draft.folder)];
  const isPipenvs = project?.pipfile[0] && baseName(path) === "Pipfile.lock";
  const others = (locks.get(folder) ?? []).filter((other) => other !== lock);
  const overrides = groupBy(top?.overrides ?? [], ({ name }) => name);
  for (const requirement of (isPipenvs ? project.pipfile : project?.requirements) ?? []) {
    const { name, version, location, isRemote, scope, evidence } = requirement;
    if (!name || local.has(name)) continue;
    const [need, found] = [{ folder, name, scope, evidence }, byName.get(name) ?? []];
    const fitting = found.filter(([, each]) => overrides.has(name) || admits(version, each.version));
    // One of several lockfiles may be for some groups of dependencies only.
    const isElsewhere = location || isOwn(folder, name) || others.some((other) => other?.byName.has(name));
    if (found.length === 0 && isElsewhere) continue;
    if (found[0] && !fitting[0]) draft.declare(need, outdated(version ?? "", packagesOf(found), path));
    else if (isRemote && !overrides.has(name) && found[0] && found.every(([, each]) => each.version)) {
      draft.declare(need, outdated("git or a URL", packagesOf(found), path));
    }
    draft.link(
      need,
      (fitting[0] ? fitting : found).map(([key]) => key),
      path,
    );
  }
  const limits = folder === draft.folder && !isPipenvs && top ? [...top.overrides, ...top.constraints] : [];
  for (const { name = "", version = "", marker, evidence } of limits) {
    const found = packagesOf(byName.get(name) ?? []);
    if (marker || found.length === 0 || found.some((each) => admits(version, each.version))) continue;
    draft.packages.set(`override ${name}`, { name, ...outdated(version, found, path), evidence, dependsOn: [] });
  }
}

function addPins(survey: Survey, projects: Projects, home: RepoPath, lists: readonly RepoPath[]): void {
  const [project, locks = []] = [projects.described.get(home), projects.locks.get(home)];
  const hasPipenvLock = project?.pipfile[0] && survey.project.hasFile(pathIn(home, "Pipfile.lock"));
  const isLocked = locks.length > (hasPipenvLock ? 1 : 0);
  const files = lists.map((path) => ({
    written: baseName(path),
    scope: scopeNamedBy(relativePath(home, path)) ?? "runtime",
    evidence: { path, line: 1 },
    isConstraint: /constraints/i.test(baseName(path)) && !/requirements/i.test(baseName(path)),
  }));
  const limits = isLocked || !project ? [] : [...project.overrides, ...project.constraints];
  const listed = [
    ...(isLocked ? [] : (project?.requirements ?? [])),
    ...(hasPipenvLock ? [] : (project?.pipfile ?? [])),
    ...limits.map((limit) => ({ ...limit, isConstraint: true })),
    ...readRequirements(survey, home, [...(project?.files ?? []), ...files]),
  ];
  const isSettled = ({ name = "", version }: Requirement): boolean =>
    projects.isOwn(home, name) ||
    locks.some((lock) => lock?.byName.get(name)?.some(([, each]) => admits(version, each.version)));
  const isComplete =
    locks.length > 0 || lists.some((path) => path.endsWith(".lock") || isCompiled(survey.project, path));
  const draft = pinsOf(home, listed, { isSettled, isComplete });
  if (draft.needs[0] && !isComplete) {
    const cause = "there is no lockfile, so only what is listed is checked";
    noteTransitiveGap(survey, { ...draft.needs[0].evidence, line: 1 }, cause);
  }
  for (const { name, version, evidence } of project?.backend ?? []) {
    const pin = pinOf(version);
    if (name && pin) draft.pin(name, pin, evidence, "build");
  }
  survey.resolutions.push(draft);
  if (project?.isComputed) noteComputed(survey, home, lists, isLocked);
}

/** Most such scripts only read a list that is checked anyway. */
function noteComputed(survey: Survey, home: RepoPath, lists: readonly RepoPath[], isLocked: boolean): void {
  const path = pathIn(home, "setup.py");
  const script = survey.project.text(path) ?? "";
  const isListed = isLocked || lists.some((list) => script.includes(baseName(list)));
  (isListed ? survey.gaps : survey.unread).push({
    path,
    line: 1,
    reason: "requirements that setup.py computes are not checked",
  });
}

function packagesOf(entries: readonly (readonly [key: string, Installed])[]): Installed[] {
  return entries.map(([, installed]) => installed);
}
