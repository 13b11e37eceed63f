/** The files that one import brings in together, as those of a Go package. Each set is kept once for all its importers. */
import { appendTo, getOrMake, unique } from "../base/collections.ts";
import { derived } from "../base/derived.ts";
import type { RepoPath } from "../base/paths.ts";
import { idOf } from "./content-id.ts";
import type { Corpus } from "./workspace.ts";

export interface FileSet {
  readonly id: number;
  /** The keys of the files, as JSON. */
  readonly members: string;
}

export class FileSets {
  private readonly corpus: Corpus;
  private readonly byMembers = new Map<string, FileSet>();
  private readonly byPath = new Map<RepoPath, FileSet[]>();
  private readonly overlapping = new Map<FileSet, Set<FileSet>>();

  constructor(corpus: Corpus) {
    this.corpus = corpus;
  }

  /** Notes no look-up: the listing that gave the paths changes whenever one of them enters or leaves the index. */
  readonly of = derived((paths: readonly RepoPath[]): FileSet => {
    const indexed = unique(paths).filter((path) => this.corpus.nodeKey(path, 0) !== undefined);
    const members = JSON.stringify(indexed.map((path) => this.corpus.nodeKey(path, 0)));
    return getOrMake(this.byMembers, members, () => this.add(indexed, members));
  });

  has(set: FileSet, path: RepoPath): boolean {
    return this.byPath.get(path)?.includes(set) ?? false;
  }

  overlap(left: FileSet, right: FileSet): boolean {
    return this.overlapping.get(left)?.has(right) ?? false;
  }

  private add(paths: readonly RepoPath[], members: string): FileSet {
    const set = { id: idOf(members), members };
    const others = new Set(paths.flatMap((path) => this.byPath.get(path) ?? []));
    this.overlapping.set(set, others);
    for (const other of others) this.overlapping.get(other)?.add(set);
    for (const path of paths) appendTo(this.byPath, path, set);
    return set;
  }
}
