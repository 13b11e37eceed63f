/** What a Razor file takes from its place in the project: its namespace, its imports and its code-behind. */

import { baseName, folderOf, foldersAbove, isWithin, pathFrom, pathIn, type RepoPath, ROOT } from "../../base/paths.ts";
import { filesNamedInReach } from "../../builds/siblings/reach.ts";
import { buildFile } from "../../builds/systems/dotnet/manifest.ts";
import { projectFileOf } from "../../builds/systems/dotnet/projects.ts";
import { lastSegment, qualify } from "../../graph/ids.ts";
import { global, instance, intersection, type ModuleRequest } from "../../syntax/facts/expressions.ts";
import { globalUsings, type ImplicitImports } from "../csharp/usings.ts";
import { implied } from "../implied.ts";
import type { ModuleTarget, SourceProject } from "../language.ts";
import { COMPONENT_STYLE, NAMESPACE_STYLE, pageIn, REST_STYLE, USING_STYLE } from "./page.ts";

export function resolveModule(
  { specifier, style }: ModuleRequest,
  from: RepoPath,
  project: SourceProject,
): ModuleTarget {
  if (style === COMPONENT_STYLE) return componentNamed(specifier, from, project);
  if (style !== REST_STYLE) return { kind: "unresolved" };
  const hasCodeBehind = from.endsWith(".razor") && project.hasFile(`${from}.cs` as RepoPath);
  const codeBehind = hasCodeBehind ? [instance(global(classNameOf(project, from)))] : [];
  return implied(intersection([...codeBehind, ...importFilesOf(project, from).map(pageIn)]));
}

export function implicitImports(from: RepoPath, project: SourceProject): ImplicitImports {
  return project.cached(gatherImports, from);
}

function gatherImports(project: SourceProject, path: RepoPath): ImplicitImports {
  const { wildcards, aliases } = globalUsings(path, project);
  const renamed = usingsOf(project, path).flatMap((using) => {
    const [name = "", target] = using.split("=");
    return target ? { name, value: global(target), reach: "inside" as const } : [];
  });
  return { wildcards: [...openNamespaces(project, path).map(global), ...wildcards], aliases: [...renamed, ...aliases] };
}

/** One that is not in a file of its own is a class, which the tag names as any code would. */
export function componentNamed(name: string, from: RepoPath, project: SourceProject): ModuleTarget {
  const files = filesNamedInReach(project, from, `${lastSegment(name)}.razor`);
  const meant = ["", ...openNamespaces(project, from)].map((namespace) => qualify(namespace, name));
  const visible = files.filter((file) => meant.includes(classNameOf(project, file)));
  const own = visible.filter((file) => projectFileOf(project, file) === projectFileOf(project, from));
  const [path, rival] = own.length > 0 ? own : visible;
  return path && !rival ? { kind: "file", path } : { kind: "namespace", name, files: [] };
}

/** Its own and those around it, innermost first, and then those that it uses. */
function openNamespaces(project: SourceProject, path: RepoPath): string[] {
  const segments = namespaceOf(project, path).split(".").filter(Boolean);
  const around = segments.map((_, index) => segments.slice(0, segments.length - index).join("."));
  return [...around, ...usingsOf(project, path).filter((using) => !using.includes("="))];
}

function usingsOf(project: SourceProject, path: RepoPath): string[] {
  return [path, ...importFilesOf(project, path)].flatMap((file) => directivesIn(project, file, USING_STYLE));
}

function classNameOf(project: SourceProject, path: RepoPath): string {
  return qualify(namespaceOf(project, path), asIdentifier(baseName(path).replace(/\.\w+$/, "")));
}

/** That of the nearest `@namespace`, or else of the project, with the folders between there and the file. */
function namespaceOf(project: SourceProject, path: RepoPath): string {
  const below = (namespace: string, file: RepoPath): string =>
    pathFrom(folderOf(file), folderOf(path)).split("/").filter(Boolean).map(asIdentifier).reduce(qualify, namespace);
  for (const file of [path, ...importFilesOf(project, path)]) {
    const [written] = directivesIn(project, file, NAMESPACE_STYLE);
    if (written) return below(written, file);
  }
  const projectFile = projectFileOf(project, path);
  // A view without the directive is compiled into a namespace of the compiler's own.
  if (!projectFile || !path.endsWith(".razor")) return "";
  const root = buildFile(project, projectFile).rootNamespace ?? baseName(projectFile).replace(/\.csproj$/, "");
  return below(root.split(".").map(asIdentifier).join("."), projectFile);
}

/** Innermost first. */
function importFilesOf(project: SourceProject, path: RepoPath): RepoPath[] {
  const name = path.endsWith(".razor") ? "_Imports.razor" : "_ViewImports.cshtml";
  const top = folderOf(projectFileOf(project, path) ?? ROOT);
  return foldersAbove(path)
    .filter((folder) => isWithin(folder, top))
    .map((folder) => pathIn(folder, name))
    .filter((file) => file !== path && project.hasFile(file));
}

function directivesIn(project: SourceProject, path: RepoPath, style: string): string[] {
  return project.modulesNamedBy(path).flatMap((request) => (request.style === style ? request.specifier : []));
}

function asIdentifier(name: string): string {
  return name.replace(/^(?=\d)|[^\p{L}\p{N}_]/gu, "_");
}
