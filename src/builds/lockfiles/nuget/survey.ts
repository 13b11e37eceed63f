/** NuGet's packages: each project with its lockfile, and then the files that no project has claimed. */
import { firstOfEach, groupBy, uniqueBy } from "../../../base/collections.ts";
import { baseName, folderOf, pathIn, type RepoPath } from "../../../base/paths.ts";
import { type Evaluations, evaluationsOf } from "../../systems/dotnet/evaluations.ts";
import { isProjectFile } from "../../systems/dotnet/manifest.ts";
import type { Evaluation } from "../../systems/dotnet/msbuild/evaluate.ts";
import { itemsOf } from "../../systems/dotnet/msbuild/items.ts";
import { isTrue, known, pathAt } from "../../systems/dotnet/msbuild/values.ts";
import {
  type DeclaredPackage,
  packagesConfigOf,
  packagesIn,
  readPackagesConfig,
} from "../../systems/dotnet/packages.ts";
import { Draft, doubted, noteTransitiveGap, outdated, type Survey, unpinned, type Version } from "../draft.ts";
import { CENTRAL_VERSIONS, DOTNET_TOOLS, MSBUILD_PROJECTS, NUGET_LOCKS, PACKAGES_CONFIG } from "../files.ts";
import { attempt, noteMalformed } from "../formats.ts";
import type { Need, Scope } from "../resolution.ts";
import { isVersion, NUGET } from "../version-orders.ts";
import { type NugetLock, readNugetLock, readTools } from "./locks.ts";

const NO_LOCK = "there is no packages.lock.json, which `dotnet restore --use-lock-file` writes";

export async function surveyNuget(survey: Survey): Promise<void> {
  const { project, paths } = survey;
  const named = (names: RegExp): RepoPath[] => paths.filter((path) => names.test(path));
  const locks = new Map<RepoPath, NugetLock | undefined>();
  for (const path of named(NUGET_LOCKS))
    locks.set(path, await attempt(survey, path, () => readNugetLock(project, path)));
  const drafts: Draft[] = [];
  const claimed = new Set<RepoPath | undefined>();
  const isProject = (path: RepoPath): boolean =>
    isProjectFile(path) || /<PackageReference\b/.test(project.text(path) ?? "");
  for (const path of named(MSBUILD_PROJECTS).filter(isProject)) {
    const evaluations = evaluationsOf(project, path);
    const [main] = evaluations.plain;
    const lock =
      lockfilesOf(main)
        .map((file) => file && locks.get(file))
        .find(Boolean) || undefined;
    drafts.push(readProject(survey, evaluations, lock));
    for (const file of [lock?.path, packagesConfigOf(main), ...evaluations.all.flatMap(({ files }) => [...files])])
      claimed.add(file);
  }
  const unclaimed = (names: RegExp): RepoPath[] => named(names).filter((path) => !claimed.has(path));
  for (const path of unclaimed(NUGET_LOCKS)) {
    const lock = locks.get(path);
    if (lock) drafts.push(withNeeds(lock, folderOf(path), [], "runtime"));
  }
  for (const path of unclaimed(PACKAGES_CONFIG)) {
    const [draft, { packages, problems }] = [new Draft("NuGet", folderOf(path)), readPackagesConfig(project, path)];
    for (const each of packages) draft.declare(needOf(draft.folder, each, "runtime"), versionOf(each.version));
    noteMalformed(survey, problems);
    drafts.push(draft);
  }
  for (const path of unclaimed(CENTRAL_VERSIONS)) {
    const [draft, [main]] = [new Draft("NuGet", folderOf(path)), evaluationsOf(project, path).plain];
    pinCentralVersions(draft, main);
    noteMalformed(survey, main.problems);
    drafts.push(draft);
  }
  for (const path of named(DOTNET_TOOLS))
    drafts.push((await attempt(survey, path, () => readTools(project, path))) ?? new Draft("NuGet", folderOf(path)));
  survey.resolutions.push(...spelledAlike(drafts, [...locks.values()]));
}

function lockfilesOf(main: Evaluation): (RepoPath | undefined)[] {
  const [folder, chosen] = [folderOf(main.path), main.property("NuGetLockFilePath")];
  const own = `packages.${baseName(main.path)
    .replace(/\.\w+$/, "")
    .replaceAll(" ", "_")}.lock.json`;
  return chosen ? [pathAt(folder, chosen)] : [pathIn(folder, own), pathIn(folder, "packages.lock.json")];
}

function readProject(survey: Survey, evaluations: Evaluations, lock: NugetLock | undefined): Draft {
  const [main] = evaluations.plain;
  const { packages, unknown, problems } = packagesIn(evaluations);
  const [folder, top] = [folderOf(main.path), { path: main.path, line: 1 }];
  noteMalformed(survey, problems);
  // A lockfile has what they name.
  if (!lock)
    survey.unread.push(
      ...unknown.map((at) => ({ ...at, reason: "MSBuild is not run, so what this names is not known" })),
    );
  const isTest =
    isTrue(main.property("IsTestProject")) || packages.some(({ name }) => /^Microsoft\.NET\.Test\.Sdk$/i.test(name));
  const scope = isTest ? "test" : "runtime";
  const draft = lock ? withNeeds(lock, folder, packages, scope) : new Draft("NuGet", folder);
  // What only Windows or a release needs may rightly be missing from the lockfile.
  const usual = new Set(
    lock &&
      packagesIn({ ...evaluations, all: evaluations.plain }).packages.map(({ name, version }) => `${name} ${version}`),
  );
  const direct = groupBy(lock?.direct ?? [], ({ key }) => key.split(" ")[0]);
  for (const each of packages) {
    const [need, found = []] = [needOf(folder, each, scope), direct.get(each.name.toLowerCase())];
    if (found.some(({ requested }) => startsAlike(requested, each.version))) continue;
    if (!lock || !usual.has(`${each.name} ${each.version}`)) draft.declare(need, versionOf(each.version));
    else if (found.length === 0) draft.link(need, [], lock.path);
    else
      draft.declare(
        need,
        outdated(
          each.version ?? "",
          found.flatMap(({ key }) => draft.packages.get(key) ?? []),
          lock.path,
        ),
      );
  }
  for (const [name = "", version] of main.sdks.map((sdk) => sdk.split("/")))
    if (version) draft.pin(name, version, top, "build");
  if (!lock && packages.some(({ isPinned }) => !isPinned)) {
    noteTransitiveGap(survey, top, NO_LOCK);
    if (isTrue(main.property("CentralPackageTransitivePinningEnabled"))) pinCentralVersions(draft, main);
  }
  return draft;
}

/** The lockfile's direct dependencies, at the lines that declare them. */
function withNeeds(lock: NugetLock, folder: RepoPath, declared: readonly DeclaredPackage[], scope: Scope): Draft {
  const draft = new Draft("NuGet", folder);
  for (const [key, installed] of lock.draft.packages) draft.packages.set(key, installed);
  const byName = groupBy(declared, ({ name }) => name.toLowerCase());
  for (const { key, requested } of uniqueBy(lock.direct, (each) => each.key)) {
    const { name = "", evidence = { path: lock.path, line: 1 } } = draft.packages.get(key) ?? {};
    const own = byName.get(name.toLowerCase())?.find(({ version }) => startsAlike(requested, version));
    draft.needs.push({ ...(own ? needOf(folder, own, scope) : { folder, scope, evidence }), name, to: key });
  }
  return draft;
}

/** They hold for whatever needs the package. */
function pinCentralVersions(draft: Draft, main: Evaluation): void {
  const direct = new Set(draft.needs.map(({ name }) => name.toLowerCase()));
  for (const { name, metadata, evidence } of itemsOf(main, "PackageVersion")) {
    const version = versionOf(known(metadata.get("version")?.value));
    if (!direct.has(name.toLowerCase()))
      draft.packages.set(`central ${name}`, { name, ...version, evidence, dependsOn: [] });
  }
}

function needOf(folder: RepoPath, { name, scope, evidence }: DeclaredPackage, projectScope: Scope): Omit<Need, "to"> {
  return { folder, name, scope: projectScope === "test" ? "test" : scope, evidence };
}

/** A bare version is a minimum, but NuGet installs just that one wherever it exists. */
function versionOf(written: string | undefined): Version {
  if (!written) return doubted("its version is computed, or set by an SDK or a file outside the repository");
  const version = /^\[([^,]+)(?:,\s*\1)?\]$/.exec(written.trim())?.[1] ?? written.trim();
  return isVersion(version, NUGET) ? { version } : unpinned(written);
}

/** NuGet takes the lowest version in a range, so a lockfile holds for as long as that bound stays. */
function startsAlike(requested: string | undefined, declared: string | undefined): boolean {
  const [left, right] = [requested, declared].map((range) =>
    range
      ?.replace(/^[\s[(]+|[,\])].*/g, "")
      .trim()
      .toLowerCase(),
  );
  if (left === undefined || right === undefined || left === right) return true;
  return isVersion(left, NUGET) && isVersion(right, NUGET) && NUGET.compare(left, right) === 0;
}

/** NuGet ignores case and OSV does not. A lockfile has the published spelling; failing that, capitals are the likelier. */
function spelledAlike(drafts: readonly Draft[], locks: readonly (NugetLock | undefined)[]): readonly Draft[] {
  const namesIn = (draft: Draft | undefined): string[] =>
    [...(draft?.packages.values() ?? [])].flatMap(({ name, version }) => (version ? name : []));
  const best = firstOfEach(
    [...locks.flatMap((lock) => namesIn(lock?.draft)), ...drafts.flatMap(namesIn).sort()],
    (name) => name.toLowerCase(),
  );
  const spellings = new Map(best.map((name) => [name.toLowerCase(), name]));
  const respelled = <Named extends { readonly name: string }>(each: Named): Named => ({
    ...each,
    name: spellings.get(each.name.toLowerCase()) ?? each.name,
  });
  for (const { packages, needs } of drafts) {
    for (const [key, installed] of packages) packages.set(key, respelled(installed));
    for (const [at, need] of needs.entries()) needs[at] = respelled(need);
  }
  return drafts;
}
