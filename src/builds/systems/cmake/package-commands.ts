/**
 * What the commands that look for packages mean for the build map.
 *
 * Without a configured tree to say otherwise, every package that is looked for is taken to be there.
 */
import { posix } from "node:path";
import { type Call, Sections } from "./arguments.ts";
import { isTrue } from "./conditions.ts";
import type { Declarations, Declare, DeclaredPackage } from "./declarations.ts";

export const PACKAGE_COMMANDS: ReadonlyMap<string, Declare> = new Map<string, Declare>([
  ["find_package", findPackage],
  ["fetchcontent_declare", fetchContent],
  ["pkg_check_modules", checkModules],
  ["pkg_search_module", checkModules],
  ["find_library", findFile],
  ["find_program", findProgram],
]);

const PKG_CONFIG_KEYWORD = /^(?:REQUIRED|QUIET|NO_CMAKE_\w+|IMPORTED_TARGET|GLOBAL)$/;
const FIND_KEYWORDS = "NAMES NAMES_PER_DIR HINTS PATHS PATH_SUFFIXES DOC REQUIRED NO_CACHE NO_DEFAULT_PATH";
const TOOL_VARIABLES = new Map([
  ["Java", { Java_JAVA_EXECUTABLE: "java", Java_JAVAC_EXECUTABLE: "javac", Java_JAR_EXECUTABLE: "jar" }],
  ["Python", { Python_EXECUTABLE: "python" }],
  ["Python3", { Python3_EXECUTABLE: "python3" }],
  ["PythonInterp", { PYTHON_EXECUTABLE: "python" }],
  ["Doxygen", { DOXYGEN_EXECUTABLE: "doxygen" }],
  ["Git", { GIT_EXECUTABLE: "git" }],
  ["Threads", { CMAKE_THREAD_LIBS_INIT: "Threads::Threads" }],
] as [string, Record<string, string>][]);

/** What a name on a link line stands for, when it is no target of the project. A flag stands for nothing. */
export function packagesLinkedAs({ packages }: Declarations, link: string): readonly DeclaredPackage[] {
  const [namespace = "", member] = link.split("::");
  const declared = packages.get(link.toLowerCase()) ?? packages.get(namespace.toLowerCase());
  if (declared) return declared;
  if (member !== undefined) return [{ manager: "cmake", name: namespace }];
  const name = bareLibraryName(link);
  return name ? [{ manager: "system", name }] : [];
}

/** `m` for `m`, `-lm` and `/usr/lib/libm.so.6`. */
export function bareLibraryName(link: string): string | undefined {
  if (link === "-pthread") return "pthread";
  if (link.startsWith("-")) return /^-(?:l|framework )(\S+)$/.exec(link)?.[1];
  const file = /^(?:lib)?(.+?)\.(?:a|so|dylib|lib|tbd|framework)(?:\.[\d.]+)?$/.exec(posix.basename(link));
  return file?.[1] ?? (/^[\w.+-]+$/.test(link) ? link : undefined);
}

function findPackage({ packages, treeCache }: Declarations, { context: { variables }, values }: Call): void {
  const [name = "", second = ""] = values;
  const isFound =
    !treeCache ||
    values.includes("REQUIRED") ||
    treeCache.has(`FIND_PACKAGE_MESSAGE_DETAILS_${name}`) ||
    isTrue(treeCache.get(`${name}_DIR`));
  if (!isFound) return;
  packages.set(name.toLowerCase(), [{ manager: "cmake", name, version: /^\d/.test(second) ? second : undefined }]);
  for (const prefix of [name, name.toUpperCase()]) {
    variables.set(`${prefix}_FOUND`, "TRUE");
    for (const suffix of ["LIBRARIES", "LIBRARY", "LIBS"]) variables.set(`${prefix}_${suffix}`, `${name}::${name}`);
  }
  for (const [variable, value] of Object.entries(TOOL_VARIABLES.get(name) ?? {})) variables.set(variable, value);
}

function fetchContent({ packages }: Declarations, { values }: Call): void {
  const [name = ""] = values;
  const version = new Sections(values, "GIT_TAG").first("GIT_TAG");
  packages.set(name.toLowerCase(), [{ manager: "cmake", name, version }]);
}

function checkModules({ packages, treeCache }: Declarations, { context: { variables }, values }: Call): void {
  const [prefix = "", ...modules] = values.filter((value) => !PKG_CONFIG_KEYWORD.test(value));
  if (treeCache && !isTrue(treeCache.get(`${prefix}_FOUND`))) return;
  const link = `PkgConfig::${prefix}`;
  const declared = modules.map((module) => {
    const [, name = module, version] = /^([^<>=\s]+)\s*([<>=].*)$/.exec(module) ?? [];
    return { manager: "pkg-config", name, version };
  });
  packages.set(link.toLowerCase(), declared);
  variables.set(`${prefix}_FOUND`, "1");
  for (const suffix of ["LIBRARIES", "LINK_LIBRARIES", "LDFLAGS"]) variables.set(`${prefix}_${suffix}`, link);
}

/** The variable gets the bare name, where CMake would give it a path of this machine. */
function findFile({ treeCache }: Declarations, { context: { variables }, values }: Call): void {
  const [variable = "", ...rest] = values;
  if (treeCache && !isTrue(treeCache.get(variable))) return;
  variables.set(variable, new Sections(rest, FIND_KEYWORDS).all("", "NAMES")[0]);
}

/** An optional program mostly switches on tooling, such as a linter, which is no part of a default build. */
function findProgram(into: Declarations, call: Call): void {
  if (into.treeCache || call.values.includes("REQUIRED")) findFile(into, call);
}
