/** Reads `deno.lock`, versions 1 to 5. A key is `name@version`, and then its peers after a `_`. */
import { groupBy } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import { count } from "../../../base/plural.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { locked } from "../draft.ts";
import { notALockfile, openJson } from "../formats.ts";
import type { Installed, Remark } from "../resolution.ts";
import { INSTALLED_FIELDS, type NodeLock, splitDescriptor, withoutAlias } from "./lock.ts";
import { admits } from "./ranges.ts";

export function readDenoLock(project: Project, path: RepoPath): NodeLock {
  const { npm, specifiers, jsr, remote, members } = sectionsOf(openJson(project, path));
  const entries = new Map(npm.entries());
  const byName = groupBy(entries.keys(), (key) => splitDescriptor(key)[0]);
  const versionOf = (key: string): string | undefined => splitDescriptor(key)[1].split("_")[0];
  // A dependency is a key, a name that has one version, or `alias@npm:key`.
  const keyOf = (written: string): string | undefined => {
    const key = written.replace(/^.+@npm:/, "");
    return entries.has(key) ? key : byName.get(key)?.[0];
  };

  const packages = new Map<string, Installed>();
  for (const [key, entry] of entries) {
    const needed = INSTALLED_FIELDS.flatMap((field) => [entry.at(field), ...entry.at(field).values()]);
    const dependsOn = needed.flatMap((field) => field.texts()).flatMap((written) => keyOf(written) ?? []);
    packages.set(key, {
      name: splitDescriptor(key)[0],
      ...locked(versionOf(key)),
      evidence: entry.evidence,
      dependsOn,
    });
  }

  const resolve = (_importer: string, alias: string, written: string): string | undefined => {
    const [name, range] = withoutAlias(alias, written);
    const keys = byName.get(name) ?? [];
    const chosen = specifiers.at(`npm:${name}@${range}`).text?.replace(/^npm:/, "");
    // Deno rewrites some ranges, such as `^2.0.0` to `2`.
    const exact = keys.find((key) => key === chosen || key === `${name}@${chosen}`);
    return exact ?? keys.find((key) => admits(range, versionOf(key) ?? "")) ?? keys[0];
  };
  const unread = [...uncheckable(jsr, "JSR package"), ...uncheckable(remote, "URL")];
  return { packages, importers: new Map(members.entries()), resolve, unread };
}

function sectionsOf(lock: Field): Record<"npm" | "specifiers" | "jsr" | "remote" | "members", Field> {
  const version = lock.at("version").text;
  const isFirst = version === undefined && lock.exists && lock.entries().every(([key]) => key.includes("://"));
  if (!isFirst && !/^[2-5]$/.test(version ?? "")) throw notALockfile();
  const top = version === "3" ? lock.at("packages") : lock;
  return {
    npm: version === "2" ? lock.at("npm", "packages") : top.at("npm"),
    specifiers: top.at("specifiers"),
    jsr: top.at("jsr"),
    remote: isFirst ? lock : lock.at("remote"),
    members: lock.at("workspace", "members"),
  };
}

function uncheckable(section: Field, what: string): Remark[] {
  const { length } = section.entries();
  return length > 0
    ? [{ ...section.evidence, reason: `it locks ${count(length, what)}, which cannot be looked up` }]
    : [];
}
