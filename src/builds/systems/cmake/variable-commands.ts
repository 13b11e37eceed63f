/** The commands that set variables. */
import { posix } from "node:path";
import picomatch from "picomatch";
import { unique } from "../../../base/collections.ts";
import { extensionOf, isWithin, type RepoPath, ROOT } from "../../../base/paths.ts";
import { repoPath, scriptPath } from "../native/script-paths.ts";
import type { Context, Handler } from "./context.ts";
import { binaryFolder } from "./model.ts";

export const VARIABLE_COMMANDS: ReadonlyMap<string, Handler> = new Map<string, Handler>([
  ["set", (context, { values }) => set(context, values)],
  ["unset", (context, { values }) => set(context, values)],
  ["option", (context, { values: [name = "", , value = "OFF"] }) => setDefault(context, name, value)],
  ["cmake_dependent_option", (context, { values: [name = "", , value = "OFF"] }) => setDefault(context, name, value)],
  ["project", (context, { values: [name = ""] }) => startProject(context, name)],
  ["list", (context, { values }) => changeList(context, values)],
  ["string", (context, { values }) => changeString(context, values)],
  ["get_filename_component", (context, { values }) => getFilenameComponent(context, values)],
  ["file", (context, { values }) => glob(context, values)],
  ["aux_source_directory", (context, { values: [folder, name = ""] }) => listSources(context, `${folder}`, name)],
  ["cmake_parse_arguments", (context, { values }) => parseArguments(context, values)],
]);

function set(context: Context, [name = "", ...values]: readonly string[]): void {
  const cache = values.indexOf("CACHE");
  const value = (end: number): string | undefined => (end > 0 ? values.slice(0, end).join(";") : undefined);
  if (cache < 0 && values.at(-1) === "PARENT_SCOPE") context.parentScope?.set(name, value(values.length - 1));
  else if (cache < 0) context.variables.set(name, value(values.length));
  else {
    const overwrites = values.includes("FORCE") || values[cache + 1] === "INTERNAL";
    if (overwrites && !context.optional) context.variables.cache.delete(name);
    setDefault(context, name, value(cache) ?? "");
  }
}

function setDefault({ variables, optional }: Context, name: string, value: string): void {
  if (optional) variables.set(name, variables.get(name) ?? value);
  else if (!variables.cache.has(name)) variables.cache.set(name, value);
}

function startProject(context: Context, name: string): void {
  const { variables, directory } = context;
  const source = scriptPath(directory.folder);
  variables.set("PROJECT_NAME", name);
  variables.set("PROJECT_SOURCE_DIR", source);
  variables.set("PROJECT_BINARY_DIR", binaryFolder(directory.folder));
  variables.set("PROJECT_IS_TOP_LEVEL", source === variables.get("CMAKE_SOURCE_DIR") ? "ON" : "OFF");
  setDefault(context, "CMAKE_PROJECT_NAME", name);
  setDefault(context, `${name}_SOURCE_DIR`, source);
  setDefault(context, `${name}_BINARY_DIR`, binaryFolder(directory.folder));
}

function changeList({ variables }: Context, [operation, name = "", ...rest]: readonly string[]): void {
  const list = variables.list(name);
  const store = (values: readonly string[], output = name): void => variables.set(output, values.join(";"));
  const [first = "", second = ""] = rest;
  if (operation === "APPEND") store([...list, ...rest]);
  if (operation === "PREPEND") store([...rest, ...list]);
  if (operation === "INSERT") store(list.toSpliced(Number(first), 0, rest.slice(1).join(";")));
  if (operation === "REMOVE_DUPLICATES") store(unique(list));
  if (operation === "REMOVE_ITEM") store(list.filter((value) => !rest.includes(value)));
  if (operation === "LENGTH") store([`${list.length}`], first);
  if (operation === "FIND") store([`${list.indexOf(first)}`], second);
  if (operation === "GET") store([list.at(Number(first)) ?? ""], rest.at(-1));
  if (operation === "TRANSFORM" && (first === "PREPEND" || first === "APPEND")) {
    const changed = list.map((value) => (first === "PREPEND" ? second + value : value + second));
    store(changed, rest[2] === "OUTPUT_VARIABLE" ? rest[3] : name);
  }
}

function changeString({ variables }: Context, [operation, first = "", ...rest]: readonly string[]): void {
  const [second = "", third = ""] = rest;
  if (operation === "APPEND") variables.set(first, (variables.get(first) ?? "") + rest.join(""));
  if (operation === "CONCAT") variables.set(first, rest.join(""));
  if (operation === "TOLOWER") variables.set(second, first.toLowerCase());
  if (operation === "TOUPPER") variables.set(second, first.toUpperCase());
  if (operation === "REPLACE" && first !== "" && second.length < 256) {
    variables.set(third, rest.slice(2).join("").split(first).join(second));
  }
}

function getFilenameComponent(
  { variables, directory }: Context,
  [name = "", path = "", part]: readonly string[],
): void {
  if (part === "DIRECTORY" || part === "PATH") variables.set(name, posix.dirname(path));
  if (part === "NAME") variables.set(name, posix.basename(path));
  if (part === "NAME_WE") variables.set(name, posix.basename(path).split(".")[0]);
  if (part === "ABSOLUTE" || part === "REALPATH") variables.set(name, scriptPath(directory.folder, path));
}

function glob(context: Context, [operation, name = "", ...rest]: readonly string[]): void {
  if (operation !== "GLOB" && operation !== "GLOB_RECURSE") return;
  const { folder } = context.directory;
  const relative = rest.indexOf("RELATIVE");
  const base = relative < 0 ? undefined : rest[relative + 1];
  const patterns = rest.filter((pattern) => pattern !== base).flatMap((pattern) => repoPath(folder, pattern) || []);
  const paths = patterns.flatMap((pattern) => filesMatching(context, pattern, operation)).map((p) => scriptPath(p));
  const from = base === undefined ? undefined : scriptPath(folder, base);
  context.variables.set(name, paths.map((path) => (from ? posix.relative(from, path) : path)).join(";"));
}

function listSources(context: Context, folder: string, name: string): void {
  const earlier = context.variables.list(name);
  glob(context, ["GLOB", name, ...["c", "cc", "cpp", "cxx"].map((extension) => `${folder}/*.${extension}`)]);
  context.variables.set(name, [...earlier, ...context.variables.list(name)].join(";"));
}

/** A pattern that leaves the extension open is matched against C and C++ files only. */
function filesMatching({ configuration }: Context, pattern: RepoPath, operation: string): RepoPath[] {
  if (pattern.split("*").length > 4) return [];
  const extension = extensionOf(pattern);
  const extensions = /^\.\w+$/.test(extension) ? [extension] : [".c", ".cc", ".cpp", ".cxx", ".h", ".hpp"];
  const candidates = extensions.flatMap((candidate) => configuration.project.filesWithExtension(candidate));
  configuration.workLeft -= candidates.length;
  const anyDepth = operation === "GLOB_RECURSE" ? pattern.replace(/[^/]*$/, "**/$&") : pattern;
  const matches = picomatch(anyDepth, { noextglob: true, nobrace: true, nonegate: true });
  const base = (picomatch.scan(anyDepth).base || ROOT) as RepoPath;
  return candidates.filter((path) => isWithin(path, base) && matches(path));
}

function parseArguments({ variables }: Context, args: readonly string[]): void {
  const fromCaller = args[0] === "PARSE_ARGV";
  const [prefix, flags = "", single = "", multiple = "", ...rest] = args.slice(fromCaller ? 2 : 0);
  const flagNames = flags.split(";");
  const singleNames = single.split(";");
  const parsed = new Map<string, string[]>(
    [...singleNames, ...multiple.split(";"), "UNPARSED_ARGUMENTS"].map((keyword) => [keyword, []]),
  );
  const given = fromCaller ? variables.list("ARGV").slice(Number(args[1])) : rest.filter((value) => value !== "");
  let keyword = "UNPARSED_ARGUMENTS";
  for (const value of given) {
    const isKeyword = parsed.has(value);
    if (!isKeyword && !flagNames.includes(value)) parsed.get(keyword)?.push(value);
    if (isKeyword) keyword = value;
    else if (flagNames.includes(value) || singleNames.includes(keyword)) keyword = "UNPARSED_ARGUMENTS";
  }
  for (const flag of flagNames) variables.set(`${prefix}_${flag}`, given.includes(flag) ? "TRUE" : "FALSE");
  for (const [name, values] of parsed) variables.set(`${prefix}_${name}`, values.join(";") || undefined);
}
