/** What `buildSrc` and included builds offer to scripts: convention plugins, and Kotlin objects full of constants. */
import { baseName, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { FileFinder } from "../../map/file-finder.ts";
import type { Build } from "./build.ts";
import { textOf } from "./values.ts";

export interface BuildLogic {
  /** Precompiled script plugins, by id. */
  readonly scripts: ReadonlyMap<string, RepoPath>;
  /** The ids of plugins that are classes. */
  readonly classes: ReadonlySet<string>;
  readonly constants: readonly RepoPath[];
}

export function buildLogicOf(builds: readonly Build[], filesBelow: FileFinder): BuildLogic {
  const logic = { scripts: new Map<string, RepoPath>(), classes: new Set<string>(), constants: [] as RepoPath[] };
  for (const build of builds.filter(isBuildLogic)) {
    for (const { folder, settings } of build.root.all) {
      const sources = folder === undefined ? undefined : joinPath(folder, "src/main");
      for (const path of filesBelow(sources ? [sources] : [])) {
        const text = build.files.text(path) ?? "";
        const name = /^(.+)\.gradle(\.kts)?$/.exec(baseName(path))?.[1];
        const packageName = /^package +([\w.]+)/m.exec(text)?.[1];
        if (name) logic.scripts.set(packageName ? `${packageName}.${name}` : name, path);
        else if (path.endsWith(".kt") && /^(\w+ )?(object|const val) /m.test(text)) logic.constants.push(path);
      }
      for (const { steps } of settings) {
        const id =
          steps[0]?.name === "gradlePlugin" && steps.at(-1)?.name === "id" && textOf(steps.at(-1)?.args[0]?.value);
        if (id) logic.classes.add(id);
      }
    }
  }
  return logic;
}

export function isBuildLogic({ folder, root }: Build): boolean {
  const makesPlugins = (plugin: string): boolean => /(^|\.)kotlin-dsl$|^(java|groovy)-gradle-plugin$/.test(plugin);
  return baseName(folder) === "buildSrc" || root.all.some(({ plugins }) => [...plugins].some(makesPlugins));
}
