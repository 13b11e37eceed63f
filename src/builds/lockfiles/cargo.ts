/** Reads `Cargo.lock`, versions 1 to 4. A package without a source is one of the repository. */
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import { groupBy, preferring } from "../../base/collections.ts";
import { folderOf, type RepoPath } from "../../base/paths.ts";
import type { Field } from "../manifests/field.ts";
import { type Dependency, MANIFEST_NAME } from "../systems/cargo/package.ts";
import { findWorkspaces, type Member } from "../systems/cargo/workspaces.ts";
import {
  Draft,
  fetchedFrom,
  filesNamed,
  locked,
  noteTransitiveGap,
  outdated,
  type Survey,
  unpinned,
  type Version,
} from "./draft.ts";
import { attempt, noteMalformed, openTomlPackages } from "./formats.ts";
import type { Need } from "./resolution.ts";

interface Crate {
  readonly key: string;
  readonly name: string;
  readonly version: string | undefined;
  readonly source: string | undefined;
  readonly entry: Field;
}

const CRATES_IO = /^(registry\+https:\/\/github\.com\/rust-lang\/crates\.io-index|sparse\+https:\/\/index\.crates\.io)/;

export async function surveyCargo(survey: Survey): Promise<void> {
  const { workspaces, problems } = findWorkspaces(survey.project, filesNamed(survey, MANIFEST_NAME));
  noteMalformed(survey, problems);
  const unlocked = new Map(workspaces.map((workspace) => [workspace.manifest.folder, workspace]));
  for (const path of filesNamed(survey, "Cargo.lock")) {
    await attempt(survey, path, () => readLock(survey, path, unlocked.get(folderOf(path))?.members ?? []));
    unlocked.delete(folderOf(path));
  }
  for (const [folder, { manifest, members }] of unlocked) {
    const draft = new Draft("crates.io", folder);
    for (const member of members) {
      for (const dependency of member.dependencies.filter(isFetched)) {
        const version = /^=\s*(\d+\.\d+\.\d+[\w.+-]*)$/.exec(dependency.version ?? "")?.[1];
        draft.declare(needOf(member, dependency), version ? { version } : unpinned(dependency.version));
      }
    }
    if (draft.needs[0]) noteTransitiveGap(survey, manifest.evidence, "there is no Cargo.lock");
    survey.resolutions.push(draft);
  }
}

function readLock(survey: Survey, path: RepoPath, members: readonly Member[]): void {
  const crates = openTomlPackages(survey.project, path).map((entry): Crate => {
    const [name = "", version, source] = ["name", "version", "source"].map((key) => entry.at(key).text);
    return { key: `${name} ${version} (${source})`, name, version, source, entry };
  });
  const byName = groupBy(crates, ({ name }) => name);
  // A dependency is written as the shortest start of a key that tells it apart, without a git commit.
  const dependenciesOf = ({ entry }: Crate): Crate[] =>
    entry
      .at("dependencies")
      .texts()
      .flatMap((written) => {
        const start = written.endsWith(")") ? written.slice(0, -1) : `${written} `;
        return byName.get(written.split(" ")[0] ?? "")?.find(({ key }) => key.startsWith(start)) ?? [];
      });

  const draft = new Draft("crates.io", folderOf(path));
  for (const crate of crates) {
    const { key, name, source, entry } = crate;
    const fetched = dependenciesOf(crate).filter((other) => other.source !== undefined);
    if (source !== undefined) {
      const dependsOn = fetched.map((other) => other.key);
      draft.packages.set(key, { name, ...versionOf(crate), evidence: entry.evidence, dependsOn });
      continue;
    }
    const member = members.find((candidate) => candidate.name === name);
    for (const other of fetched) {
      const fallback = { folder: draft.folder, name: other.name, scope: "runtime", evidence: entry.evidence } as const;
      const declared = member ? declarationsOf(member, other) : [];
      for (const need of declared.length > 0 ? declared : [fallback]) draft.link(need, [other.key], path);
    }
  }
  for (const member of members) {
    const own = byName.get(member.name)?.find(({ source }) => source === undefined);
    const lockedFor = own ? dependenciesOf(own) : [];
    for (const dependency of member.dependencies.filter(isFetched)) {
      const { packageName, path: written, version: asked } = dependency;
      const namesakes = byName.get(packageName) ?? [];
      const found = preferring(namesakes, (crate) => lockedFor.includes(crate));
      const need = needOf(member, dependency);
      // A patch may lead out of the repository too.
      const isPatched = found.every(({ source }) => !source) && !members.some(({ name }) => name === packageName);
      if (!found[0]) draft.link(need, [], path);
      else if (written !== undefined || isPatched) draft.declare(need, fetchedFrom("a folder outside the repository"));
      else if (!found.some((crate) => admits(asked, crate))) draft.declare(need, outdated(asked ?? "git", found, path));
    }
  }
  survey.resolutions.push(draft);
}

/** Only a dependency from git or a path can do without one. */
function admits(asked: string | undefined, { version = "", source = "" }: Crate): boolean {
  if (asked === undefined) return !CRATES_IO.test(source);
  return cargoAdmits(asked, version);
}

/** A bare version means `^`. */
export function cargoAdmits(asked: string, version: string): boolean {
  const range = asked
    .split(",")
    .map((clause) => clause.trim().replace(/^(?=\d[^*]*$)/, "^"))
    .join(" ");
  return validRange(range) === null || satisfies(version, range, { includePrerelease: true });
}

function versionOf({ version, source = "" }: Crate): Version {
  if (CRATES_IO.test(source)) return locked(version);
  return fetchedFrom(source.startsWith("git+") ? "git" : "another registry");
}

/** A package may need two releases of one crate under different names. */
function declarationsOf(member: Member, { name, version }: Crate): Omit<Need, "to">[] {
  const seriesOf = (text = ""): string | undefined => /(0\.)*\d+/.exec(text)?.[0];
  const namesakes = member.dependencies.filter(({ packageName }) => packageName === name);
  return preferring(namesakes, (each) => seriesOf(each.version) === seriesOf(version)).map((each) =>
    needOf(member, each),
  );
}

function needOf({ folder, manifest }: Member, { packageName: name, scope, keys }: Dependency): Omit<Need, "to"> {
  return { folder, name, scope, evidence: manifest.at(...keys).evidence };
}

function isFetched({ folder }: Dependency): boolean {
  return folder === undefined;
}
