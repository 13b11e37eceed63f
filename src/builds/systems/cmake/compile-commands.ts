/** Reads the include folders of each file in a compilation database, `compile_commands.json`. */
import { posix } from "node:path";
import { folderOf, foldersAbove, joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";
import { readJson } from "../../manifests/json.ts";
import { listAt, stringAt, stringsAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";

export interface CompileCommand {
  readonly file: RepoPath;
  /** Searched for quoted includes only, before the others. */
  readonly quoteFolders: readonly RepoPath[];
  readonly includeFolders: readonly RepoPath[];
}

export const DATABASE_FILE = "compile_commands.json";

const INCLUDE_FLAG = /^(-iquote|-isystem|-idirafter|[-/]I)(.*)$/s;

/** Of several databases, the one nearest the root is read. */
export function readCompileCommands(project: Project): CompileCommand[] {
  const [database] = project
    .filesNamed(DATABASE_FILE)
    .toSorted((a, b) => foldersAbove(a).length - foldersAbove(b).length);
  if (!database) return [];
  const root = absolute("/", project.root ?? "/");
  return listAt(readJson(project, database).data).flatMap((entry) => {
    const directory = absolute(posix.join(root, folderOf(database)), stringAt(entry, "directory") ?? ".");
    const locate = (path: string): RepoPath[] => {
      const found = joinPath(ROOT, posix.relative(root, absolute(directory, path)));
      return found === undefined ? [] : [found];
    };
    const [file] = locate(stringAt(entry, "file") ?? "");
    if (!file || !project.hasFile(file)) return [];
    const command = stringAt(entry, "command");
    const flags = includeFlags(command === undefined ? stringsAt(entry, "arguments") : splitCommand(command));
    const folders = (...names: string[]): RepoPath[] =>
      names.flatMap((name) => flags.filter(({ flag }) => flag === name).flatMap(({ path }) => locate(path)));
    return [{ file, quoteFolders: folders("-iquote"), includeFolders: folders("-I", "/I", "-isystem", "-idirafter") }];
  });
}

function includeFlags(args: readonly string[]): { flag: string; path: string }[] {
  return args.flatMap((argument, index) => {
    const [, flag, attached] = INCLUDE_FLAG.exec(argument) ?? [];
    return flag ? [{ flag, path: attached || (args[index + 1] ?? "") }] : [];
  });
}

/** A backslash escapes only quotes and spaces, since in a database from Windows it also parts folders. */
function splitCommand(command: string): string[] {
  const words = command.match(/(?:\\["' ]|"(?:\\"|[^"])*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/\\(["' ])|["']/g, "$1"));
}

/** `C:\work` becomes `/c:/work`, so that one set of rules serves every system. */
function absolute(base: string, path: string): string {
  const slashed = path.replaceAll("\\", "/").replace(/^[A-Za-z]:/, (drive) => `/${drive.toLowerCase()}`);
  return posix.resolve(base, slashed);
}
