/** Finds the folders that hold a Gemfile or gemspecs, and gives each its files. */
import { firstOfEach, groupBy } from "../../../base/collections.ts";
import { folderOf, foldersAbove, type RepoPath } from "../../../base/paths.ts";
import type { FileNode } from "../../../graph/model.ts";
import type { MapContext } from "../../build-system.ts";
import { filesByOwner, isFixture } from "../../manifests/members.ts";
import { type Gemfile, isGemspec, readGemfile } from "./gemfile.ts";
import { type Gemspec, readGemspec } from "./gemspec.ts";
import { type Rakefile, readRakefile } from "./rakefile.ts";

export interface RubyProject {
  readonly folder: RepoPath;
  readonly gemfile: (Gemfile & { readonly path: RepoPath }) | undefined;
  /** The first is the folder's main gem. */
  readonly gemspecs: readonly Gemspec[];
  readonly rakefile: Rakefile;
  /** The nearest project around it that has a Gemfile, where it has none. Bundler looks upward for one. */
  readonly host: RubyProject | undefined;
  /** Those that belong to no project within it. */
  readonly files: readonly FileNode[];
}

/** What a generator copies into a new project. */
const TEMPLATE = /(^|\/)(lib|generators)\/(.*[/_-])?(templates?|skeletons?)\//;

export async function findProjects({ manifests, project, graph }: MapContext): Promise<RubyProject[]> {
  const isSample = (path: RepoPath): boolean => isFixture(path) || TEMPLATE.test(path);
  // A folder of real tests may have a Gemfile too, and they remain those of the project around it.
  const owners = manifests.filter((path) => !isFixture(path) || isFixture(folderOf(path))).map(folderOf);
  const files = filesByOwner(
    graph.files().filter(({ role }) => role !== "vendored"),
    new Set(owners),
  );
  const byFolder = groupBy(
    manifests.filter((path) => !isSample(path)),
    folderOf,
  );
  const found = new Map<RepoPath, RubyProject>();
  for (const [folder, paths] of [...byFolder].sort(([left], [right]) => left.length - right.length)) {
    // Bundler prefers `gems.rb`, which sorts last.
    const path = paths.findLast((each) => !isGemspec(each));
    const gemspecs = await Promise.all(paths.filter(isGemspec).map((each) => readGemspec(project, each)));
    const around = path ? [] : foldersAbove(folder).map((above) => found.get(above));
    found.set(folder, {
      folder,
      gemfile: path && { ...(await readGemfile(project, path)), path },
      // One gem may have a gemspec for each platform. By name, `shop` comes before `shop-rails`.
      gemspecs: firstOfEach(gemspecs.toReversed(), ({ name }) => name),
      rakefile: await readRakefile(project, folder),
      host: around.find((other) => other?.gemfile),
      files: files.get(folder) ?? [],
    });
  }
  return [...found.values()];
}
