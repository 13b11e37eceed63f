/** Records what a project's files declare in the branches that are taken, as they say it. Names are resolved later. */

import { joinPath, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import { malformed, missingFolder } from "../../map/parts.ts";
import type { Site } from "../native/model.ts";
import { repoPath } from "../native/script-paths.ts";
import type { Call } from "./arguments.ts";
import type { Handler } from "./context.ts";
import { DECLARING_COMMANDS } from "./declaring-commands.ts";
import { configure, LISTS_FILE, readScript } from "./evaluate.ts";
import { BUILD_ROOT } from "./model.ts";
import { PACKAGE_COMMANDS } from "./package-commands.ts";
import { expandArguments } from "./variables.ts";

export interface Declarations {
  /** By name, and by alias. */
  readonly targets: Map<string, DeclaredTarget>;
  /** Custom commands, by each file that they write. */
  readonly rules: Map<string, Rule>;
  readonly tests: DeclaredTest[];
  /** By the name or namespace that stands for it on a link line, in lower case. */
  readonly packages: Map<string, readonly DeclaredPackage[]>;
  readonly problems: BuildProblem[];
  readonly inputs: Set<RepoPath>;
  /** The cache of a configured tree, which tells the options chosen and the packages found. */
  readonly treeCache: ReadonlyMap<string, string> | undefined;
  buildType?: string;
}

export interface DeclaredTarget {
  readonly name: string;
  readonly kind: "executable" | "static" | "shared" | "object" | "interface" | "imported" | "custom";
  readonly call: Call;
  /** As written, each with the command that lists it. */
  readonly files: { readonly name: string; readonly call: Call }[];
  readonly links: Mention[];
  /** From `add_dependencies`. */
  readonly needs: Mention[];
  readonly properties: Map<string, string>;
  readonly rule?: Rule;
}

export interface Mention {
  readonly name: string;
  readonly evidence: Evidence;
}

export interface Rule {
  readonly call: Call;
  /** Absolute, as scripts see them. */
  readonly outputs: readonly string[];
  readonly commands: readonly (readonly string[])[];
  /** As written. */
  readonly workingFolder?: string;
  /** Targets and files, as written. */
  readonly inputs: readonly string[];
}

export interface DeclaredTest {
  readonly name: string;
  readonly call: Call;
  readonly words: readonly string[];
  /** Its cases get their CTest names only once its program is built. */
  readonly isDiscovered?: boolean;
}

export interface DeclaredPackage {
  readonly manager: string;
  readonly name: string;
  readonly version?: string;
}

export type Declare = (into: Declarations, call: Call) => void;

const BUILT_IN = Object.entries({ CMAKE_COMMAND: "cmake", CMAKE_CTEST_COMMAND: "ctest", CMAKE_DL_LIBS: "dl" });
const COMMANDS = new Map([...DECLARING_COMMANDS, ...PACKAGE_COMMANDS, ["add_subdirectory", checkSubdirectory]]);

export function readDeclarations({ project, folder }: Site, treeCache?: ReadonlyMap<string, string>): Declarations {
  const into: Declarations = {
    targets: new Map(),
    rules: new Map(),
    tests: [],
    packages: new Map(),
    problems: [],
    inputs: new Set(),
    treeCache,
  };
  const observe: Handler = (context, { values, hasGaps }, { name, args, line }) => {
    const { file, callers, directory, variables, optional } = context;
    into.inputs.add(file);
    if (optional) return;
    if (directory.folder === folder) into.buildType = variables.get("CMAKE_BUILD_TYPE") || undefined;
    const here = { path: file, line };
    const [outermost = here, ...inner] = [...callers, here];
    const nameHasGaps = hasGaps && expandArguments(args.slice(0, values[0] === "NAME" ? 2 : 1), variables).hasGaps;
    COMMANDS.get(name)?.(into, { context, values, hasGaps, nameHasGaps, evidence: [outermost, ...inner] });
  };
  const visited = new Set<RepoPath>();
  // Paths are those of this machine, and would end up in the map.
  const options = [...(treeCache ?? [])].filter(([, value]) => !/[\\/]/.test(value));
  configure({ project, visited, configuredFiles: new Set(), observe }, folder, [...BUILT_IN, ...options]);
  for (const file of [...visited].flatMap((each) => joinPath(each, LISTS_FILE) ?? [])) {
    if (project.hasFile(file)) into.inputs.add(file);
  }
  for (const file of into.inputs) into.problems.push(...malformed(file, project.cached(readScript, file).diagnostics));
  return into;
}

function checkSubdirectory(
  { problems }: Declarations,
  { context, values: [written = ""], hasGaps, evidence }: Call,
): void {
  if (hasGaps || written.startsWith(BUILD_ROOT)) return;
  const folder = repoPath(context.directory.folder, written);
  const manifest = folder === undefined ? undefined : joinPath(folder, LISTS_FILE);
  if (manifest && context.configuration.project.hasFile(manifest)) return;
  problems.push(missingFolder(evidence[0], written.replace(/^\/<source>\//, ""), folder, LISTS_FILE));
}
