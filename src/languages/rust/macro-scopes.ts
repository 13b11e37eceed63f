/** Finds the module that defines a `macro_rules!` macro. These are scoped by the order of the text, not by paths. */
import { appendTo } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { LocalModule, SourceProject } from "../language.ts";
import { type ModulePlace, moduleTree } from "./crates.ts";
import { decodeModulePath } from "./module-paths.ts";
import { MODULE_STYLES } from "./paths.ts";

interface Definition {
  readonly module: LocalModule;
  readonly isExported: boolean;
  /** The outermost file whose submodules all see it. */
  readonly scope: RepoPath | undefined;
}

/** The definition in the nearest scope around a file. */
export function macroInScope(project: SourceProject, from: ModulePlace, name: string): LocalModule | undefined {
  const definitions = project.cached(readDefinitions, from.root).get(name) ?? [];
  for (let place: ModulePlace | undefined = from; place; place = place.parent?.place) {
    const { file } = place;
    const definition = definitions.find(({ scope }) => scope === file);
    if (definition) return definition.module;
  }
  return definitions.find(({ isExported }) => isExported)?.module;
}

/** Another macro may add the `#[macro_export]`, so a sole definition needs none. */
export function exportedMacro(project: SourceProject, root: RepoPath, name: string): LocalModule | undefined {
  const definitions = project.cached(readDefinitions, root).get(name) ?? [];
  return definitions.find(({ isExported }) => isExported || definitions.length === 1)?.module;
}

function readDefinitions(project: SourceProject, root: RepoPath): ReadonlyMap<string, readonly Definition[]> {
  const definitions = new Map<string, Definition[]>();
  for (const place of moduleTree(project, root).values()) {
    for (const { specifier, style } of project.modulesNamedBy(place.file)) {
      const steps = style === MODULE_STYLES.macroDefinition ? decodeModulePath(specifier) : [];
      const macro = steps.pop();
      if (!macro) continue;
      appendTo(definitions, macro.name, {
        module: { kind: "file", path: place.file, inside: steps.map(({ name }) => name) },
        isExported: macro.sharesMacros === true,
        scope: steps.every(({ sharesMacros }) => sharesMacros) ? widestScope(place) : undefined,
      });
    }
  }
  return definitions;
}

function widestScope({ file, parent }: ModulePlace): RepoPath {
  return parent?.seesMacros ? widestScope(parent.place) : file;
}
