/** Finds the files that `import.meta.glob` and `require.context` bring in. */
import picomatch from "picomatch";
import { compareText } from "../../base/order.ts";
import { folderOf, isWithin, joinPath, type RepoPath, ROOT } from "../../base/paths.ts";
import { globMatcher } from "../../builds/manifests/globs.ts";
import { packagesAround } from "../../builds/systems/npm/package-json.ts";
import type { ModuleTarget, SourceProject } from "../language.ts";
import { CONVENTIONAL_ALIASES, pathBelow } from "./files.ts";

/** Between the parts of a specifier. */
export const SEPARATOR = ", ";
/** The parts are patterns. */
export const GLOB_STYLE = "glob";
/** The parts are a folder, `true` to search its subfolders too, and a regular expression. */
export const CONTEXT_STYLE = "context";

const EXTENSIONS = ".js .jsx .mjs .cjs .ts .tsx .mts .cts .vue .svelte .astro .json .md .mdx".split(" ");

export function resolveGlobs(specifier: string, from: RepoPath, project: SourceProject): ModuleTarget {
  const patterns = specifier.split(SEPARATOR);
  const matching = (pattern: string): RepoPath[] => {
    const { prefix, base, glob } = picomatch.scan(pattern.startsWith("**") ? `/${pattern}` : pattern);
    const folder = folderNamed(prefix + base, from, project);
    if (folder === undefined || !glob) return folder !== undefined && project.hasFile(folder) ? [folder] : [];
    const matches = globMatcher([glob]);
    return project.cached(modulesWithin, folder).filter((path) => matches(pathBelow(folder, path)));
  };
  const excluded = new Set(patterns.flatMap((pattern) => (pattern.startsWith("!") ? matching(pattern.slice(1)) : [])));
  const included = patterns.flatMap((pattern) => (pattern.startsWith("!") ? [] : matching(pattern)));
  return { kind: "namespace", name: "<glob>", files: included.filter((path) => !excluded.has(path)) };
}

export function resolveContext(specifier: string, from: RepoPath, project: SourceProject): ModuleTarget {
  const [written = "", isDeep, source = ""] = specifier.split(SEPARATOR);
  const [folder, filter] = [folderNamed(written, from, project), quickExpression(source)];
  if (folder === undefined || !filter) return { kind: "unresolved" };
  const files = project
    .cached(modulesWithin, folder)
    .filter((path) => (isDeep === "true" || folderOf(path) === folder) && filter.test(`./${pathBelow(folder, path)}`));
  return { kind: "namespace", name: "<glob>", files };
}

export function modulesWithin(project: SourceProject, folder: RepoPath): RepoPath[] {
  const files = EXTENSIONS.flatMap((extension) => project.filesWithExtension(extension));
  return files.filter((path) => isWithin(path, folder)).sort(compareText);
}

function folderNamed(path: string, from: RepoPath, project: SourceProject): RepoPath | undefined {
  if (path.startsWith(".")) return joinPath(folderOf(from), path);
  const [alias = "", ...rest] = path.split("/");
  const home = packagesAround(project, folderOf(from))[0]?.folder ?? ROOT;
  const folders = CONVENTIONAL_ALIASES.get(alias)?.map((base) => joinPath(home, base, ...rest));
  return folders?.find((folder) => folder !== undefined && (folder === ROOT || project.hasFolder(folder)));
}

/** Nothing for an expression that is invalid, or that could backtrack for long: it is the repository's text. */
function quickExpression(source: string): RegExp | undefined {
  const operators = source.replace(/\\\D|\[(?:\\.|[^\\\]])*\]/g, "x");
  const count = (pattern: RegExp): number => operators.match(pattern)?.length ?? 0;
  if (source.length > 200 || /\)[*+{]|\\\d/.test(operators) || count(/[*+{]/g) > 2 || count(/[?|]/g) > 8)
    return undefined;
  try {
    return new RegExp(source);
  } catch {
    return undefined;
  }
}
