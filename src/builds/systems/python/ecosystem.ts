import { firstOfEach, groupBy, unique } from "../../../base/collections.ts";
import { folderOf, joinPath, type RepoPath, relativePath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import type { Ecosystem, LocalPackage } from "../../siblings/ecosystem.ts";
import { LAYOUT_READERS } from "./layouts.ts";
import { fieldOf, manifestsWith } from "./manifests.ts";
import { homeOf, readProject } from "./projects.ts";
import { normalName, parseRequirement, type Requirement, scopeNamedBy } from "./requirement.ts";
import { isCompiled, isRequirementsFile, statementsIn, withoutOptions } from "./requirement-files.ts";
import { skimSetupScript } from "./setup-text.ts";

export const PYPI: Ecosystem = { manager: "pypi", packagesIn };

function packagesIn(project: Project): LocalPackage[] {
  const described = unique([...LAYOUT_READERS.keys()].flatMap((name) => project.filesNamed(name)).map(folderOf));
  const lists = groupBy(
    [".in", ".txt"].flatMap((extension) => project.filesWithExtension(extension)).filter(isRequirementsFile),
    (path) => homeOf(path, described),
  );
  const projects = unique([...described, ...lists.keys()])
    .sort()
    .map((folder) => {
      const manifests = manifestsWith(project, folder, (path) => skimSetupScript(project, path));
      return { ...readProject(project, manifests, lists.get(folder) ?? []), version: fieldOf(manifests, "version") };
    });
  return projects.map(({ folder, name, version, requirements, requirementFiles }) => {
    const all = [...requirements, ...pinsIn(project, folder, requirementFiles, requirements)];
    const workspace = projects.find((top) => top.folder === folder && top.members.length > 0);
    const { members = [] } = workspace ?? projects.find((top) => top.members.includes(folder)) ?? {};
    const fellows = projects.filter((each) => members.includes(each.folder));
    return {
      folder,
      name: name && normalName(name),
      // `attr:` and `file:` say where a version is found.
      version: version?.texts().find((text) => /^v?\d/.test(text)),
      needs: all.map(({ name: needed, version: asked, location, scope, evidence }) => ({
        name: location ? undefined : needed,
        version: asked,
        folder: location
          ? joinPath(location.base, location.written)
          : fellows.find((each) => each.name && normalName(each.name) === needed)?.folder,
        scope,
        evidence,
      })),
    };
  });
}

/** A compiled list gives the versions that are installed, and the indirect dependencies, which code may import too. */
function pinsIn(
  project: Project,
  home: RepoPath,
  lists: readonly RepoPath[],
  known: readonly Requirement[],
): Requirement[] {
  const read = new Set(known.map(({ evidence }) => evidence.path));
  const pins = lists
    .filter((path) => !read.has(path) && isCompiled(project, path))
    .flatMap((path) => {
      const scope = scopeNamedBy(relativePath(home, path)) ?? "runtime";
      return statementsIn(project.text(path) ?? "").flatMap(
        ({ text, line }) => parseRequirement(withoutOptions(text), { scope, evidence: { path, line } }, home) ?? [],
      );
    });
  return firstOfEach([...pins.filter(({ scope }) => scope === "runtime"), ...pins], ({ name = "" }) => name);
}
