/** Reads an application's checked-in properties, as its default profile has them. Quarkus keeps its own in the same files. */

import { unique } from "../../base/collections.ts";
import { folderOf, foldersAbove, pathIn, type RepoPath, ROOT } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import { readYaml } from "../../builds/manifests/yaml.ts";
import { areSiblings } from "../../builds/siblings/providers.ts";
import { maySpellSecret } from "../../syntax/program/strings.ts";
import type { Run } from "../wiring/rules.ts";

/** A later one overrides an earlier. */
const NAMES = ["application.yaml", "application.yml", "application.properties"];
const FOLDERS = ["src/main/resources", "src/main/resources/config"];
const INNERMOST_PLACEHOLDER = /\$\{([\w.-]+)(?::((?:[^{}]|\{\?\w*\})*))?\}/g;
const MAX_ROUNDS = 8;
const MAX_LENGTH = 1000;

/** The module whose settings apply here: the nearest that has any, or else the only one. */
export function applicationOf({ project, path }: Run): RepoPath | undefined {
  const modules = project.cached(modulesWithSettings, ROOT).filter((folder) => !areSiblings(project, path, folder));
  return foldersAbove(path).find((folder) => modules.includes(folder)) ?? (modules.length > 1 ? undefined : modules[0]);
}

/** The first of these that is set. */
export function settingOf(run: Run, ...names: readonly string[]): string | undefined {
  const written = names.map((name) => lookUp(run, name)).find((value) => value !== undefined);
  return written && withSettings(written, run);
}

/** Fills each `${name:default}`. */
export function withSettings(text: string, run: Run): string {
  let filled = text;
  for (let round = 0; round < MAX_ROUNDS && filled.includes("${") && filled.length < MAX_LENGTH; round++)
    filled = filled.replace(INNERMOST_PLACEHOLDER, (_, name, fallback) => lookUp(run, name) ?? fallback ?? hole(name));
  return filled.length < MAX_LENGTH ? filled.replace(/[$#]\{(?!\?).*\}/, "{?}") : "{?}";
}

/** What stands before every path of Spring MVC or WebFlux. */
export function contextPathOf(run: Run): string {
  const context = settingOf(run, "server.servlet.context-path", "server.context-path", "spring.webflux.base-path");
  return `${context ?? ""}${settingOf(run, "spring.mvc.servlet.path") ?? ""}`.replace(/\/\*?$/, "");
}

function lookUp(run: Run, name: string): string | undefined {
  const module = applicationOf(run);
  const value = module === undefined ? undefined : run.project.cached(readSettings, module).get(relaxed(name));
  // The build fills in a name between at signs.
  return value !== undefined && (maySpellSecret(name, value) || /@[\w.-]+@|\/\/[^/]*@/.test(value))
    ? hole(name)
    : value;
}

function hole(name: string): string {
  return `{?${/\w*$/.exec(name)?.[0]}}`;
}

function relaxed(name: string): string {
  return name.replaceAll("-", "").toLowerCase();
}

function modulesWithSettings(project: Project): RepoPath[] {
  const modules = NAMES.flatMap((name) => project.filesNamed(name)).flatMap(
    (path) => /^(?:(.*)\/)?src\/main\/resources(?:\/config)?$/.exec(folderOf(path))?.slice(1) ?? [],
  );
  return unique(modules.map((folder) => (folder ?? ROOT) as RepoPath));
}

function readSettings(project: Project, module: RepoPath): ReadonlyMap<string, string> {
  const entries = FOLDERS.flatMap((folder) => NAMES.map((name) => pathIn(module, `${folder}/${name}`)))
    .filter((path) => project.hasFile(path))
    .flatMap((path) =>
      path.endsWith(".properties")
        ? propertiesIn(project.text(path) ?? "")
        : flattened(readYaml(project, path).data, ""),
    );
  return new Map(entries.map(([name, value]) => [relaxed(name), value]));
}

/** Documents after the first are for other profiles. */
function propertiesIn(text: string): [string, string][] {
  const [first = ""] = text.split(/^[#!]---$/m);
  const lines = first.replace(/\\\n[ \t]*/g, "").matchAll(/^[ \t]*([\w.-]+)[ \t]*[=: ](.*)$/gm);
  return [...lines].map(([, name = "", value = ""]) => [name, value.replace(/\\([:=])/g, "$1").trim()]);
}

function flattened(data: unknown, name: string): [string, string][] {
  if (typeof data !== "object" || data === null) return [[name, String(data ?? "")]];
  return Object.entries(data).flatMap(([key, value]) => flattened(value, name ? `${name}.${key}` : key));
}
