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
  /** The paths of the projects that it refers to. */
  readonly projectReferences: readonly string[];
  /** The names of the packages and assemblies that it refers to. */
  readonly assemblies: readonly string[];
  /** The paths and patterns of the source files that it lists. */
  readonly compiled: readonly string[];
  /** The names that it gives to its own assembly and package. */
  readonly outputNames: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface UsingItem {
  readonly name: string;
  readonly alias: string | undefined;
  /** The item takes back an earlier one. */
  readonly removes: boolean;
}

export function isProjectFile(path: string): boolean {
  return /\.(cs|fs|vb)proj$/i.test(path);
}

export function isSolutionFile(path: string): boolean {
  return /\.sln[xf]?$/i.test(path);
}

export function buildFile(project: Project, path: RepoPath): BuildFile {
  return project.cached(readBuildFile, path);
}

export interface Document {
  readonly top: Element | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** An MSBuild file, or one of the other XML files of a .NET build. */
export function documentAt(project: Project, path: RepoPath, topName: string): Document {
  const document = project.cached(readDocument, path);
  const { top, diagnostics } = document;
  if (top?.name === topName || diagnostics.length > 0) return document;
  return {
    top: undefined,
    diagnostics: [{ line: top?.evidence.line ?? 1, message: `it has no <${topName}> element` }],
  };
}

function readDocument(project: Project, path: RepoPath): Document {
  const text = project.text(path);
  const elements = text === undefined ? { line: 1, message: "it is too large, or is not text" } : parseXml(path, text);
  if (!Array.isArray(elements)) return { top: undefined, diagnostics: [elements] };
  return { top: elements.find(({ name }) => !name.startsWith("?")), diagnostics: [] };
}

function readBuildFile(project: Project, path: RepoPath): BuildFile {
  const { top, diagnostics } = project.cached(readDocument, path);
  const roots = top?.name === "Project" ? [top] : [];
  const groups = itemGroupsIn(roots);
  const included = (item: string): string[] =>
    select(groups, item).flatMap((element) => listIn(attributeOf(element, "Include")));
  return {
    sdk: attributeOf(roots[0], "Sdk"),
    rootNamespace: select(roots, "PropertyGroup")
      .map((group) => textAt(group, "RootNamespace"))
      .findLast((name) => name && !name.includes("$")),
    usings: select(roots, "ItemGroup", "Using").flatMap(readUsings),
    imports: [...select(roots, "Import"), ...select(roots, "ImportGroup", "Import")]
      .filter((element) => attributeOf(element, "Sdk") === undefined)
      .flatMap((element) => attributeOf(element, "Project") ?? []),
    projectReferences: included("ProjectReference"),
    // An assembly's name may be followed by its version.
    assemblies: [...included("PackageReference"), ...included("Reference")].map((name) => name.replace(/,.*/s, "")),
    compiled: included("Compile"),
    outputNames: select(roots, "PropertyGroup").flatMap((group) =>
      ["AssemblyName", "PackageId"].flatMap((property) => textAt(group, property) ?? []),
    ),
    diagnostics,
  };
}

/** Those of every branch and target too. */
export function itemGroupsIn(parents: readonly Element[]): Element[] {
  const branches = ["Choose", "When", "Otherwise", "Target"].flatMap((name) => select(parents, name));
  return [...select(parents, "ItemGroup"), ...(branches.length > 0 ? itemGroupsIn(branches) : [])];
}

export function listIn(attribute: string | undefined): string[] {
  return (attribute ?? "")
    .split(";")
    .map((item) => item.trim())
    .filter(Boolean);
}

function readUsings(item: Element): UsingItem[] {
  const removed = attributeOf(item, "Remove");
  const alias = attributeOf(item, "Alias") ?? textAt(item, "Alias");
  const names = listIn(removed ?? attributeOf(item, "Include"));
  return names.map((name) => ({ name, alias, removes: removed !== undefined }));
}
