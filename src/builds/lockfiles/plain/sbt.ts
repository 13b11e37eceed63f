/** What the plugin sbt-dependency-lock writes. sbt itself has no lockfile. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { locked } from "../draft.ts";
import { PLAIN } from "../files.ts";
import { notALockfile, openJson, UnreadableError } from "../formats.ts";
import { NUMBERS } from "../version-orders.ts";
import type { Declarations, Locked, PlainFormat } from "./format.ts";

export const SBT: PlainFormat = {
  ecosystem: "Maven",
  order: NUMBERS,
  lockfile: "build.sbt.lock",
  ...PLAIN.sbt,
  readLock,
  readManifest,
};

function readLock(project: Project, path: RepoPath): Locked[] {
  const lock = openJson(project, path);
  if (!lock.at("lockVersion").exists) throw notALockfile();
  return lock
    .at("dependencies")
    .items()
    .map((entry) => {
      const configurations = entry.at("configurations").texts().join(" ");
      const scope = /compile|runtime/.test(configurations)
        ? "runtime"
        : /provided|optional/.test(configurations)
          ? "build"
          : "test";
      const { text: artifact, evidence } = entry.at("name");
      const { text: group } = entry.at("org");
      if (!group || !artifact) throw new UnreadableError("a package has no name", evidence.line);
      return { name: `${group}:${artifact}`, ...locked(entry.at("version").text), scope, evidence };
    });
}

function readManifest(project: Project, path: RepoPath): Declarations {
  if (!project.hasFile(`${path}.lock` as RepoPath)) return { declared: [], isScript: true };
  return {
    declared: [],
    gaps: [{ path, line: 1, reason: "sbt is not run, so its lockfiles are taken as they stand" }],
  };
}
