import { groupBy, unique } from "../../../base/collections.ts";
import { folderOf, joinPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import type { Ecosystem, LocalPackage } from "../../siblings/ecosystem.ts";
import { LAYOUT_READERS } from "./layouts.ts";
import { fieldOf, manifestsWith } from "./manifests.ts";
import { homeOf, readProject } from "./projects.ts";
import { normalName } from "./requirement.ts";
import { isRequirementsFile } from "./requirement-files.ts";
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
  return projects.map(({ folder, name, version, requirements }) => {
    const workspace = projects.find((top) => top.folder === folder && top.members.length > 0);
    const { members = [] } = workspace ?? projects.find((top) => top.members.includes(folder)) ?? {};
    const fellows = projects.filter((each) => members.includes(each.folder));
    return {
      folder,
      name: name && normalName(name),
      // `attr:` and `file:` say where a version is found.
      version: version?.texts().find((text) => /^v?\d/.test(text)),
      needs: requirements.map(({ name: needed, version: asked, location, scope, evidence }) => ({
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
