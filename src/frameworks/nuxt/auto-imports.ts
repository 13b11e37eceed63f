/** What Nuxt imports for a file: the components, composables, stores and utilities in its conventional folders. */
import { baseName, folderOf, foldersAbove, isWithin, joinPath, type RepoPath } from "../../base/paths.ts";
import { globMatcher } from "../../builds/manifests/globs.ts";
import type { ModuleTarget, SourceProject } from "../../languages/language.ts";
import { pathBelow } from "../../languages/typescript/files.ts";
import { modulesWithin } from "../../languages/typescript/globs.ts";
import type { AutoImports } from "../framework.ts";

const CONFIGS = ["nuxt.config.ts", "nuxt.config.js", "nuxt.config.mjs"];
const SCRIPT = /\.[cm]?[jt]sx?$/;
const PACKAGES = ["vue", "pinia"].map((name): ModuleTarget => ({ kind: "external", name }));

export function autoImports(from: RepoPath, project: SourceProject): AutoImports | undefined {
  const configs = project.cached(configsByFolder, "");
  if (configs.size === 0) return undefined;
  const [config] = foldersAbove(from).flatMap((folder) => configs.get(folder) ?? []);
  if (config === undefined) return undefined;
  const server = joinPath(folderOf(config), "server");
  return project.cached(server !== undefined && isWithin(from, server) ? serverImports : appImports, config);
}

function configsByFolder(project: SourceProject): ReadonlyMap<RepoPath, RepoPath> {
  return new Map(CONFIGS.flatMap((name) => project.filesNamed(name)).map((path) => [folderOf(path), path]));
}

function serverImports(project: SourceProject, config: RepoPath): AutoImports {
  const utilities = joinPath(folderOf(config), "server", "utils");
  const own = utilities === undefined ? [] : project.cached(modulesWithin, utilities);
  return importsOf([...own, ...sharedFiles(project, config)]);
}

function appImports(project: SourceProject, config: RepoPath): AutoImports {
  const source = sourceFolder(project, config);
  const own = filesIn(project, source, ["composables", "utils", "stores"]);
  const { named, modules } = importsOf([
    ...own,
    ...configuredFiles(project, config, source),
    ...sharedFiles(project, config),
  ]);
  const folder = joinPath(source, "components");
  const hasPrefix = !/\bpathPrefix:\s*false/.test(project.text(config) ?? "");
  const components = (folder === undefined ? [] : project.cached(modulesWithin, folder))
    .filter((path) => path.endsWith(".vue") || SCRIPT.test(path))
    .flatMap((path) => {
      const name = componentName(hasPrefix && folder !== undefined ? pathBelow(folder, path) : baseName(path));
      return [name, `Lazy${name}`].map((each) => [each, path] as const);
    });
  return { named: new Map([...named, ...components]), modules: [...modules, ...PACKAGES] };
}

function sourceFolder(project: SourceProject, config: RepoPath): RepoPath {
  const root = folderOf(config);
  const written = /\bsrcDir:\s*["']([^"'\n]*)/.exec(project.text(config) ?? "")?.[1];
  const folder = joinPath(root, written ?? "app") ?? root;
  // Before Nuxt 4, `app` held only the router's options.
  const holds = (name: string): boolean => project.hasFolder(joinPath(folder, name) ?? folder);
  return written !== undefined || ["components", "composables", "pages", "utils"].some(holds) ? folder : root;
}

/** Each entry of `imports.dirs` is a folder, a file or a glob. */
function configuredFiles(project: SourceProject, config: RepoPath, source: RepoPath): RepoPath[] {
  const list = /\bimports:\s*\{[^{}]{0,1000}?\bdirs:\s*\[([^\]]{0,4000})/.exec(project.text(config) ?? "")?.[1] ?? "";
  const entries = [...list.matchAll(/["'](?:[.~@]\/)?([^"'\n]*)["']/g)].flatMap(
    ([, entry = ""]) => joinPath(source, entry) ?? [],
  );
  if (entries.length === 0) return [];
  const matches = globMatcher(entries.flatMap((entry) => [entry, `${entry}/*`]));
  return project.cached(modulesWithin, folderOf(config)).filter(matches);
}

function sharedFiles(project: SourceProject, config: RepoPath): RepoPath[] {
  return filesIn(project, folderOf(config), ["shared/utils", "shared/types"]);
}

function filesIn(project: SourceProject, base: RepoPath, folders: readonly string[]): RepoPath[] {
  return folders.flatMap((name) => joinPath(base, name) ?? []).flatMap((folder) => project.filesIn(folder));
}

function importsOf(files: readonly RepoPath[]): AutoImports {
  const scripts = files.filter((path) => SCRIPT.test(path));
  const camelCase = (path: RepoPath): string =>
    baseName(path)
      .replace(SCRIPT, "")
      .replace(/[-_.](.)/g, (_, letter: string) => letter.toUpperCase());
  return {
    named: new Map(scripts.map((path) => [camelCase(path), path])),
    modules: scripts.map((path) => ({ kind: "file", path })),
  };
}

/** The folders, then the file's name, less the folders that this repeats: `tide/TideChart.vue` is `TideChart`. */
function componentName(path: string): string {
  const segments = path.replace(/(?:\.(?:client|server|global|island))*\.\w+$/, "").split("/");
  if (segments.at(-1)?.toLowerCase() === "index") segments.pop();
  const names = segments.map((name) => name.replace(/(?:^|[-_.])(.)/g, (_, letter: string) => letter.toUpperCase()));
  const own = names.pop() ?? "";
  const isRepeated = (prefix: string): boolean => own.startsWith(prefix) && !/^\p{Ll}/u.test(own.slice(prefix.length));
  const start = names.findIndex((_, index) => isRepeated(names.slice(index).join("")));
  return (start < 0 ? names : names.slice(0, start)).join("") + own;
}
