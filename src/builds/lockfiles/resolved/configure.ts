/**
 * Has Maven and Gradle resolve dependency trees.
 *
 * Invariant: they run in a copy of the repository, since wrappers, plugins and `buildSrc` write where they stand.
 */
import { chmodSync, existsSync, lstatSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { unique } from "../../../base/collections.ts";
import { folderOf, foldersAbove, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Snapshot } from "../../../scan/snapshot.ts";
import { SnapshotProject } from "../../manifests/snapshot-project.ts";
import { type Limits, outputFile, runTool, ToolFailure } from "../../map/tool.ts";
import { hashesOf, newTree, removeTree } from "../../systems/native/kept-tree.ts";
import type { Remark } from "../resolution.ts";
import { copyRepository } from "./copy.ts";
import { GRADLE } from "./gradle.ts";
import { keepTrees } from "./kept.ts";
import { MAVEN } from "./maven.ts";
import type { JvmBuild, ModuleTree, Resolver } from "./model.ts";

export interface Plan {
  /** Hashed before the copy is made, so that an edit in between outdates the result. */
  readonly builds: readonly (JvmBuild & { readonly hashes: ReadonlyMap<RepoPath, string> })[];
  readonly paths: readonly RepoPath[];
}

export interface Run extends Limits {
  readonly root: string;
  readonly cache: string;
  onNotice?(text: string): void;
}

const RESOLVERS: Readonly<Record<JvmBuild["tool"], Resolver>> = { Maven: MAVEN, Gradle: GRADLE };
/** Git often ignores them, yet they tell where the Android SDK is, or how to reach a private repository. */
const LOCAL_SETTINGS = ["local.properties", "gradle.properties"];
const MAX_CAUSE_LENGTH = 400;
const IS_WINDOWS = process.platform === "win32";

export function planOf(builds: readonly JvmBuild[], snapshot: Snapshot): Plan {
  const project = new SnapshotProject(snapshot);
  const local = builds.flatMap(({ manifest }) => LOCAL_SETTINGS.map((name) => pathIn(folderOf(manifest), name)));
  return {
    builds: builds.map((build) => ({ ...build, hashes: new Map(hashesOf(project, build.files)) })),
    paths: unique([...snapshot.entries.map(({ path }) => path), ...(snapshot.omitted ?? []), ...local]),
  };
}

/** Returns a remark for each build that failed. What an earlier run found of it is left as it is. */
export async function resolveTrees({ builds, paths }: Plan, run: Run): Promise<Remark[]> {
  const scratch = newTree(join(run.cache, "copies"));
  // Gradle names a project after its folder.
  const copy = join(scratch, basename(run.root) || "root");
  const failures: Remark[] = [];
  const resolved = new Map<string, ModuleTree>();
  try {
    await copyRepository(run.root, copy, paths);
    for (const { hashes, ...build } of builds) {
      const { tool, manifest } = build;
      // Settings that compute their list of projects may have included it.
      const earlier = tool === "Gradle" && resolved.get(`${tool} ${folderOf(manifest)}`);
      if (!earlier) run.onNotice?.(`Running ${tool} on ${manifest}.`);
      const trees = earlier ? undefined : await resolveBuild(build, copy, run);
      if (typeof trees === "string") failures.push({ path: manifest, line: 1, reason: trees });
      else if (trees) {
        keepTrees(run.cache, build, hashes, trees);
        for (const tree of trees) resolved.set(`${tool} ${tree.folder}`, tree);
      }
    }
  } finally {
    removeTree(scratch);
  }
  return failures;
}

/** The trees, or why there are none. A wrapper that cannot fetch its tool leaves the job to the installed one. */
async function resolveBuild(build: JvmBuild, copy: string, run: Run): Promise<ModuleTree[] | string> {
  const resolver = RESOLVERS[build.tool];
  const folder = join(copy, folderOf(build.manifest));
  for (const [name, text] of Object.entries(resolver.scripts)) writeFileSync(join(folder, name), text);
  const failures: ToolFailure[] = [];
  for (const program of [...wrapperOf(build, copy, resolver), resolver.program]) {
    try {
      // On Windows both tools are batch files.
      const [name, ...args] = IS_WINDOWS ? ["cmd", "/d", "/c", program, ...build.args] : [program, ...build.args];
      await runTool(name, args, folder, run);
      const trees = resolver.treesIn(readFileSync(outputFile(folder, name), "utf8"), copy, build);
      if (trees.length > 0) return trees;
      throw new ToolFailure(`${program} gave no dependency tree`);
    } catch (error) {
      if (!(error instanceof ToolFailure)) throw error;
      failures.push(error);
      if (error.remedy.includes("--time-limit")) break;
    }
  }
  const accounts = failures.map(({ message, output }) => {
    const cause = (resolver.causeIn(output) ?? output.trim().split("\n").at(-1) ?? "")
      .replaceAll(copy + sep, "")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .slice(0, MAX_CAUSE_LENGTH)
      .replace(/[.:@ ]+$/, "");
    return cause ? `${message}: ${cause}` : message;
  });
  return `${accounts.join("; ")}. ${failures[0]?.remedy}`;
}

/** The nearest, as a path from the build's folder. */
function wrapperOf({ manifest }: JvmBuild, copy: string, { wrapper }: Resolver): string[] {
  const file = foldersAbove(manifest)
    .map((folder) => join(copy, folder, wrapper))
    .find((each) => existsSync(each) && lstatSync(each).isFile());
  if (!file) return [];
  chmodSync(file, 0o755);
  return [`${relative(join(copy, folderOf(manifest)), dirname(file)) || "."}${sep}${wrapper}`];
}
