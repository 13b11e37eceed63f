/** Reads `bun.lock`. A key is the names on the way to a package, such as `mast/@sea/rope`. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { fetchedFrom } from "../draft.ts";
import { notALockfile, openJson, UnreadableError } from "../formats.ts";
import type { Installed } from "../resolution.ts";
import { INSTALLED_FIELDS, isFolderSource, type NodeLock, splitDescriptor, versionFrom } from "./lock.ts";

const LAST_NAME = /(^|\/)(@[^/]+\/)?[^/]*$/;

export function readBunLock(project: Project, path: RepoPath): NodeLock {
  const lock = openJson(project, path);
  if (!lock.at("lockfileVersion").exists) throw notALockfile();
  const entries = new Map(lock.at("packages").entries());
  const keyOf = (from: string, name: string): string | undefined => {
    for (let owner = from; owner; owner = owner.replace(LAST_NAME, "")) {
      if (entries.has(`${owner}/${name}`)) return `${owner}/${name}`;
    }
    return entries.has(name) ? name : undefined;
  };

  const packages = new Map<string, Installed>();
  for (const [key, entry] of entries) {
    const [first, ...rest] = entry.items();
    const [name, source] = splitDescriptor(first?.text ?? "");
    if (!source) throw new UnreadableError('expected "name@version"', entry.evidence.line);
    if (isFolderSource(source) || source === "root:") continue;
    const needed = rest.flatMap((part) => [...INSTALLED_FIELDS, "peerDependencies"].map((field) => part.at(field)));
    packages.set(key, {
      name,
      ...(/^(\d[^/]*$|\w+[+:])/.test(source) ? versionFrom(source, source) : fetchedFrom("an archive")),
      evidence: entry.evidence,
      dependsOn: needed.flatMap((field) => field.entries()).flatMap(([other]) => keyOf(key, other) ?? []),
    });
  }
  const importers = new Map(lock.at("workspaces").entries());
  const resolve = (importer: string, name: string): string | undefined =>
    keyOf((importer && importers.get(importer)?.at("name").text) || "", name);
  return { packages, importers, resolve };
}
