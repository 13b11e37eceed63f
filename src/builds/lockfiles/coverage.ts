/**
 * Decides which dependency files are the repository's own, and names all that will not be read.
 *
 * Invariant: a folder's name alone skips nothing. There must also be a sign of the tool that filled it, or of the tests
 * whose data it is.
 */
import { getOrMake, groupBy, unique } from "../../base/collections.ts";
import { baseName, extensionOf, folderOf, foldersAbove, pathIn, type RepoPath, ROOT } from "../../base/paths.ts";
import { count } from "../../base/plural.ts";
import type { Graph } from "../../graph/graph.ts";
import { isCode } from "../../scan/file-kinds.ts";
import { roleOf } from "../../scan/roles.ts";
import { SETTINGS_FILE } from "../../scan/selection.ts";
import type { Snapshot } from "../../scan/snapshot.ts";
import type { Project } from "../manifests/project.ts";
import { isDependencyFile } from "./files.ts";
import type { Inventory, Remark } from "./resolution.ts";

const NOT_CHECKED_OUT = "git tracks it, but it is not on disk, as in a sparse checkout";
const INSTALLED = "it belongs to an installed copy of a package, so it is not read";
const TEST_DATA = "it is data of the tests beside it, so it is not read";
const COPIED = "if this is a copy of a published package, that package itself is not looked up";

/** Package managers reserve these names. */
const INSTALL_FOLDER = /^(node_modules|bower_components|site-packages|Pods|\.yarn)$/;
/** What `cargo vendor`, Composer and Bundler leave in a folder of any name. */
const INSTALL_MARKS = [[".cargo-checksum.json"], ["autoload.php", "composer"], ["gems", "specifications"]];
const DATA_FOLDER = /^(_*test[-_]?(fixtures?|data)_*|__fixtures?__)$/i;
/** An application may have fixtures of its own, such as a league's. */
const AMBIGUOUS_DATA_FOLDER = /^_?fixtures?$/i;
const JVM_DATA_FOLDER = /(^|\/)src\/(it|test\/(resources|projects)|main\/resources\/archetype-resources)$/;

/** The files that readers may start from. What is left out is added to the inventory's gaps or unread files. */
export function ownPaths(snapshot: Snapshot, project: Project, graph: Graph, inventory: Inventory): RepoPath[] {
  const reasonToSkip = skipRule(project, graph);
  const { gaps } = inventory;
  const paths = snapshot.entries.flatMap(({ path, skipped }) => {
    const reason = reasonToSkip(folderOf(path));
    if (!isDependencyFile(path)) {
      if (skipped && !reason) noteClosedFolder(inventory, path, skipped);
    } else if (reason || roleOf(path, "") === "vendored") gaps.push({ path, line: 1, reason: reason ?? COPIED });
    return reason ? [] : path;
  });
  const omitted = (snapshot.omitted ?? []).filter((path) => isDependencyFile(path) && !reasonToSkip(folderOf(path)));
  inventory.unread.push(...remarksOn(omitted, snapshot, project));
  return paths;
}

function remarksOn(omitted: readonly RepoPath[], { selection }: Snapshot, project: Project): Remark[] {
  const settingsOf = (path: RepoPath): RepoPath | undefined => {
    if (!selection || (selection.includes(path) && !selection.excludes(path))) return undefined;
    const around = foldersAbove(path).map((folder) => pathIn(folder, SETTINGS_FILE));
    return around.find((file) => project.hasFile(file)) ?? around.at(-1);
  };
  return [...groupBy(omitted, settingsOf)].flatMap(([settings, paths]) => {
    if (settings === undefined) return paths.map((path) => ({ path, line: 1, reason: NOT_CHECKED_OUT }));
    // Their folders stay unnamed, since a name may be what is private.
    const names = unique(paths.map(baseName)).sort().join(", ");
    return { path: settings, line: 1, reason: `it leaves out ${count(paths.length, "dependency file")}: ${names}` };
  });
}

/** A folder that cannot be entered may hold any project. */
function noteClosedFolder({ unread, gaps }: Inventory, path: RepoPath, skipped: string): void {
  const remark = { path, line: 1, reason: `what it holds is not seen: ${skipped}` };
  if (skipped.startsWith("submodule"))
    unread.push({ ...remark, reason: `${remark.reason}; run \`git submodule update --init\`` });
  else if (extensionOf(path) !== "") return;
  else if (skipped === "permission denied") unread.push(remark);
  else if (skipped.endsWith("leaves the repository")) gaps.push(remark);
}

function skipRule(project: Project, graph: Graph): (folder: RepoPath) => string | undefined {
  const tests = graph.files().flatMap(({ path, role }) => (role === "test" && isCode(path) ? path : []));
  const isDataName = (folder: RepoPath): boolean =>
    DATA_FOLDER.test(baseName(folder)) || AMBIGUOUS_DATA_FOLDER.test(baseName(folder));
  // The folders with tests in them, and those with tests at any depth, short of the code that is itself their data.
  const besideTests = new Set(tests.map(folderOf));
  const aboveTests = new Set<RepoPath>();
  for (const folder of besideTests) {
    const way = [folder, ...foldersAbove(folder)];
    const data = way.findIndex(isDataName);
    for (const each of data < 0 ? way : way.slice(0, data)) aboveTests.add(each);
  }
  const has = (folder: RepoPath, name: string): boolean => {
    const path = pathIn(folder, name);
    return project.hasFile(path) || project.hasFolder(path);
  };

  const isInstalled = (folder: RepoPath): boolean =>
    INSTALL_FOLDER.test(baseName(folder)) ||
    (baseName(folder) === "vendor" && has(folder, "modules.txt")) ||
    INSTALL_MARKS.some((marks) => marks.every((mark) => has(folder, mark)));
  const isTestData = (folder: RepoPath): boolean => {
    const [name, parent] = [baseName(folder), folderOf(folder)];
    if (DATA_FOLDER.test(name)) return aboveTests.has(parent);
    if (AMBIGUOUS_DATA_FOLDER.test(name)) {
      const isAmongTests = roleOf(`${parent}/x` as RepoPath, "") === "test";
      return (isAmongTests ? aboveTests : besideTests).has(parent);
    }
    const module = folder.replace(JVM_DATA_FOLDER, "") as RepoPath;
    return module !== folder && ["pom.xml", "build.gradle", "build.gradle.kts"].some((each) => has(module, each));
  };

  const reasons = new Map<RepoPath, string | undefined>([[ROOT, undefined]]);
  return function reasonToSkip(folder): string | undefined {
    return getOrMake(
      reasons,
      folder,
      () =>
        reasonToSkip(folderOf(folder)) ??
        (isInstalled(folder) ? INSTALLED : isTestData(folder) ? TEST_DATA : undefined),
    );
  };
}
