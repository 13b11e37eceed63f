/** Joins the tests that CTest runs, or that the build files declare, to their targets. */
import { posix, resolve } from "node:path";
import { unique } from "../../../base/collections.ts";
import type { BuildTree } from "../native/build-tree.ts";
import type { NativeTarget, NativeTest, Site } from "../native/model.ts";
import { binaryPath, sourcePath, TARGET_MARK } from "./arguments.ts";
import { byName, byProgram } from "./commands.ts";
import type { ListedTest } from "./ctest.ts";
import type { Declarations } from "./declarations.ts";
import { fileAt, inBuildFolder, isJar, pathsIn, targetNamed } from "./declared-targets.ts";
import { evidenceOf } from "./file-api.ts";

/** Stands in for the cases of a program that has not been built yet. */
const PLACEHOLDER = /_NOT_BUILT(?:-\w+)?$/;

export function declaredTests(site: Site, declarations: Declarations, targets: readonly NativeTarget[]): NativeTest[] {
  const built = keysByArtifact(targets);
  return declarations.tests.map(({ name, call, words, isDiscovered }) => {
    const keysIn = (word: string, index: number): string[] => {
      const target = index === 0 || word.startsWith(TARGET_MARK) ? targetNamed(declarations, word) : undefined;
      if (target) return [target.name];
      return pathsIn(word).flatMap((path) => built.get(inBuildFolder(site, binaryPath(call, path)) ?? "") ?? []);
    };
    const links = linksOf(words.map(keysIn), targets);
    const program = isDiscovered ? targets.find(({ key }) => key === links.executable) : undefined;
    return {
      name,
      folder: call.context.directory.folder,
      evidence: call.evidence,
      ...links,
      files: words
        .flatMap(pathsIn)
        .flatMap((path) => (isJar(path) ? [] : (fileAt(site, sourcePath(call, path)) ?? []))),
      words,
      selector: isDiscovered ? byProgram(site, program, links) : byName(site, name, links),
    };
  });
}

export function listedTests(
  site: Site,
  tree: BuildTree,
  listed: readonly ListedTest[],
  targets: readonly NativeTarget[],
): NativeTest[] {
  const built = keysByArtifact(targets);
  return listed.flatMap(({ name, words, folder: workingFolder, frames }) => {
    // A bare word is a path only as the program.
    const paths = words.map((word, index) =>
      pathsIn(word).flatMap((path) =>
        index === 0 || path.includes("/") ? resolve(tree.folder, workingFolder, path) : [],
      ),
    );
    const links = linksOf(
      paths.map((each) => each.flatMap((path) => built.get(tree.inTree(path) ?? "") ?? [])),
      targets,
    );
    // Cases that a program lists by itself have no line of their own; `declaredTests` has the program.
    const { folder, evidence } = evidenceOf(site, tree, frames);
    const [first, ...rest] = evidence;
    if (!first || PLACEHOLDER.test(name)) return [];
    const files = paths.flat().flatMap((path) => (isJar(path) ? [] : (tree.fileOf(site.project, path) ?? [])));
    const hints = words.map((word) => posix.basename(word));
    return {
      name,
      folder,
      evidence: [first, ...rest],
      ...links,
      files,
      words: hints,
      selector: byName(site, name, links),
    };
  });
}

/** A class path names a compiled class by its folder. */
function keysByArtifact(targets: readonly NativeTarget[]): Map<string, string> {
  return new Map(
    targets.flatMap(({ artifact, key }) => (artifact ? [[artifact.replace(/\/[^/]+\.class$/, ""), key]] : [])),
  );
}

/** From the targets that each word names. A wrapper such as `valgrind` may come before the program. */
function linksOf(
  named: readonly string[][],
  targets: readonly NativeTarget[],
): Pick<NativeTest, "executable" | "needs"> {
  const keys = unique(named.flat());
  const executable = keys.find((key) => targets.some((target) => target.key === key && target.type === "executable"));
  return { executable, needs: keys.filter((key) => key !== executable) };
}
