/** Reads a `go.mod` or `go.work` file. */
import type { Diagnostic } from "../../graph/model.ts";
import { baseName, folderOf, foldersAbove, joinPath, type RepoPath } from "../../graph/paths.ts";
import type { Project } from "../project.ts";
import { parseDirectives } from "./directives.ts";

export interface GoManifest {
  readonly folder: RepoPath;
  /** Absent in a workspace. */
  readonly modulePath: string | undefined;
  /** Versions by module path. */
  readonly requirements: ReadonlyMap<string, string>;
  /** Folders by module path. There is no folder when the replacement lies outside the repository. */
  readonly replacements: ReadonlyMap<string, RepoPath | undefined>;
  /** The folders of a workspace's modules. */
  readonly members: readonly RepoPath[];
  readonly diagnostics: readonly Diagnostic[];
}

export type ManifestName = "go.mod" | "go.work";

export function goManifest(project: Project, path: RepoPath): GoManifest {
  return project.cached(readManifest, path);
}

export function manifestIn(project: Project, folder: RepoPath, name: ManifestName): GoManifest | undefined {
  const path = joinPath(folder, name);
  return path !== undefined && project.hasFile(path) ? goManifest(project, path) : undefined;
}

/** The nearest manifest in the folders that hold a file. */
export function manifestAbove(project: Project, path: RepoPath, name: ManifestName): GoManifest | undefined {
  for (const folder of foldersAbove(path)) {
    const manifest = manifestIn(project, folder, name);
    if (manifest) return manifest;
  }
  return undefined;
}

function readManifest(project: Project, path: RepoPath): GoManifest {
  const folder = folderOf(path);
  const parsed = parseDirectives(project.text(path) ?? "");
  const diagnostics = [...parsed.diagnostics];
  const requirements = new Map<string, string>();
  const replacements = new Map<string, RepoPath | undefined>();
  const members: RepoPath[] = [];
  let modulePath: string | undefined;

  for (const { verb, args, line } of parsed.directives) {
    const [subject, version] = args;
    const expect = (form: string): unknown => diagnostics.push({ line, message: `expected "${verb} ${form}"` });
    if (verb === "module") {
      if (subject && args.length === 1) modulePath = subject;
      else expect("PATH");
    } else if (verb === "require") {
      if (subject && version) requirements.set(subject, version);
      else expect("PATH VERSION");
    } else if (verb === "replace") {
      const target = args.includes("=>") ? args[args.indexOf("=>") + 1] : undefined;
      if (subject && target) replacements.set(subject, isRelative(target) ? folderAt(folder, target) : undefined);
      else expect("PATH [VERSION] => PATH [VERSION]");
    } else if (verb === "use") {
      const member = subject === undefined ? undefined : folderAt(folder, subject);
      if (member !== undefined) members.push(member);
      else if (!subject) expect("FOLDER");
    }
  }
  // An empty go.mod is a common way to keep a folder out of the module around it.
  if (baseName(path) === "go.mod" && !modulePath && parsed.directives.length > 0 && diagnostics.length === 0) {
    diagnostics.push({ line: 1, message: "no module directive" });
  }
  return { folder, modulePath, requirements, replacements, members, diagnostics };
}

export function isRelative(path: string): boolean {
  return /^\.\.?([/\\]|$)/.test(path);
}

function folderAt(base: RepoPath, written: string): RepoPath | undefined {
  return joinPath(base, written.replaceAll("\\", "/"));
}
