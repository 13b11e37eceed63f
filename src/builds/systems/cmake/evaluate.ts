/**
 * Evaluates CMake files as a default configuration on Linux would, without running anything.
 *
 * Commands that need a compiler, a program or the network are skipped, and the variables they would set stay unset.
 * Branches that are not taken are read too, so that optional targets are known. Evaluation always ends.
 */
import { unique } from "../../../base/collections.ts";
import { folderOf, foldersAbove, joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { repoPath, scriptPath } from "../native/script-paths.ts";
import { evaluateCondition } from "./conditions.ts";
import type { Configuration, Context } from "./context.ts";
import { binaryFolder, type CMakeModel, noRequirements, type Target } from "./model.ts";
import { type Command, parseScript, type Script } from "./syntax.ts";
import { TARGET_COMMANDS } from "./target-commands.ts";
import { VARIABLE_COMMANDS } from "./variable-commands.ts";
import { expandArguments, Variables } from "./variables.ts";

/** How a run of commands ended, when not at its last. */
type Jump = "return" | "break" | "continue" | undefined;

export const LISTS_FILE = "CMakeLists.txt";
/** In commands and argument values, for each top-level file. */
const MAX_WORK = 5_000_000;
const MAX_DEPTH = 200;
const MAX_RANGE = 1000;
const PLATFORM = Object.entries({
  UNIX: "1",
  LINUX: "1",
  CMAKE_HOST_UNIX: "1",
  CMAKE_SYSTEM_NAME: "Linux",
  CMAKE_HOST_SYSTEM_NAME: "Linux",
  CMAKE_SYSTEM_PROCESSOR: "x86_64",
  CMAKE_SIZEOF_VOID_P: "8",
  CMAKE_C_COMPILER_ID: "GNU",
  CMAKE_CXX_COMPILER_ID: "GNU",
  CMAKE_VERSION: "3.31.0",
  CMAKE_INSTALL_INCLUDEDIR: "include",
});

/** A `CMakeLists.txt` that no other adds is a project of its own. */
export function readCMake(project: Project): CMakeModel {
  const visited = new Set<RepoPath>();
  const configuredFiles = new Set<string>();
  const folders = project.filesNamed(LISTS_FILE).map(folderOf);
  const targets = folders
    .sort((a, b) => foldersAbove(a).length - foldersAbove(b).length)
    .flatMap((folder) => (visited.has(folder) ? [] : configure({ project, visited, configuredFiles }, folder)));
  return { targets, configuredFiles };
}

export function readScript(project: Project, path: RepoPath): Script {
  return parseScript(project.text(path) ?? "");
}

/** Evaluates one top-level file. `cache` holds the variables that are set beforehand, as with `-D`. */
export function configure(
  shared: Pick<Configuration, "project" | "visited" | "configuredFiles" | "observe">,
  folder: RepoPath,
  cache: Iterable<readonly [string, string]> = [],
): Target[] {
  const targets = new Map<string, Target>();
  const configuration = { ...shared, targets, procedures: new Map(), stack: [], workLeft: MAX_WORK };
  const variables = new Variables(undefined, new Map([...PLATFORM, ...cache]));
  variables.set("CMAKE_SOURCE_DIR", scriptPath(folder));
  variables.set("CMAKE_BINARY_DIR", binaryFolder(folder));
  const directory = { folder, requirements: noRequirements(), targets: [] };
  const start = { configuration, directory, file: folder, callers: [], variables };
  addDirectory({ ...start, parentScope: undefined, optional: false }, folder);
  const all = unique(targets.values());
  for (const { links, linkedTargets } of all.flatMap(({ own, exported }) => [own, exported])) {
    for (const name of unique(links)) linkedTargets.push(...[targets.get(name) ?? []].flat());
  }
  return all;
}

function addDirectory(outer: Context, folder: RepoPath | undefined): void {
  const { visited } = outer.configuration;
  if (folder === undefined || (outer.optional && visited.has(folder))) return;
  visited.add(folder);
  const variables = new Variables(outer.variables);
  variables.set("CMAKE_CURRENT_SOURCE_DIR", scriptPath(folder));
  variables.set("CMAKE_CURRENT_BINARY_DIR", binaryFolder(folder));
  const directory = { folder, requirements: structuredClone(outer.directory.requirements), targets: [] };
  runFile({ ...outer, directory, callers: [], variables, parentScope: outer.variables }, joinPath(folder, LISTS_FILE));
}

function runFile(context: Context, file: RepoPath | undefined): void {
  const { configuration, variables } = context;
  if (file === undefined || configuration.stack.includes(file)) return;
  const enter = (path: RepoPath): void => {
    variables.set("CMAKE_CURRENT_LIST_FILE", scriptPath(path));
    variables.set("CMAKE_CURRENT_LIST_DIR", scriptPath(folderOf(path)));
  };
  const outer = repoPath(ROOT, variables.get("CMAKE_CURRENT_LIST_FILE") ?? "") ?? file;
  enter(file);
  run({ ...context, file }, configuration.project.cached(readScript, file).commands, file);
  enter(outer);
}

function run(context: Context, commands: readonly Command[], owner: RepoPath | Command): Jump {
  const { configuration } = context;
  if (configuration.stack.length > MAX_DEPTH || configuration.workLeft-- < 0) return undefined;
  configuration.stack.push(owner);
  let jump: Jump;
  for (const command of commands) {
    jump = configuration.workLeft > 0 ? runCommand(context, command) : "return";
    if (jump) break;
  }
  configuration.stack.pop();
  return jump;
}

function runCommand(context: Context, command: Command): Jump {
  const { configuration, directory, variables } = context;
  const { name } = command;
  if (name === "return" || name === "break" || name === "continue") return name;
  if (name === "if") return runIf(context, command);
  const args = expandArguments(command.args, variables);
  const [first = "", ...rest] = args.values;
  configuration.workLeft -= args.values.reduce((work, value) => work + 1 + (value.length >> 6), 5);

  if (name === "foreach") return runLoop(context, command, first, loopValues(variables, rest));
  if (name === "block") return run({ ...context, variables: new Variables(variables) }, command.body, command);
  configuration.observe?.(context, args, command);
  const handler = VARIABLE_COMMANDS.get(name) ?? TARGET_COMMANDS.get(name);
  if (handler) handler(context, args, command);
  else if (name === "add_subdirectory") addDirectory(context, repoPath(directory.folder, first));
  else if (name === "include") runFile(context, findScript(context, first));
  else if (name === "function" || name === "macro") {
    const known = configuration.procedures.has(first.toLowerCase());
    if (!known || !context.optional) configuration.procedures.set(first.toLowerCase(), { command, file: context.file });
  } else return callProcedure(context, command, args.values);
  return undefined;
}

function runIf(context: Context, command: Command): Jump {
  const { configuration, directory, variables } = context;
  const { project, targets, procedures } = configuration;
  const holds = ({ name, args }: Command): boolean =>
    name === "else" ||
    evaluateCondition(expandArguments(args, variables), {
      variables,
      hasTarget: (target) => targets.get(target)?.optional === false,
      hasCommand: (procedure) => procedures.has(procedure),
      hasPath: (written) => {
        const path = repoPath(directory.folder, written);
        return path !== undefined && (project.hasFile(path) || project.hasFolder(path));
      },
    });
  const branches = [command, ...command.alternatives];
  const taken = branches.find(holds);
  const jump = taken && run(context, taken.body, taken);
  for (const branch of branches.filter((other) => other !== taken)) {
    run(
      { ...context, variables: new Variables(variables), parentScope: undefined, optional: true },
      branch.body,
      branch,
    );
  }
  return jump;
}

function runLoop(context: Context, loop: Command, name: string, values: readonly string[]): Jump {
  for (const value of values) {
    context.variables.set(name, value);
    const jump = run(context, loop.body, loop);
    if (jump === "return") return jump;
    if (jump === "break") break;
  }
  return undefined;
}

function loopValues(variables: Variables, args: readonly string[]): readonly string[] {
  const [mode, ...rest] = args;
  if (mode === "RANGE") {
    const [start = 0, stop = 0, step = 1] = (rest.length === 1 ? [0, ...rest] : rest).map(Number);
    const length = Math.min(MAX_RANGE, Math.floor((stop - start) / step) + 1);
    return Array.from({ length }, (_, index) => `${start + index * step}`);
  }
  if (mode !== "IN") return args;
  const items = rest.includes("ITEMS") ? rest.indexOf("ITEMS") : rest.length;
  return [...rest.slice(1, items).flatMap((name) => variables.list(name)), ...rest.slice(items + 1)];
}

/** A macro's arguments are treated as variables, though CMake substitutes them as text. */
function callProcedure(context: Context, { name, line }: Command, values: readonly string[]): Jump {
  const { procedures, stack } = context.configuration;
  const defined = procedures.get(name);
  if (!defined || stack.includes(defined.command)) return undefined;
  const { command: procedure, file } = defined;
  const isMacro = procedure.name === "macro";
  const variables = isMacro ? context.variables : new Variables(context.variables);
  const parameters = procedure.args.slice(1).map(({ text }) => text);
  const bindings: (readonly [string, string | undefined])[] = [
    ...parameters.map((parameter, index) => [parameter, values[index]] as const),
    ...values.map((value, index) => [`ARGV${index}`, value] as const),
    ["ARGC", `${values.length}`],
    ["ARGV", values.join(";")],
    ["ARGN", values.slice(parameters.length).join(";")],
  ];
  const shadowed = bindings.map(([variable]) => [variable, variables.get(variable)] as const);
  for (const [variable, value] of bindings) variables.set(variable, value);
  const called = { ...context, file, callers: [...context.callers, { path: context.file, line }] };
  const inner = isMacro ? called : { ...called, variables, parentScope: context.variables };
  const jump = run(inner, procedure.body, procedure);
  for (const [variable, value] of shadowed) variables.set(variable, value);
  return isMacro ? jump : undefined;
}

function findScript({ configuration, directory, variables }: Context, name: string): RepoPath | undefined {
  const modules = variables.list("CMAKE_MODULE_PATH").map((folder) => `${folder}/${name}.cmake`);
  return [...modules, name]
    .flatMap((candidate) => repoPath(directory.folder, candidate) ?? [])
    .find((path) => configuration.project.hasFile(path));
}
