/** Next.js: routes by the places of files, in the App Router and the Pages Router. */
import { foldersAbove, pathIn, type RepoPath, relativePath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";
import { defaultExportOf } from "../wiring/node.ts";
import { matchesPattern } from "../wiring/path-patterns.ts";
import type { RouteSpec, Rules, Run } from "../wiring/rules.ts";
import { ABSENT, type Value } from "../wiring/value.ts";
import { CONFIGS } from "./configs.ts";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
const ROUTE_FILE = /^(src\/)?(app|pages)\/(.+)$/;
const MIDDLEWARE = ["proxy.ts", "proxy.js", "middleware.ts", "middleware.js"];
const MAX_WRAPPERS = 8;

export const rules: Rules = {
  onFile(run) {
    if (!/(?:^|\/)(?:app|pages)\//.test(run.path)) return;
    const root = foldersAbove(run.path).find((folder) => run.project.cached(isApplication, folder));
    const [, source = "", router, file] = (root !== undefined && ROUTE_FILE.exec(relativePath(root, run.path))) || [];
    if (root === undefined || !file) return;
    const config = configIn(moduleIn(run, root, CONFIGS), run, MAX_WRAPPERS);
    const extensions = config.field("pageExtensions").texts();
    const extension = (extensions.length > 0 ? extensions : ["tsx", "ts", "jsx", "js"]).find((each) =>
      file.endsWith(`.${each}`),
    );
    const names = extension ? file.slice(0, -extension.length - 1).split("/") : [];
    const found = router === "app" ? inAppRouter(names) : inPagesRouter(names);
    if (!found) return;

    const path = `/${found.segments.map(patternOf).join("/")}`.replace("/{/", "{/");
    const guards = middlewareFor(
      run,
      moduleIn(
        run,
        root,
        MIDDLEWARE.map((name) => source + name),
      ),
      path,
    );
    const app = run.shared("next");
    run.serve(app);
    for (const [name, methods] of found.exports) {
      const exported = exportNamed(run, name);
      if (exported) run.route(app, { methods, path: config.field("basePath").text + path, guards, ...exported });
    }
  },
};

interface RouteFile {
  readonly segments: readonly string[];
  /** The name of each export that may answer, with its method. */
  readonly exports: readonly (readonly [string, string])[];
}

function inAppRouter(names: readonly string[]): RouteFile | undefined {
  const [folders, name] = [names.slice(0, -1), names.at(-1)];
  // A private folder has no routes, and an intercepting one shows another's.
  if ((name !== "route" && name !== "page") || folders.some((folder) => /^_|^\(\.+\)/.test(folder))) return undefined;
  return {
    segments: folders.filter((folder) => !/^\(.*\)$|^@/.test(folder)).map((folder) => folder.replace(/^%5F/i, "_")),
    exports: name === "page" ? [["default", "GET"]] : METHODS.map((method) => [method, method]),
  };
}

function inPagesRouter(names: readonly string[]): RouteFile | undefined {
  if (/^(?:|_app|_document|_error|404|500)$|\.d$/.test(names.join("/"))) return undefined;
  return {
    segments: names.at(-1) === "index" ? names.slice(0, -1) : names,
    exports: [["default", names[0] === "api" ? "ANY" : "GET"]],
  };
}

function patternOf(segment: string): string {
  return segment
    .replace(/^\[\[\.\.\.(.+)\]\]$/, "{/*$1}")
    .replace(/^\[\.\.\.(.+)\]$/, "{*$1}")
    .replace(/^\[(.+)\]$/, "{$1}");
}

function exportNamed(run: Run, name: string): Pick<RouteSpec, "handler" | "site"> | undefined {
  const module = run.moduleAt(run.path);
  const handler = name === "default" ? defaultExportOf(run, module) : run.member(module, name);
  const declarations = run.declarationsIn(run.path).filter(({ parent }) => parent?.kind === "file");
  const own = declarations.find((each) => each.name === name);
  const isAlias = run.place.aliases?.some((alias) => alias.name === name && alias.reach !== "inside");
  if (!isAlias && (own ? own.fileLocal : handler.shape.kind !== "function")) return undefined;
  const declared = own ?? declarations.find((each) => each === handler.declaration);
  return { handler, site: declared ? run.siteOf(declared) : { path: run.path, line: 1, endLine: 1 } };
}

function middlewareFor(run: Run, module: Value, path: string): Value[] {
  if (!module.isGiven) return [];
  const { isCollection } = run.member(module, "config");
  const matchers = isCollection ? run.member(module, "config").field("matcher").items() : [];
  const patterns = matchers.flatMap((each) => (each.isCollection ? each.field("source") : each).texts());
  if (patterns.length > 0 && !patterns.some((pattern) => matchesPattern(pattern, path))) return [];
  const exported = ["proxy", "middleware", "default"].map((name) => run.member(module, name));
  return exported.filter(({ shape }) => shape.kind !== "unknown").slice(0, 1);
}

/** It may be given by a function, and wrapped by plug-ins. */
function configIn(value: Value, run: Run, depth: number): Value {
  if (value.isCollection || depth === 0) return value;
  const inner =
    value.shape.kind === "function" ? run.invoke(value) : (value.object?.origin?.arg(0) ?? defaultExportOf(run, value));
  return configIn(inner, run, depth - 1);
}

function moduleIn(run: Run, root: RepoPath, names: readonly string[]): Value {
  const file = names.map((name) => pathIn(root, name)).find((each) => run.project.hasFile(each));
  return file ? run.moduleAt(file) : ABSENT;
}

function isApplication(project: Project, folder: RepoPath): boolean {
  return (
    CONFIGS.some((name) => project.hasFile(pathIn(folder, name))) ||
    /"next"\s*:/.test(project.text(pathIn(folder, "package.json")) ?? "")
  );
}
