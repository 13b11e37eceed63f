/** The property functions that build files commonly use. Any other gives a hole. */
import { posix } from "node:path";
import { folderOf, pathIn, type RepoPath } from "../../../../base/paths.ts";
import type { Project } from "../../../manifests/project.ts";
import { compareVersions, isCompatible, parseFramework } from "./frameworks.ts";
import { absolute, fileAbove, fullPath, HOLE, pathAt } from "./values.ts";

/** Where an expression stands. */
export interface Scope {
  readonly project: Project;
  /** The project that is being evaluated. */
  readonly projectFile: RepoPath;
  /** The file that holds the expression. */
  readonly file: RepoPath;
  readonly platform: "linux" | "windows";
  readonly property: (name: string) => string;
}

type Result = string | number | boolean | undefined;

/** Past this a value is unknown, so that one which doubles on each line stays small. */
export const MAX_VALUE_LENGTH = 50_000;

const METHODS = new Map<string, (text: string, ...args: string[]) => Result>(
  Object.entries({
    contains: (text: string, part = "", ...rest: string[]) => folded(text, rest).includes(folded(part, rest)),
    startswith: (text: string, part = "", ...rest: string[]) => folded(text, rest).startsWith(folded(part, rest)),
    endswith: (text: string, part = "", ...rest: string[]) => folded(text, rest).endsWith(folded(part, rest)),
    equals: (text: string, other = "", ...rest: string[]) => folded(text, rest) === folded(other, rest),
    indexof: (text: string, part = "", ...rest: string[]) => (rest.length > 0 ? undefined : text.indexOf(part)),
    length: (text: string) => text.length,
    replace: (text: string, from = "", to = "") => {
      const parts = text.split(from);
      return parts.length * to.length > MAX_VALUE_LENGTH ? undefined : parts.join(to);
    },
    substring: (text: string, start = "", length?: string) =>
      text.slice(Number(start), length === undefined ? undefined : Number(start) + Number(length)),
    tolower: (text: string) => text.toLowerCase(),
    tolowerinvariant: (text: string) => text.toLowerCase(),
    toupper: (text: string) => text.toUpperCase(),
    toupperinvariant: (text: string) => text.toUpperCase(),
    trim: (text: string, ...marks: string[]) => trimStart(trimEnd(text, marks), marks),
    trimstart: (text: string, ...marks: string[]) => trimStart(text, marks),
    trimend: (text: string, ...marks: string[]) => trimEnd(text, marks),
  }),
);

export function callMethod(text: string, name: string, args: readonly string[]): string {
  return textOf(METHODS.get(name.toLowerCase())?.(text, ...args));
}

export function callStatic(scope: Scope, type: string, name: string, args: readonly string[]): string {
  return textOf(staticResult(scope, `${type.split(".").at(-1)}::${name}`.toLowerCase(), args));
}

function staticResult(scope: Scope, name: string, args: readonly string[]): Result {
  const [first = "", second = ""] = args;
  const here = absolute(folderOf(scope.projectFile));
  const slashed = first.replaceAll("\\", "/");
  if (name.startsWith("osplatform::")) return name.slice("osplatform::".length);
  switch (name) {
    case "msbuild::getpathoffileabove": {
      const found = search(scope, args[1] ?? absolute(folderOf(scope.file)), first);
      return found === undefined ? "" : absolute(found);
    }
    case "msbuild::getdirectorynameoffileabove": {
      const found = search(scope, first, second);
      return found === undefined ? "" : absolute(folderOf(found));
    }
    case "msbuild::normalizepath":
    case "path::getfullpath":
      return fullPath(here, ...args);
    case "msbuild::normalizedirectory":
      return fullPath(here, ...args, "./");
    case "msbuild::ensuretrailingslash":
      return first.replace(/[^\\/]$/, "$&/");
    case "msbuild::makerelative":
      return posix.relative(fullPath(here, first), fullPath(here, first, second)) + (/[\\/]$/.test(second) ? "/" : "");
    case "msbuild::valueordefault":
      return first || second;
    case "path::combine":
      return args
        .slice(
          Math.max(
            0,
            args.findLastIndex((part) => part.startsWith("/")),
          ),
        )
        .join("/");
    case "path::getdirectoryname":
      return slashed.slice(0, Math.max(0, slashed.lastIndexOf("/")));
    case "path::getfilename":
      return slashed.split("/").at(-1);
    case "path::getfilenamewithoutextension":
      return posix.parse(slashed).name;
    case "path::directoryseparatorchar":
      return "/";
    case "string::copy":
    case "string::new":
      return first;
    case "string::isnullorempty":
      return first === "";
    case "string::isnullorwhitespace":
      return first.trim() === "";
    case "msbuild::isosplatform":
    case "runtimeinformation::isosplatform":
      return first.toLowerCase() === scope.platform;
    case "msbuild::isosunixlike":
      return scope.platform !== "windows";
    default:
      return versionResult(name, first, second);
  }
}

function versionResult(name: string, first: string, second: string): Result {
  const [target, candidate] = [parseFramework(first), parseFramework(second)];
  const order = compareVersions(first, second);
  switch (name) {
    case "msbuild::istargetframeworkcompatible":
      return first === "" ? false : target && candidate && isCompatible(target, candidate);
    case "msbuild::gettargetframeworkidentifier":
      return first && target?.identifier;
    case "msbuild::gettargetframeworkversion":
      return target?.version;
    case "msbuild::gettargetplatformidentifier":
      return first && target?.platform;
    case "msbuild::versionequals":
      return order === 0;
    case "msbuild::versionnotequals":
      return order !== 0;
    case "msbuild::versiongreaterthan":
      return order > 0;
    case "msbuild::versiongreaterthanorequals":
      return order >= 0;
    case "msbuild::versionlessthan":
      return order < 0;
    case "msbuild::versionlessthanorequals":
      return order <= 0;
    default:
      return undefined;
  }
}

function search({ project, projectFile }: Scope, start: string, name: string): RepoPath | undefined {
  const folder = pathAt(folderOf(projectFile), start);
  return folder === undefined ? undefined : fileAbove(project, pathIn(folder, "_"), name);
}

function textOf(result: Result): string {
  if (typeof result === "boolean") return result ? "True" : "False";
  return result === undefined ? HOLE : String(result);
}

function folded(text: string, [comparison = ""]: readonly string[]): string {
  return comparison.endsWith("IgnoreCase") ? text.toLowerCase() : text;
}

function trimStart(text: string, marks: readonly string[]): string {
  if (marks.length === 0) return text.trimStart();
  const trimmed = marks.join("");
  let start = 0;
  while (start < text.length && trimmed.includes(text.charAt(start))) start++;
  return text.slice(start);
}

function trimEnd(text: string, marks: readonly string[]): string {
  const reversed = (value: string): string => [...value].reverse().join("");
  return reversed(trimStart(reversed(text), marks));
}
