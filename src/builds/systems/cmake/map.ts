/** CMake's part of the build map. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unique } from "../../../base/collections.ts";
import type { BuildMap } from "../../../graph/build-map.ts";
import type { MapContext } from "../../build-system.ts";
import { type Limits, runTool, ToolFailure } from "../../map/tool.ts";
import type { BuildTree } from "../native/build-tree.ts";
import { mapNative } from "../native/map.ts";
import type { NativeBuild, NativeSystem, Site, ToolError } from "../native/model.ts";
import { buildFiles, commandsOf } from "./commands.ts";
import { joinTargets } from "./configured-targets.ts";
import { listTests } from "./ctest.ts";
import { readDeclarations } from "./declarations.ts";
import { declaredTargets, missingSources } from "./declared-targets.ts";
import { LISTS_FILE, readScript } from "./evaluate.ts";
import { API_FOLDER, QUERIES, readReply } from "./file-api.ts";
import { declaredTests, listedTests } from "./tests.ts";

const CACHE_FILE = "CMakeCache.txt";
const NO_DOWNLOADS = ["-DFETCHCONTENT_FULLY_DISCONNECTED=ON", "-DVCPKG_MANIFEST_INSTALL=OFF"];
const NO_REPLY = `The build tree has no File API reply, so its targets are read from the build files with its options. Create the empty file ${API_FOLDER}/query/codemodel-v2 in it and run cmake there again, or use --configure.`;

const CMAKE: NativeSystem = {
  name: "cmake",
  manifest: LISTS_FILE,
  testRunner: "ctest",
  lastWritten: "CMakeFiles/cmake.check_cache",
  projectLine: (project, manifest) =>
    project.cached(readScript, manifest).commands.find(({ name }) => name === "project")?.line,
  buildFiles,
  readLiterally,
  configure,
  firstError,
  sourceOf: (tree) => readCache(tree).get("CMAKE_HOME_DIRECTORY"),
  readTree,
  commands: commandsOf,
  buildCommand: (buildFolder, { name }) => ["cmake", "--build", buildFolder, "--target", name],
};

export function mapCMake(context: MapContext): Promise<BuildMap> {
  return mapNative(CMAKE, context);
}

function readLiterally(site: Site): NativeBuild {
  const declarations = readDeclarations(site);
  const targets = declaredTargets(site, declarations);
  return {
    targets,
    tests: declaredTests(site, declarations, targets),
    problems: [...declarations.problems, ...missingSources(site, declarations)],
    inputs: [...declarations.inputs],
    buildType: declarations.buildType,
  };
}

async function configure(sourceFolder: string, treeFolder: string, limits: Limits): Promise<void> {
  const queries = join(treeFolder, API_FOLDER, "query");
  mkdirSync(queries, { recursive: true });
  for (const query of QUERIES) writeFileSync(join(queries, query), "");
  await runTool("cmake", ["-S", sourceFolder, "-B", treeFolder, ...NO_DOWNLOADS], treeFolder, limits);
  await runTool("ctest", ["--show-only=json-v1", "-C", "Debug"], treeFolder, limits);
}

/** An error is a heading, an indented cause, and perhaps an indented call stack. */
function firstError(output: string): ToolError | undefined {
  const [whole, heading = "", cause = "", stack = ""] =
    /^CMake Error(?: at (.+\)|.+\d)| in .+)?:(.*(?:\n+ .*)*)(?:\nCall Stack.*((?:\n .*)*))?/m.exec(output) ?? [];
  if (!whole) return undefined;
  const frames = [...`${heading}${stack}`.matchAll(/^ *(.+):(\d+)/gm)];
  return { cause, places: frames.map(([, file = "", line]) => ({ file, line: Number(line) })) };
}

function readTree(site: Site, tree: BuildTree): NativeBuild {
  const cache = readCache(tree);
  if (cache.size === 0) throw new ToolFailure(`the build tree's ${CACHE_FILE} is missing or empty`);
  const declarations = readDeclarations(site, cache);
  const declared = declaredTargets(site, declarations);
  const reply = readReply(site, tree);
  const targets = reply ? joinTargets(reply.targets, declared) : declared;
  const discovered = declarations.tests.filter(({ isDiscovered }) => isDiscovered);
  return {
    targets,
    tests: [
      ...listedTests(site, tree, listTests(tree), targets),
      ...declaredTests(site, { ...declarations, tests: discovered }, targets).filter(({ executable }) => executable),
    ],
    problems: [],
    inputs: unique([...(reply?.inputs ?? []), ...declarations.inputs]),
    buildType: cache.get("CMAKE_BUILD_TYPE") || declarations.buildType,
    partial: reply ? undefined : NO_REPLY,
  };
}

function readCache(tree: BuildTree): Map<string, string> {
  const entries = (tree.text(CACHE_FILE) ?? "").matchAll(/^([^#/:\n][^:\n]*):[A-Z]+=(.*)$/gm);
  return new Map([...entries].map(([, name = "", value = ""]) => [name, value]));
}
