/** Projects are read as they are written, since every command asks for this and evaluation is slow. */

import { baseName, folderOf, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { attributeOf, select, textAt } from "../../manifests/xml.ts";
import type { Ecosystem, Need } from "../../siblings/ecosystem.ts";
import { buildFile, documentAt, itemGroupsIn, listIn } from "./manifest.ts";
import { buildFilesOf, itemPath } from "./projects.ts";
import { projectsAt } from "./references.ts";

export const NUGET: Ecosystem = {
  manager: "nuget",
  packagesIn: (project) =>
    project.filesWithExtension(".csproj").map((path) => {
      const { files } = buildFilesOf(project, path);
      const tops = files.flatMap((file) => documentAt(project, file, "Project").top ?? []);
      const property = (name: string): string | undefined =>
        select(tops, "PropertyGroup")
          .map((group) => textAt(group, name))
          .findLast((text) => text && !text.includes("$"));
      return {
        folder: folderOf(path),
        name: property("PackageId") ?? property("AssemblyName") ?? baseName(path).slice(0, -".csproj".length),
        version: property("PackageVersion") ?? property("Version"),
        needs: files.flatMap((file) => needsIn(project, file, path)),
      };
    }),
};

function needsIn(project: Project, file: RepoPath, projectFile: RepoPath): Need[] {
  const { top } = documentAt(project, file, "Project");
  const groups = itemGroupsIn(top ? [top] : []);
  const packages = [...select(groups, "PackageReference"), ...select(groups, "Reference")].flatMap((item) =>
    listIn(attributeOf(item, "Include")).map((name): Need => {
      const version = attributeOf(item, "Version");
      const asked = version && !/[$*]/.test(version) ? version : undefined;
      return { name: name.replace(/,.*/s, ""), version: asked, scope: "runtime", evidence: item.evidence };
    }),
  );
  const projects = buildFile(project, file).projectReferences.flatMap((written) =>
    (projectsAt(project, written, itemPath(written, file, projectFile)) ?? []).map(
      (path): Need => ({ folder: folderOf(path), scope: "runtime", evidence: { path: file, line: 1 } }),
    ),
  );
  return [...packages, ...projects];
}
