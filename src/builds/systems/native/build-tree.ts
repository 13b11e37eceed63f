/**
 * A configured build tree on disk.
 *
 * Invariant: it is only read, and only through paths inside it.
 */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";
import { decodeText } from "../../../scan/text.ts";
import type { Project } from "../../manifests/project.ts";
import { ToolFailure } from "../../map/tool.ts";

export class BuildTree {
  readonly folder: string;
  private readonly repositoryRoot: string;

  constructor(folder: string, repositoryRoot: string) {
    this.folder = realPath(folder);
    this.repositoryRoot = realPath(repositoryRoot);
  }

  /** Relative to the tree, for a path that is absolute or relative to it; nothing for one outside. */
  inTree(path: string): string | undefined {
    return pathWithin(this.folder, resolve(this.folder, path));
  }

  /** For an absolute path. What the build generates is not part of the repository, even where the tree lies in it. */
  inRepository(path: string): RepoPath | undefined {
    const found = pathWithin(this.repositoryRoot, path);
    const generated = this.folder !== this.repositoryRoot && this.inTree(path) !== undefined;
    return generated && pathWithin(this.folder, this.repositoryRoot) === undefined ? undefined : found;
  }

  /** The same, for a file that is there. */
  fileOf(project: Project, path: string): RepoPath | undefined {
    const file = this.inRepository(path);
    return file && project.hasFile(file) ? file : undefined;
  }

  text(path: string): string | undefined {
    const file = this.locate(path);
    return file && statSync(file).isFile() ? decodeText(readFileSync(file)) : undefined;
  }

  json(path: string): unknown {
    try {
      return JSON.parse(this.text(path) ?? "");
    } catch {
      throw new ToolFailure(`the build tree's ${path} is missing or is not valid JSON`);
    }
  }

  /** Sorted. */
  namesIn(path: string): string[] {
    const folder = this.locate(path);
    return folder && statSync(folder).isDirectory() ? readdirSync(folder).sort() : [];
  }

  /** The first of the repository's files that was changed after a file of the tree was written. */
  firstNewerThan(path: string, files: readonly RepoPath[]): RepoPath | undefined {
    const changedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const written = changedAt(join(this.folder, path));
    return files.find((file) => changedAt(join(this.repositoryRoot, file)) > written);
  }

  private locate(path: string): string | undefined {
    const file = realPath(resolve(this.folder, path));
    return existsSync(file) && this.inTree(file) !== undefined ? file : undefined;
  }
}

/** Tools record a folder as it was typed, which may be through a symbolic link. */
function pathWithin(folder: string, path: string): RepoPath | undefined {
  const from = (target: string): RepoPath | undefined => {
    const inner = relative(folder, target);
    return isAbsolute(inner) ? undefined : joinPath(ROOT, inner.split(sep).join("/"));
  };
  return from(path) ?? from(realPath(path));
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}
