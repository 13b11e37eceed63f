/** Julia's `Manifest.toml`, in both formats, and `Project.toml`. */
import { folderOf, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import { stringsAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";
import { readToml } from "../../manifests/toml.ts";
import { fetchedFrom, locked } from "../draft.ts";
import { PLAIN } from "../files.ts";
import { notALockfile, openToml } from "../formats.ts";
import { WITH_BUILDS } from "../version-orders.ts";
import { type Declarations, type Declared, inFolder, type Locked, type PlainFormat } from "./format.ts";

export const JULIA: PlainFormat = {
  ecosystem: "Julia",
  order: WITH_BUILDS,
  lockfile: "Manifest.toml",
  ...PLAIN.julia,
  readLock,
  readManifest,
};

function readLock(project: Project, path: RepoPath): Locked[] {
  const lock = openToml(project, path);
  const isRecent = lock.at("manifest_format").exists;
  const entries = (isRecent ? lock.at("deps") : lock)
    .entries()
    .flatMap(([name, list]) => list.items().map((entry) => ({ name, entry })));
  if (!isRecent && (entries.length === 0 || entries.some(({ entry }) => !entry.at("uuid").exists)))
    throw notALockfile();
  return entries.map(({ name, entry }) => {
    const needs = [
      ...entry.at("deps").texts(),
      ...entry
        .at("deps")
        .entries()
        .map(([key]) => key),
    ];
    return { name, ...originOf(entry), evidence: entry.evidence, needs };
  });
}

/** A standard library has no hash, and may have no version. It is then a step of a chain and no more. */
function originOf(entry: Field): Pick<Locked, "version" | "doubt" | "home"> {
  if (entry.at("path").exists) return inFolder(entry.folder, entry.at("path").text);
  if (entry.at("repo-url").exists) return fetchedFrom("git");
  const { text: version } = entry.at("version");
  return entry.at("git-tree-sha1").exists ? locked(version) : { version };
}

function readManifest(project: Project, path: RepoPath): Declarations {
  const top = openToml(project, path);
  const declare = (table: string, scope: Declared["scope"]): Declared[] =>
    top
      .at(table)
      .entries()
      .map(([name, { evidence }]) => {
        const range = rangeOf(top.at("compat", name).text);
        return { name, range, scope, evidence, isOptional: scope === "test" };
      });
  const above = readToml(project, pathIn(folderOf(folderOf(path)), "Project.toml")).data;
  const isMember = stringsAt(above, "workspace", "projects").length > 0;
  return {
    name: top.at("name").text,
    declared: [...declare("deps", "runtime"), ...declare("extras", "test")],
    isMember,
  };
}

/** Commas part alternatives, a bare version has a caret, and `~1.2` keeps its minor version. Builds do not count. */
function rangeOf(compat: string | undefined): string | undefined {
  const rewrite = (part: string): string =>
    part
      .trim()
      .replace(/^(?=v?[\d.]+$)/, "^")
      .replace(/^~\d+\.\d+$/, "$&.0")
      .replace(/^=\s*([\d.]+)$/, "$1.*")
      .replace("≥", ">=");
  return compat?.split(",").map(rewrite).join(" || ");
}
