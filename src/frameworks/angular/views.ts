/**
 * Joins a template to its component, and a component to the module that declares it. Neither names the other, so the
 * side that does leaves a module request, and the other side searches for that.
 *
 * A *view* is a hidden class with the component as an alias, and the directives and pipes in scope as wildcards.
 */
import { folderOf, foldersAbove, isWithin, joinPath, type RepoPath } from "../../base/paths.ts";
import { fileAt, implied } from "../../languages/implied.ts";
import type { ImpliedValue, SourceProject } from "../../languages/language.ts";
import { resolveModule } from "../../languages/typescript/resolve.ts";
import { type Expression, type ModuleRequest, member, UNKNOWN, union } from "../../syntax/facts/expressions.ts";

/** The specifier is a component's `templateUrl`. */
export const TEMPLATE_STYLE = "template";
/** The specifier is `scopeName` of a class that a module declares. */
export const DECLARES_STYLE = "declares";
/** Asks for the view of the template that makes the request. */
export const VIEW_STYLE = "view";
/** Asks for the scope of the module that declares a class. The specifier is as for `DECLARES_STYLE`. */
export const SCOPE_STYLE = "scope";

export const COMPONENT = "<component>";

export const viewName = (templateUrl: string): string => `<view ${templateUrl}>`;
export const scopeName = (className: string): string => `<scope of ${className}>`;
export const selectorName = (selector: string): string => `<selector ${selector}>`;
export const pipeName = (name: string): string => `<pipe ${name}>`;

/** How far above a template its component is sought. */
const MAX_FOLDERS = 3;

export function givenToView(request: ModuleRequest, from: RepoPath, project: SourceProject): ImpliedValue | undefined {
  if (request.style === VIEW_STYLE) return implied(union(viewsOf(from, project)));
  return request.style === SCOPE_STYLE ? implied(scopeOf(request.specifier, from, project)) : undefined;
}

function viewsOf(template: RepoPath, project: SourceProject): Expression[] {
  for (const folder of foldersAbove(template).slice(0, MAX_FOLDERS)) {
    const scripts = project.filesIn(folder).filter((path) => path.endsWith(".ts"));
    const views = scripts.flatMap((path) =>
      project
        .modulesNamedBy(path)
        .filter(({ style, specifier }) => style === TEMPLATE_STYLE && joinPath(folder, specifier) === template)
        .map(({ specifier }) => member(fileAt(path), viewName(specifier), "type")),
    );
    if (views.length > 0) return views;
  }
  return [];
}

function scopeOf(name: string, component: RepoPath, project: SourceProject): Expression {
  const declares = (path: RepoPath): boolean =>
    project.modulesNamedBy(path).some(({ style, specifier }) => style === DECLARES_STYLE && specifier === name);
  const imports = (path: RepoPath): boolean =>
    project.modulesNamedBy(path).some((request) => {
      const target = request.style ? undefined : resolveModule(request, path, project);
      if (target?.kind !== "file") return false;
      return (
        target.path === component || (target.path.endsWith("/index.ts") && isWithin(component, folderOf(target.path)))
      );
    });
  const [module, rival] = declares(component)
    ? [component]
    : project.cached(moduleFiles, "").filter(declares).filter(imports);
  return module && !rival ? member(fileAt(module), name, "type") : UNKNOWN;
}

function moduleFiles(project: SourceProject): RepoPath[] {
  return project.filesWithExtension(".ts").filter((path) => /module\.ts$/i.test(path));
}
