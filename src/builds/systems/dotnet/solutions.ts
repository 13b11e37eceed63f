/** The projects that a solution lists, in any of its three formats. */
import { extensionOf, folderOf, type RepoPath } from "../../../base/paths.ts";
import type { Diagnostic, Evidence } from "../../../graph/model.ts";
import { readJsonWithLines } from "../../manifests/json.ts";
import type { Project } from "../../manifests/project.ts";
import { attributeOf, select } from "../../manifests/xml.ts";
import { documentAt } from "./manifest.ts";
import { fileAt, pathAt } from "./msbuild/values.ts";

export interface Solution {
  readonly path: RepoPath;
  /** A `.slnf`, which picks from the projects of another. */
  readonly isFilter: boolean;
  readonly members: readonly ProjectLink[];
  readonly diagnostics: readonly Diagnostic[];
}

/** A solution's entry for a project, or a project's reference to one. */
export interface ProjectLink {
  readonly name: string;
  /** Absent when it lies outside the repository. The file may not exist. */
  readonly path: RepoPath | undefined;
  readonly evidence: Evidence;
}

interface Listing {
  readonly entries: readonly Omit<ProjectLink, "path">[];
  readonly diagnostics: readonly Diagnostic[];
  /** Where the paths start, if not at the file's own folder. */
  readonly base?: string;
}

const HEADER = /^\s*Microsoft Visual Studio Solution File/m;
const ENTRY = /^Project\("[^"]*"\)\s*=\s*"[^"]*"\s*,\s*"([^"]*)"/;

export function readSolution(project: Project, path: RepoPath): Solution {
  const extension = extensionOf(path).toLowerCase();
  const read = extension === ".slnx" ? readXml : extension === ".slnf" ? readFilter : readText;
  const { entries, diagnostics, base = "." } = read(project, path);
  const folder = pathAt(folderOf(path), base);
  // Solution folders and web sites are entries too.
  const members = entries
    .filter(({ name }) => /\.\w*proj$/i.test(name))
    .map((entry) => {
      const written = folder === undefined ? undefined : pathAt(folder, entry.name);
      return { ...entry, path: fileAt(project, written) ?? written };
    });
  return { path, isFilter: read === readFilter, members, diagnostics };
}

function readText(project: Project, path: RepoPath): Listing {
  const lines = (project.text(path) ?? "").split("\n").map((line) => line.trim());
  const entries: Listing["entries"][number][] = [];
  const diagnostics: Diagnostic[] = [];
  if (!lines.some((line) => HEADER.test(line))) diagnostics.push({ line: 1, message: "invalid solution: no header" });
  let open: number | undefined;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (text === "EndProject") open = undefined;
    if (text.startsWith("<<<<<<<"))
      diagnostics.push({ line, message: "invalid solution: an unresolved merge conflict" });
    if (!text.startsWith("Project(")) continue;
    open = line;
    const name = ENTRY.exec(text)?.[1];
    if (name === undefined) diagnostics.push({ line, message: "invalid solution: a project without a name and path" });
    else entries.push({ name, evidence: { path, line } });
  }
  if (open !== undefined) diagnostics.push({ line: open, message: "invalid solution: a project without EndProject" });
  return { entries, diagnostics: diagnostics.slice(0, 1) };
}

function readXml(project: Project, path: RepoPath): Listing {
  const { top, diagnostics } = documentAt(project, path, "Solution");
  const elements = [...select(top ?? [], "Project"), ...select(top ?? [], "Folder", "Project")];
  const entries = elements.map((element) => ({ name: attributeOf(element, "Path") ?? "", evidence: element.evidence }));
  return { entries, diagnostics };
}

function readFilter(project: Project, path: RepoPath): Listing {
  const { top, diagnostics } = readJsonWithLines(project, path);
  const listed = top.at("solution", "projects").items();
  const entries = listed.map(({ text = "", evidence }) => ({ name: text, evidence }));
  const solution = top.at("solution", "path").text;
  if (solution !== undefined) return { entries, diagnostics, base: `${solution}/..` };
  return {
    entries: [],
    diagnostics: diagnostics.length > 0 ? diagnostics : [{ line: 1, message: "it names no solution" }],
  };
}
