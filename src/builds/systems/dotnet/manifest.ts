/** Reads one MSBuild file as it is written: conditions are not evaluated, and properties are not expanded. */
import type { RepoPath } from "../../../base/paths.ts";
import type { Diagnostic } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import { attributeOf, type Element, parseXml, select, textAt } from "../../manifests/xml.ts";

export interface BuildFile {
  /** Such as `Microsoft.NET.Sdk.Web`. */
  readonly sdk: string | undefined;
  readonly rootNamespace?: string;
  readonly usings: readonly UsingItem[];
  /** The paths of the files that this one takes in. */
  readonly imports: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface UsingItem {
  readonly name: string;
  readonly alias: string | undefined;
  /** The item takes back an earlier one. */
  readonly removes: boolean;
}

export function buildFile(project: Project, path: RepoPath): BuildFile {
  return project.cached(readBuildFile, path);
}

function readBuildFile(project: Project, path: RepoPath): BuildFile {
  const elements = parseXml(path, project.text(path) ?? "");
  if (!Array.isArray(elements)) return { sdk: undefined, usings: [], imports: [], diagnostics: [elements] };
  const roots = elements.filter(({ name }) => name === "Project");
  return {
    sdk: attributeOf(roots[0], "Sdk"),
    rootNamespace: select(roots, "PropertyGroup")
      .map((group) => textAt(group, "RootNamespace"))
      .findLast((name) => name && !name.includes("$")),
    usings: select(roots, "ItemGroup", "Using").flatMap(readUsings),
    imports: select(roots, "Import").flatMap((element) => attributeOf(element, "Project") ?? []),
    diagnostics: [],
  };
}

function readUsings(item: Element): UsingItem[] {
  const removed = attributeOf(item, "Remove");
  const alias = attributeOf(item, "Alias") ?? textAt(item, "Alias");
  const names = (removed ?? attributeOf(item, "Include") ?? "").split(";").map((name) => name.trim());
  return names.filter(Boolean).map((name) => ({ name, alias, removes: removed !== undefined }));
}
