/** What a restore or a build writes: `packages.lock.json`, `*.deps.json`, `project.assets.json`; and .NET's local tools. */
import { getOrMake, unique } from "../../../base/collections.ts";
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { Draft, locked } from "../draft.ts";
import { notALockfile, openJson } from "../formats.ts";

export interface NugetLock {
  readonly path: RepoPath;
  /** Without needs. A version is one package, whichever frameworks have it. */
  readonly draft: Draft;
  /** What the project itself refers to. */
  readonly direct: readonly Direct[];
}

export interface Direct {
  readonly key: string;
  /** The range that the project asked for when it was locked. */
  readonly requested: string | undefined;
}

interface Entry {
  readonly name: string;
  readonly version: string | undefined;
  readonly isProject: boolean;
  readonly field: Field;
}

export function readNugetLock(project: Project, path: RepoPath): NugetLock {
  const top = openJson(project, path);
  const isLock = path.endsWith(".lock.json");
  const targets = top.at(isLock ? "dependencies" : "targets");
  if (!targets.exists) throw notALockfile();
  const entryOf = ([key, field]: [string, Field]): Entry => {
    if (isLock)
      return { name: key, version: field.at("resolved").text, isProject: field.at("type").text === "Project", field };
    const [name = "", version] = key.replace(/^runtimepack\./, "").split("/");
    return {
      name,
      version,
      isProject: /project|reference/i.test(top.at("libraries", key, "type").text ?? ""),
      field,
    };
  };
  const byTarget = new Map(targets.entries().map(([target, table]) => [target, table.entries().map(entryOf)]));
  const draft = new Draft("NuGet", folderOf(path));
  const [direct, onward]: [Direct[], Map<string, string[]>] = [[], new Map()];
  for (const [target, entries] of byTarget) {
    // A runtime's target, such as `net8.0/win-x64`, may list only what differs.
    const visible = [...(byTarget.get(target.split("/")[0] ?? "") ?? []), ...entries];
    const keys = new Map(visible.map((entry) => [entry.name.toLowerCase(), keyOf(entry)]));
    const neededBy = ({ field }: Entry): string[] =>
      field
        .at("dependencies")
        .entries()
        .flatMap(([name]) => keys.get(name.toLowerCase()) ?? []);
    const needed = new Set(visible.flatMap(neededBy));
    for (const entry of entries) {
      const [{ name, version, isProject, field }, key] = [entry, keyOf(entry)];
      const dependsOn = getOrMake(onward, key, () => []);
      dependsOn.splice(0, Infinity, ...unique([...dependsOn, ...neededBy(entry)]));
      const found = isProject ? { version: undefined } : locked(version);
      if (!draft.packages.has(key)) draft.packages.set(key, { name, ...found, evidence: field.evidence, dependsOn });
      if (field.at("type").text === "Direct" || (isProject && !needed.has(key)))
        direct.push({ key, requested: field.at("requested").text });
    }
  }
  return { path, draft, direct };
}

export function readTools(project: Project, path: RepoPath): Draft {
  const draft = new Draft("NuGet", folderOf(path));
  const tools = openJson(project, path).at("tools");
  if (!tools.exists) throw notALockfile();
  for (const [name, tool] of tools.entries()) {
    draft.declare(
      { folder: draft.folder, name, scope: "build", evidence: tool.evidence },
      locked(tool.at("version").text),
    );
  }
  return draft;
}

function keyOf({ name, version }: Entry): string {
  return `${name.toLowerCase()} ${version}`;
}
