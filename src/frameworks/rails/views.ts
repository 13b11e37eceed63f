/** What a view can see: the application's helpers, and its controller's helper methods and instance variables. */
import { appendTo, unique } from "../../base/collections.ts";
import { folderOf, isWithin, pathFrom, pathIn, type RepoPath } from "../../base/paths.ts";
import { HELPERS, VIEW_STYLE } from "../../languages/erb/view.ts";
import { implied } from "../../languages/implied.ts";
import type { ImpliedValue, SourceProject } from "../../languages/language.ts";
import { yielderOf } from "../../languages/ruby/yielders.ts";
import {
  type Expression,
  first,
  global,
  instance,
  intersection,
  type ModuleRequest,
  member,
  record,
  signature,
  UNKNOWN,
} from "../../syntax/facts/expressions.ts";
import { applicationAround } from "./application.ts";
import { BUILT_IN_HELPERS } from "./view-helpers.ts";

/** The specifier is no path, but a method that the file's class lends to views. */
export const HELPER_METHOD_STYLE = "helper method";

/** The linker drops a type of 200 parts. */
const MAX_HELPERS = 180;

/** The `f` of `form_with do |f|`. */
const FORM_BLOCKS = ["form_with", "form_for", "fields_for"].map((helper) => ({
  name: yielderOf(helper),
  value: signature({ parameters: [], type: global("ActionView.Helpers.FormBuilder") }),
}));

export function givenToView(request: ModuleRequest, from: RepoPath, project: SourceProject): ImpliedValue | undefined {
  const root = request.style === VIEW_STYLE ? applicationAround(project, from) : undefined;
  if (root === undefined) return undefined;
  const app = pathIn(root, "app");
  if (!isWithin(from, app)) return undefined;
  // The template of a view component lies beside its class, and runs as one of its methods.
  const component = from.replace(/\.[^/]*$/, ".rb") as RepoPath;
  if (isWithin(from, pathIn(app, "components")))
    return implied(project.hasFile(component) ? instanceIn(project, app, component) : UNKNOWN);

  const renderer = rendererOf(project, app, from);
  const controller = renderer ? instanceIn(project, app, renderer) : UNKNOWN;
  if (request.specifier !== HELPERS) return implied(controller);
  const lent = [...project.cached(helperMethodsIn, app)].map(([name, [lender, ...rivals]]) => {
    const owners = [controller, lender && rivals.length === 0 ? instanceIn(project, app, lender) : UNKNOWN];
    return { name, value: first(...owners.map((owner) => member(owner, name, "function"))) };
  });
  const framework = instance(global("ActionView.Helpers"));
  const builtIn = BUILT_IN_HELPERS.split(/\s+/).map((name) => ({ name, value: member(framework, name, "function") }));
  return implied(intersection([record(lent), ...project.cached(helpersIn, app), record([...builtIn, ...FORM_BLOCKS])]));
}

/** The controller or mailer that the view's folder is named after, or a layout itself. */
function rendererOf(project: SourceProject, app: RepoPath, view: RepoPath): RepoPath | undefined {
  const views = pathIn(app, "views");
  const folder = pathFrom(views, folderOf(view));
  const name = /^layouts(?:\/|$)/.test(folder) ? pathFrom(pathIn(views, "layouts"), view).replace(/\..*/, "") : folder;
  return [`controllers/${name}_controller.rb`, `mailers/${name}.rb`, "controllers/application_controller.rb"]
    .map((path) => pathIn(app, path))
    .find((path) => project.hasFile(path));
}

/** Every view has all of them. They are included in alphabetical order, so the last is searched first. */
function helpersIn(project: SourceProject, app: RepoPath): Expression[] {
  const files = rubyFilesIn(project, pathIn(app, "helpers")).filter((path) => path.endsWith("_helper.rb"));
  return files
    .slice(0, MAX_HELPERS)
    .reverse()
    .map((path) => instanceIn(project, app, path));
}

/** By the name of each method, the files that lend it. */
function helperMethodsIn(project: SourceProject, app: RepoPath): Map<string, RepoPath[]> {
  const lenders = new Map<string, RepoPath[]>();
  for (const path of ["controllers", "mailers"].flatMap((folder) => rubyFilesIn(project, pathIn(app, folder)))) {
    const requests = project.modulesNamedBy(path).filter(({ style }) => style === HELPER_METHOD_STYLE);
    for (const name of unique(requests.map(({ specifier }) => specifier))) appendTo(lenders, name, path);
  }
  return lenders;
}

function rubyFilesIn(project: SourceProject, folder: RepoPath): RepoPath[] {
  return project.filesWithExtension(".rb").filter((path) => isWithin(path, folder));
}

/** The autoloader demands that a file define the constant that its path spells. */
function instanceIn(project: SourceProject, app: RepoPath, file: RepoPath): Expression {
  const acronyms = project.cached(acronymsOf, folderOf(app));
  const spell = (word: string): string => acronyms.get(word) ?? word.charAt(0).toUpperCase() + word.slice(1);
  const segments = pathFrom(app, file)
    .replace(/^[^/]+\/(?:concerns\/)?|\.rb$/g, "")
    .split("/");
  return instance(global(segments.map((segment) => segment.split("_").map(spell).join("")).join(".")));
}

function acronymsOf(project: SourceProject, root: RepoPath): Map<string, string> {
  const text = project.text(pathIn(root, "config/initializers/inflections.rb")) ?? "";
  const matches = [...text.matchAll(/^[ \t]*\w+\.acronym[ (]+["'](\w+)/gm)];
  return new Map(matches.map(([, acronym = ""]) => [acronym.toLowerCase(), acronym]));
}
