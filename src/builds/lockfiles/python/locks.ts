/** Reads `poetry.lock`, `uv.lock`, `pdm.lock`, `pylock.toml` and `Pipfile.lock`. */
import { groupBy } from "../../../base/collections.ts";
import { folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { normalName } from "../../systems/python/requirement.ts";
import { Draft, fetchedFrom, locked, type Version } from "../draft.ts";
import { notALockfile, openJson, openTomlPackages } from "../formats.ts";
import type { Installed } from "../resolution.ts";
import { ARCHIVE } from "./pins.ts";

export interface PythonLock {
  readonly path: RepoPath;
  readonly draft: Draft;
  /** The folders of the repository's own projects that it covers. */
  readonly projects: readonly RepoPath[];
  /** Their names. */
  readonly local: ReadonlySet<string>;
  /** The packages, each after its key. */
  readonly byName: ReadonlyMap<string, readonly (readonly [string, Installed])[]>;
}

export function readPythonLock(project: Project, path: RepoPath): PythonLock {
  const draft = new Draft("PyPI", folderOf(path));
  const own = path.endsWith("Pipfile.lock")
    ? addPipenvPackages(openJson(project, path), draft)
    : addTomlPackages(project, path, draft);
  return {
    path,
    draft,
    projects: [draft.folder, ...own.values()],
    local: new Set(own.keys()),
    byName: groupBy(draft.packages, ([, { name }]) => name),
  };
}

/** Returns the folders of the repository's own projects, by name. */
function addTomlPackages(project: Project, path: RepoPath, draft: Draft): Map<string, RepoPath> {
  const own = new Map<string, RepoPath>();
  const entries = openTomlPackages(project, path, path.endsWith(".toml") ? "packages" : "package").map(
    (entry, index) => ({
      key: String(index),
      name: normalName(entry.at("name").text ?? ""),
      entry,
    }),
  );
  const byName = groupBy(entries, ({ name }) => name);
  for (const { key, name, entry } of entries) {
    const written = folderIn(entry);
    const folder = written === undefined ? undefined : joinPath(draft.folder, written);
    if (folder !== undefined) {
      own.set(name, folder);
      continue;
    }
    const dependsOn = dependenciesIn(entry).flatMap(([other, version]) =>
      (byName.get(normalName(other)) ?? [])
        .filter((candidate) => version === undefined || candidate.entry.at("version").text === version)
        .map((candidate) => candidate.key),
    );
    const version = written === undefined ? versionOf(entry) : fetchedFrom("a folder outside the repository");
    draft.packages.set(key, { name, ...version, evidence: entry.evidence, dependsOn });
  }
  return own;
}

/** Pipenv's projects are left to their own manifests, since it locks only what they need at run time. */
function addPipenvPackages(lock: Field, draft: Draft): Map<string, RepoPath> {
  if (!["_meta", "default"].some((key) => lock.at(key).exists)) throw notALockfile();
  for (const [section, packages] of lock.entries().filter(([key]) => key !== "_meta")) {
    for (const [name, entry] of packages.entries()) {
      const written = entry.at("path").text ?? entry.at("file").text;
      const isFolder = written !== undefined && !ARCHIVE.test(written) && !written.includes("://");
      if (isFolder && joinPath(draft.folder, written) !== undefined) continue;
      const source = entry.at("git").exists ? "git" : written && "an archive or a folder outside the repository";
      draft.packages.set(`${section} ${name}`, {
        name: normalName(name),
        ...(source ? fetchedFrom(source) : locked(entry.at("version").text?.replace(/^=+/, ""))),
        evidence: entry.evidence,
        dependsOn: [],
        scope: section === "default" ? "runtime" : "test",
      });
    }
  }
  return new Map();
}

function folderIn(entry: Field): string | undefined {
  const source = entry.at("source");
  if (source.at("type").text === "directory") return source.at("url").text;
  return [
    source.at("editable"),
    source.at("virtual"),
    source.at("directory"),
    entry.at("path"),
    entry.at("directory", "path"),
  ]
    .map(({ text }) => text)
    .find((path) => path !== undefined && !ARCHIVE.test(path));
}

/** Poetry names the kind of source; the others have a key for each. Another index is taken for a mirror. */
function versionOf(entry: Field): Version {
  const type = entry.at("source", "type").text;
  const has = (key: string): boolean => (type ? type === key : entry.at("source", key).exists || entry.at(key).exists);
  if (has("git") || has("vcs")) return fetchedFrom("git");
  return ["url", "file", "path", "archive"].some(has) ? fetchedFrom("an archive") : locked(entry.at("version").text);
}

/** Poetry has a table of names, uv and `pylock.toml` a list of tables, and PDM a list of requirements. */
function dependenciesIn(entry: Field): (readonly [name: string, version?: string])[] {
  const own = entry.at("dependencies");
  if (own.exists && !Array.isArray(own.value)) return own.entries().map(([name]) => [name]);
  return [own, ...entry.at("optional-dependencies").values()]
    .flatMap((list) => list.items())
    .map((item) => [item.at("name").text ?? /^[\w.-]*/.exec(item.text ?? "")?.[0] ?? "", item.at("version").text]);
}
