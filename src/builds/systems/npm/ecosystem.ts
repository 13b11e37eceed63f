import { folderOf, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import { readJsonWithLines } from "../../manifests/json.ts";
import type { Project } from "../../manifests/project.ts";
import { readYamlWithLines } from "../../manifests/yaml.ts";
import type { Ecosystem, LocalPackage, Request } from "../../siblings/ecosystem.ts";
import { providersOf } from "../../siblings/providers.ts";
import { DEPENDENCY_SCOPES, rangeInCatalog } from "./dependencies.ts";
import { packagesAround } from "./package-json.ts";
import { isInstalled, LINKED_FOLDER, localPackage, PNPM_WORKSPACE } from "./workspaces.ts";

export const NPM: Ecosystem = {
  manager: "npm",
  packagesIn: (project) =>
    project.filesNamed("package.json").flatMap((path) => (isInstalled(path) ? [] : packageAt(project, path))),
};

/** The siblings' packages that code in a folder may get for a name that its `package.json` declares. */
export function siblingPackages(project: Project, folder: RepoPath, name: string): readonly LocalPackage[] {
  const dependent = packagesAround(project, folder).find(({ dependencies }) => dependencies.has(name));
  const written = dependent?.dependencies.get(name);
  return written === undefined ? [] : providersOf(project, NPM, folder, requestFor(name, written));
}

function packageAt(project: Project, path: RepoPath): LocalPackage {
  const [{ top }, folder] = [readJsonWithLines(project, path), folderOf(path)];
  const settings = (): Field[] =>
    project
      .filesNamed(PNPM_WORKSPACE)
      .filter((file) => path.startsWith(file.slice(0, -PNPM_WORKSPACE.length)))
      .map((file) => readYamlWithLines(project, file).top);
  return {
    folder,
    name: top.at("name").text,
    version: top.at("version").text,
    isPrivate: top.at("private").value === true,
    needs: DEPENDENCY_SCOPES.flatMap(([field, scope]) =>
      top
        .at(field)
        .entries()
        .map(([name, { text = "", evidence }]) => ({
          ...requestFor(name, (text.startsWith("catalog:") && rangeInCatalog(settings(), name, text)) || text),
          folder: localPackage(project, folder, name)?.folder,
          scope,
          evidence,
        })),
    ),
  };
}

/** `npm:real@1` gives a package another name. A path or `workspace:` asks for no published one. */
function requestFor(name: string, written: string): Request {
  if (written.startsWith("workspace:") || (LINKED_FOLDER.test(written) && !/\.(tgz|tar\.gz)$/.test(written))) return {};
  const [, real = name, version = written] = /^npm:(@?[^@]+)@?(.*)$/.exec(written) ?? [];
  return { name: real, version };
}
