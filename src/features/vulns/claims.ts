/** Which version of a package a file gets, when a repository installs several. */

import { appendTo } from "../../base/collections.ts";
import { foldersAbove, type RepoPath } from "../../base/paths.ts";
import type { Ecosystem, Installed, Resolution } from "../../builds/lockfiles/resolution.ts";

export class Claims {
  private readonly declared = new Map<string, Installed[]>();
  private readonly installed = new Map<string, Installed[]>();

  constructor(resolutions: readonly Resolution[]) {
    for (const { ecosystem, folder, packages, needs } of resolutions) {
      for (const each of packages.values()) {
        appendTo(this.installed, keyOf(ecosystem, folder, each.alias ?? each.name), each);
      }
      for (const need of needs) {
        const target = packages.get(need.to);
        if (target) appendTo(this.declared, keyOf(ecosystem, need.folder, need.name), target);
      }
    }
  }

  /** What the nearest project around the file declares by that name, or else any that its install holds. */
  packagesFor(ecosystem: Ecosystem, name: string, path: RepoPath): readonly Installed[] | undefined {
    return foldersAbove(path)
      .map((folder) => keyOf(ecosystem, folder, name))
      .map((key) => this.declared.get(key) ?? this.installed.get(key))
      .find(Boolean);
  }
}

function keyOf(ecosystem: Ecosystem, folder: RepoPath, name: string): string {
  return [ecosystem, folder, name].join("\0");
}
