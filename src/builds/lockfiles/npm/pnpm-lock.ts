/** Reads `pnpm-lock.yaml`, versions 5 to 9. A key is `/name/1.0.0_peers`, `/name@1.0.0(peers)` or `name@1.0.0(peers)`. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { fetchedFrom } from "../draft.ts";
import { notALockfile, openText } from "../formats.ts";
import type { Installed } from "../resolution.ts";
import { INSTALLED_FIELDS, type NodeLock, splitDescriptor, versionFrom } from "./lock.ts";
import { openYaml } from "./syml.ts";

/** A registry other than the default one goes before the first slash. */
const OLD_KEY = /^[^/@]*\/((?:@[^/]+\/)?[^/@]+)\/(\d[^_]*)/;

export function readPnpmLock(project: Project, path: RepoPath): NodeLock {
  const lock = openYaml(path, lastDocument(openText(project, path)));
  if (!lock.at("lockfileVersion").exists) throw notALockfile();
  const described = lock.at("packages");
  const entries = new Map((lock.at("snapshots").exists ? lock.at("snapshots") : described).entries());
  const keyOf = (name: string, reference = ""): string | undefined =>
    [`${name}@${reference}`, `/${name}@${reference}`, `/${name}/${reference}`, reference].find((key) =>
      entries.has(key),
    );

  const packages = new Map<string, Installed>();
  for (const [key, entry] of entries) {
    const bare = key.replace(/\(.*/, "");
    const description = described.at(bare).exists ? described.at(bare) : entry;
    if (description.at("resolution", "directory").exists) continue;
    const dependsOn = INSTALLED_FIELDS.flatMap((field) => entry.at(field).entries()).flatMap(
      ([name, { text }]) => keyOf(name, text) ?? [],
    );
    packages.set(key, { ...identify(bare, description), evidence: description.evidence, dependsOn });
  }

  const importers = new Map(lock.at("importers").exists ? lock.at("importers").entries() : [[".", lock]]);
  const resolve = (importer: string, name: string): string | undefined => {
    const entry = [...INSTALLED_FIELDS, "devDependencies"]
      .map((field) => importers.get(importer || ".")?.at(field, name))
      .find((field) => field?.exists);
    const reference = entry?.text ?? entry?.at("version").text;
    return reference && (keyOf(name, reference) ?? reference);
  };
  return { packages, importers, resolve };
}

function identify(key: string, description: Field): Pick<Installed, "name" | "version" | "doubt"> {
  const [name = key, rest] = OLD_KEY.exec(key)?.slice(1) ?? splitDescriptor(key.replace(/^\//, ""));
  const resolution = description.at("resolution");
  return {
    name: description.at("name").text ?? name,
    ...(resolution.at("repo").exists
      ? fetchedFrom("git")
      : versionFrom(resolution.at("tarball").text, description.at("version").text ?? rest)),
  };
}

/** An earlier document locks pnpm's own plugins. Its lines stay, empty, so that the rest keep their numbers. */
function lastDocument(text: string): string {
  const start = text.lastIndexOf("\n---\n") + 1;
  return text.slice(0, start).replace(/.+/g, "") + text.slice(start);
}
