/** Reads `package-lock.json` and `npm-shrinkwrap.json`, versions 1 to 3. Keys are places in `node_modules`. */
import { foldersAbove, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { isInstalled } from "../../systems/npm/workspaces.ts";
import { notALockfile, openJson } from "../formats.ts";
import type { Installed } from "../resolution.ts";
import { INSTALLED_FIELDS, isFolderSource, type NodeLock, versionFrom, withoutAlias } from "./lock.ts";

const MODULES = "node_modules/";

export function readPackageLock(project: Project, path: RepoPath): NodeLock {
  const lock = openJson(project, path);
  if (!["lockfileVersion", "packages", "dependencies"].some((key) => lock.at(key).exists)) throw notALockfile();
  const isFlat = lock.at("packages").exists;
  const entries = isFlat ? new Map(lock.at("packages").entries()) : flattened(lock);
  const needed = isFlat ? [...INSTALLED_FIELDS, "peerDependencies"] : ["requires"];
  const resolve = (from: string, name: string): string | undefined =>
    [from, ...foldersAbove(from as RepoPath)].map((folder) => placeOf(folder, name)).find((key) => entries.has(key));

  const packages = new Map<string, Installed>();
  for (const [key, entry] of entries) {
    const written = entry.at("version").text ?? "";
    if (!isInstalled(key) || entry.at("link").value === true || isFolderSource(written)) continue;
    const [name, version] = withoutAlias(key.slice(key.lastIndexOf(MODULES) + MODULES.length), written);
    packages.set(key, {
      name: entry.at("name").text ?? name,
      ...versionFrom(entry.at("resolved").text ?? written, version),
      evidence: entry.evidence,
      dependsOn: needed.flatMap((field) => entry.at(field).entries()).flatMap(([other]) => resolve(key, other) ?? []),
      scope: entry.at("dev").value === true ? "test" : undefined,
    });
  }
  return { packages, importers: new Map([...entries].filter(([key]) => !isInstalled(key))), resolve };
}

/** Version 1 nests what later ones key by path. */
function flattened(lock: Field): Map<string, Field> {
  const entries = new Map([["", lock]]);
  for (const [folder, owner] of entries) {
    for (const [name, entry] of owner.at("dependencies").entries()) entries.set(placeOf(folder, name), entry);
  }
  entries.delete("");
  return entries;
}

function placeOf(folder: string, name: string): string {
  return `${folder && `${folder}/`}${MODULES}${name}`;
}
