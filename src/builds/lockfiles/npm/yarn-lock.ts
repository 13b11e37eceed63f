/** Reads `yarn.lock`, classic and Berry. An entry answers for one or more descriptors, such as `left-pad@^1.0.0`. */
import { getOrMake, groupBy, preferring } from "../../../base/collections.ts";
import type { RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { notALockfile, openText } from "../formats.ts";
import type { Installed } from "../resolution.ts";
import { INSTALLED_FIELDS, isFolderSource, type NodeLock, splitDescriptor, versionFrom, withoutAlias } from "./lock.ts";
import { admits } from "./ranges.ts";
import { openClassic, openYaml } from "./syml.ts";

interface Entry {
  readonly key: string;
  readonly fields: Field;
}

export function readYarnLock(project: Project, path: RepoPath): NodeLock {
  const text = openText(project, path);
  if (text.trim() === "") throw notALockfile();
  const lock = /^__metadata:/m.test(text) ? openYaml(path, text) : openClassic(path, text);
  // The classic parser gives each descriptor its own key, with one value shared among them.
  const entries = new Map<unknown, Entry>();
  const byDescriptor = new Map<string, string>();
  for (const [descriptors, fields] of lock.entries()) {
    if (descriptors === "__metadata") continue;
    for (const descriptor of descriptors.split(/, */)) {
      byDescriptor.set(descriptor, getOrMake(entries, fields.value, () => ({ key: descriptor, fields })).key);
    }
  }
  // `resolutions`, patches and catalogs lock a package under another range than the one asked for.
  const byName = groupBy(byDescriptor, ([descriptor]) => splitDescriptor(descriptor)[0]);
  const versions = new Map([...entries.values()].map(({ key, fields }) => [key, fields.at("version").text ?? ""]));
  const keyOf = (name: string, range = ""): string | undefined =>
    byDescriptor.get(`${name}@${range}`) ??
    byDescriptor.get(`${name}@npm:${range}`) ??
    preferring(byName.get(name) ?? [], ([, key]) => admits(range, versions.get(key) ?? ""))[0]?.[1];

  const packages = new Map<string, Installed>();
  const importers = new Map<string, Field>();
  for (const { key, fields } of entries.values()) {
    const resolution = fields.at("resolution").text;
    const [name, source] = resolution ? splitDescriptor(resolution) : withoutAlias(...splitDescriptor(key));
    if (source.startsWith("workspace:")) importers.set(source.slice("workspace:".length), fields);
    // What classic Yarn has downloaded is a published package, whatever was asked for.
    if (isFolderSource(source) && !fields.at("resolved").text?.startsWith("http")) continue;
    packages.set(key, {
      name,
      ...versionFrom(fields.at("resolved").text ?? source, fields.at("version").text),
      evidence: fields.evidence,
      dependsOn: INSTALLED_FIELDS.flatMap((field) => fields.at(field).entries()).flatMap(
        ([other, range]) => keyOf(other, range.text) ?? [],
      ),
    });
  }
  return { packages, importers, resolve: (_importer, name, range) => keyOf(name, range) };
}
