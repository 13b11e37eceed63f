/** Reads a `go.mod` or `go.work` file. */

import { baseName, folderOf, foldersAbove, joinPath, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Diagnostic } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import { type Directive, parseDirectives } from "./directives.ts";

export interface GoManifest {
  readonly path: RepoPath;
  readonly folder: RepoPath;
  /** Of the module directive, or else of the first one. */
  readonly line: number;
  /** Absent in a workspace. */
  readonly modulePath: string | undefined;
  /** By module path. */
  readonly requirements: ReadonlyMap<string, Requirement>;
  /** Folders by module path. There is no folder when the replacement lies outside the repository. */
  readonly replacements: ReadonlyMap<string, RepoPath | undefined>;
  /** The folders of a workspace's modules. */
  readonly members: readonly RepoPath[];
  /** Every folder that `use` or `replace` names, be it in the repository or not. */
  readonly namedFolders: readonly NamedFolder[];
  readonly directives: readonly Directive[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface Requirement {
  readonly version: string;
  readonly line: number;
}

interface NamedFolder {
  readonly written: string;
  /** The module that it stands in for, if any. */
  readonly replaced: string | undefined;
  readonly folder: RepoPath | undefined;
  readonly line: number;
}

export type ManifestName = "go.mod" | "go.work";

export function goManifest(project: Project, path: RepoPath): GoManifest {
  return project.cached(readManifest, path);
}

export function manifestIn(project: Project, folder: RepoPath, name: ManifestName): GoManifest | undefined {
  const path = pathIn(folder, name);
  return project.hasFile(path) ? goManifest(project, path) : undefined;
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
  const requirements = new Map<string, Requirement>();
  const replacements = new Map<string, RepoPath | undefined>();
  const members: RepoPath[] = [];
  const namedFolders: NamedFolder[] = [];
  let modulePath: string | undefined;

  for (const { verb, args, line } of parsed.directives) {
    const [subject, version] = args;
    const expect = (form: string): unknown => diagnostics.push({ line, message: `expected "${verb} ${form}"` });
    const locate = (written: string, replaced?: string): RepoPath | undefined => {
      const named = { written, replaced, folder: joinPath(folder, written.replaceAll("\\", "/")), line };
      namedFolders.push(named);
      return named.folder;
    };
    if (verb === "module") {
      if (subject && args.length === 1) modulePath = subject;
      else expect("PATH");
    } else if (verb === "require") {
      if (subject && version) requirements.set(subject, { version, line });
      else expect("PATH VERSION");
    } else if (verb === "replace") {
      const target = args.includes("=>") ? args[args.indexOf("=>") + 1] : undefined;
      if (subject && target) replacements.set(subject, isRelative(target) ? locate(target, subject) : undefined);
      else expect("PATH [VERSION] => PATH [VERSION]");
    } else if (verb === "use") {
      const member = subject === undefined ? undefined : locate(subject);
      if (member !== undefined) members.push(member);
      else if (!subject) expect("FOLDER");
    }
  }
  // An empty go.mod is a common way to keep a folder out of the module around it.
  if (baseName(path) === "go.mod" && !modulePath && parsed.directives.length > 0 && diagnostics.length === 0) {
    diagnostics.push({ line: 1, message: "no module directive" });
  }
  const line = (parsed.directives.find(({ verb }) => verb === "module") ?? parsed.directives[0])?.line ?? 1;
  return { ...parsed, path, folder, line, modulePath, requirements, replacements, members, namedFolders, diagnostics };
}

export function isRelative(path: string): boolean {
  return /^\.\.?([/\\]|$)/.test(path);
}
