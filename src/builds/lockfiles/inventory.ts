/**
 * Takes stock of the outside packages of a repository, from its lockfiles and manifests alone.
 *
 * Invariant: every dependency file is read, or else named among the unread files or the gaps.
 */

import type { RepoPath } from "../../base/paths.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Snapshot } from "../../scan/snapshot.ts";
import { SnapshotProject } from "../manifests/snapshot-project.ts";
import { ownPaths } from "./coverage.ts";
import type { Survey } from "./draft.ts";
import * as files from "./files.ts";
import { attempt, openText } from "./formats.ts";
import type { Inventory } from "./resolution.ts";

type Reader = (survey: Survey) => Promise<void> | void;

/** Each is loaded only for a repository that has such files. */
export const READERS: readonly (readonly [marks: files.Names, load: () => Promise<Reader>])[] = [
  [files.NPM_FILES, async () => (await import("./npm/survey.ts")).surveyNpm],
  [files.PYTHON_FILES, async () => (await import("./python/survey.ts")).surveyPython],
  [/\.ya?ml$/, async () => (await import("./python/conda.ts")).surveyConda],
  [files.GO_FILES, async () => (await import("./go.ts")).surveyGo],
  [files.CARGO_FILES, async () => (await import("./cargo.ts")).surveyCargo],
  [files.BUNDLER_FILES, async () => (await import("./bundler.ts")).surveyBundler],
  [files.MAVEN_FILES, async () => (await import("./maven.ts")).surveyMaven],
  [files.GRADLE_FILES, async () => (await import("./gradle.ts")).surveyGradle],
  [files.NUGET_FILES, async () => (await import("./nuget/survey.ts")).surveyNuget],
  [files.PLAIN_FILES, async () => (await import("./plain/table.ts")).surveyPlainFormats],
];

export async function readInventory(snapshot: Snapshot, graph: Graph, treeCache?: string): Promise<Inventory> {
  const inventory: Inventory = { resolutions: [], unread: [], gaps: [], builds: [] };
  const project = new SnapshotProject(snapshot);
  const paths = ownPaths(snapshot, project, graph, inventory);
  const survey: Survey = { ...inventory, project, graph, paths, treeCache };
  const unopened = new Set<RepoPath>();
  for (const path of paths.filter(files.isDependencyFile)) {
    const kind = files.unsupportedKindOf(path);
    // Bun prefers its text lockfile to the binary one.
    const isSuperseded = path.endsWith("bun.lockb") && project.hasFile(path.slice(0, -1) as RepoPath);
    if (kind && !isSuperseded) inventory.unread.push({ path, line: 1, ...kind });
    // The readers of manifests would take one that they cannot open for an empty one.
    if (!kind && (await attempt(survey, path, () => openText(project, path))) === undefined) unopened.add(path);
  }
  const unread: Inventory["unread"] = [];
  for (const [marks, load] of READERS) {
    if (paths.some((path) => marks.test(path))) await (await load())({ ...survey, unread });
  }
  return { ...inventory, unread: [...inventory.unread, ...unread.filter(({ path }) => !unopened.has(path))] };
}
