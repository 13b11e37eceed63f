/** Reads one MSBuild file as it is written: conditions are not evaluated, and properties are not expanded. */
import { XMLParser, XMLValidator } from "fast-xml-parser";
import type { RepoPath } from "../../../base/paths.ts";
import type { Diagnostic } from "../../../graph/model.ts";
import { listAt, stringAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";

export interface BuildFile {
  /** Such as `Microsoft.NET.Sdk.Web`. */
  readonly sdk: string | undefined;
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
  const { data, diagnostics } = parseXml(project.text(path) ?? "");
  const usings = listAt(data, "Project", "ItemGroup")
    .flatMap((group) => listAt(group, "Using"))
    .flatMap(readUsings);
  const imports = listAt(data, "Project", "Import").flatMap((element) => stringAt(element, "Project") ?? []);
  return { sdk: stringAt(data, "Project", "Sdk"), usings, imports, diagnostics };
}

function readUsings(item: unknown): UsingItem[] {
  const removed = stringAt(item, "Remove");
  const names = (removed ?? stringAt(item, "Include") ?? "").split(";").map((name) => name.trim());
  return names
    .filter(Boolean)
    .map((name) => ({ name, alias: stringAt(item, "Alias"), removes: removed !== undefined }));
}

function parseXml(text: string): { data?: unknown; diagnostics: Diagnostic[] } {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true)
    return { diagnostics: [{ line: verdict.err.line, message: `invalid XML: ${verdict.err.msg}` }] };
  try {
    return { data: new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "" }).parse(text), diagnostics: [] };
  } catch (error) {
    return { diagnostics: [{ line: 1, message: `invalid XML: ${error instanceof Error ? error.message : error}` }] };
  }
}
