/** What the user has asked to leave out. It remembers which entries were of use, so that a slip can be reported. */

import { isWithin, type RepoPath } from "../../base/paths.ts";
import type { Inventory } from "../../builds/lockfiles/resolution.ts";
import { foldedName } from "./record.ts";

export class IgnoreList {
  readonly #entries: readonly string[];
  readonly #pathsOf: (entry: string) => readonly RepoPath[];
  readonly #matched = new Set<string>();

  constructor(entries: readonly string[] = [], pathsOf: (entry: string) => readonly RepoPath[] = () => []) {
    this.#entries = entries;
    this.#pathsOf = pathsOf;
  }

  hasAdvisory(ids: readonly string[]): boolean {
    return this.#has((entry) => ids.some((id) => id.toLowerCase() === entry.toLowerCase()));
  }

  hasPackage({ ecosystem, name }: { readonly ecosystem?: string; readonly name: string }): boolean {
    return this.#has((entry) => foldedName(ecosystem, entry) === foldedName(ecosystem, name));
  }

  hasFile(path: RepoPath): boolean {
    return this.#has((entry) => this.#pathsOf(entry).includes(path));
  }

  /** Without the folders that are named. Only a last slash tells a folder from a package of the same name. */
  narrow({ resolutions, unread, gaps, builds }: Inventory): Inventory {
    const folders = new Map(
      this.#entries.filter((entry) => /[/\\]$/.test(entry)).map((entry) => [entry, this.#pathsOf(entry)]),
    );
    const isKept = (path: RepoPath): boolean =>
      !this.#has((entry) => folders.get(entry)?.some((folder) => isWithin(path, folder)) === true);
    return {
      resolutions: resolutions.filter(({ folder }) => isKept(folder)),
      unread: unread.filter(({ path }) => isKept(path)),
      gaps: gaps.filter(({ path }) => isKept(path)),
      builds: builds.filter(({ manifest }) => isKept(manifest)),
    };
  }

  unmatched(): string[] {
    return this.#entries.filter((entry) => !this.#matched.has(entry));
  }

  #has(matches: (entry: string) => boolean): boolean {
    const found = this.#entries.filter(matches);
    for (const entry of found) this.#matched.add(entry);
    return found.length > 0;
  }
}
