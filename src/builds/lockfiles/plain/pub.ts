/** Dart's `pubspec.lock`, which records no chains, and `pubspec.yaml`. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { fetchedFrom, locked } from "../draft.ts";
import { PLAIN } from "../files.ts";
import { notALockfile, openYamlWithLines } from "../formats.ts";
import { WITH_BUILDS } from "../version-orders.ts";
import { type Declarations, type Declared, inFolder, type Locked, OUTSIDE, type PlainFormat } from "./format.ts";

export const PUB: PlainFormat = {
  ecosystem: "Pub",
  order: WITH_BUILDS,
  lockfile: "pubspec.lock",
  ...PLAIN.pub,
  readLock,
  readManifest,
};

function readLock(project: Project, path: RepoPath): Locked[] {
  const lock = openYamlWithLines(project, path);
  if (!lock.at("packages").exists) throw notALockfile();
  return lock
    .at("packages")
    .entries()
    .map(([name, entry]) => {
      const isOverridden = entry.at("dependency").text === "direct overridden";
      return { name, ...originOf(entry), evidence: entry.evidence, isOverridden };
    });
}

/** Flutter's own packages come with its SDK. */
function originOf(entry: Field): Pick<Locked, "version" | "doubt" | "home"> {
  const { text: source = "hosted" } = entry.at("source");
  if (source === "path") return inFolder(entry.folder, entry.at("description", "path").text);
  if (source === "sdk") return { version: undefined };
  return source === "hosted" ? locked(entry.at("version").text) : fetchedFrom(source);
}

function readManifest(project: Project, path: RepoPath): Declarations {
  const top = openYamlWithLines(project, path);
  const isMember = top.at("resolution").text === "workspace";
  const declare = (table: string, scope: Declared["scope"]): Declared[] =>
    top
      .at(table)
      .entries()
      .flatMap(([name, own]): Declared | [] => {
        const entry = top.at("dependency_overrides", name).exists ? top.at("dependency_overrides", name) : own;
        const folder = entry.at("path").text;
        if (entry.at("sdk").exists || (folder && !inFolder(top.folder, folder).doubt)) return [];
        const source = folder ? OUTSIDE : entry.at("git").exists ? "git" : undefined;
        // To Pub, `^0.0.3` reaches up to 0.1.0.
        const range = (entry.text ?? entry.at("version").text)?.replace(/^\^(?=0\.0\.)/, "~>");
        return { name, range, source, scope, evidence: own.evidence };
      });
  return {
    name: top.at("name").text,
    declared: [...declare("dependencies", "runtime"), ...declare("dev_dependencies", "test")],
    isMember,
  };
}
