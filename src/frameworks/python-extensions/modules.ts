/** The Python modules that a repository's native code defines. Their names stand in macros, so they are read from the text. */
import { unique } from "../../base/collections.ts";
import { nearest, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../../builds/manifests/project.ts";

export type Binder = "pyo3" | "pybind11";

export interface Extensions {
  /** Submodules too, each by its last name. */
  readonly modules: readonly { readonly name: string; readonly path: RepoPath }[];
  /** All that may be offered to Python, and more. It only tells which calls are worth a look. */
  readonly names: ReadonlySet<string>;
}

const SPELLINGS = {
  pyo3: {
    extensions: [".rs"],
    sign: /\bpy(?:function|methods|class|module)\b/,
    module:
      /#\[(?:pyo3::)?pymodule\b(?:[^{;]{0,300}?\bname\s*=\s*"(?:[\w.]+\.)?(\w+)"|[^{;]{0,300}?\b(?:fn|mod)\s+(\w+))|PyModule::new\w*\([^"\n]{1,40}"(\w+)"/g,
    name: /\b(?:fn|struct|enum)\s+(\w+)|\bname\s*=\s*"(\w+)"/g,
  },
  pybind11: {
    extensions: [".cpp", ".cc", ".cxx", ".cu", ".h", ".hpp"],
    sign: /\.def(?:_static)?\(|PYBIND11_|NB_MODULE/,
    module: /\b(?:PYBIND11_MODULE|PYBIND11_PLUGIN|NB_MODULE)\(\s*(\w+)|\.def_submodule\(\s*"(\w+)"/g,
    name: /\.def(?:_static)?\(\s*"(\w+)"|\(\s*\w+,\s*"(\w+)"/g,
  },
} as const;

export function extensionsOf(project: Project, binder: Binder): Extensions {
  const { extensions, sign, module, name } = SPELLINGS[binder];
  const files = extensions
    .flatMap((extension) => project.filesWithExtension(extension))
    .map((path) => ({ path, text: project.text(path) ?? "" }))
    .filter(({ text }) => sign.test(text));
  const found = (text: string, pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].flatMap((match) => match.slice(1).find((group) => group) ?? []);
  return {
    modules: files.flatMap(({ path, text }) => found(text, module).map((each) => ({ name: each, path }))),
    names: new Set(files.flatMap(({ text }) => found(text, name))),
  };
}

/** What a file binds goes into the modules that it defines, or else into the nearest. */
export function modulesNear(project: Project, binder: Binder, from: RepoPath): string[] {
  const { modules } = project.cached(extensionsOf, binder);
  const own = modules.filter(({ path }) => path === from);
  return unique((own.length > 0 ? own : nearest(from, modules, ({ path }) => path)).map(({ name }) => name));
}

/** `name` is that of a function or a class, or `Class.method`. */
export function keysOf(binder: Binder, modules: readonly string[], name: string): string[] {
  return modules.map((module) => `${binder}:${module}.${name}`);
}
