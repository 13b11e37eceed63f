/** What `package.json` and `deno.json` declare. */
import { joinPath, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import { readJson, readJsonWithLines } from "../../manifests/json.ts";
import { stringAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";
import { readYamlWithLines } from "../../manifests/yaml.ts";
import { rangeInCatalog } from "../../systems/npm/dependencies.ts";
import { LINKED_FOLDER, localPackage, PNPM_WORKSPACE } from "../../systems/npm/workspaces.ts";
import type { Need } from "../resolution.ts";
import { isFolderSource } from "./lock.ts";
import { admits } from "./ranges.ts";

export interface Declaration extends Omit<Need, "to"> {
  readonly range: string;
  readonly field: (typeof FIELDS)[number][0] | "imports";
}

export const DENO_CONFIGS = ["deno.json", "deno.jsonc"] as const;

const FIELDS = [
  ["dependencies", "runtime"],
  ["optionalDependencies", "runtime"],
  ["peerDependencies", "runtime"],
  ["devDependencies", "test"],
] as const;

export function openManifest(project: Project, path: RepoPath): Field {
  return readJsonWithLines(project, path).top;
}

/** The files of an install's top folder that hold catalogs and overrides. */
export function settingsIn(project: Project, folder: RepoPath): Field[] {
  return ["package.json", PNPM_WORKSPACE, ".yarnrc.yml"].flatMap((name) => {
    const [path, read] = [pathIn(folder, name), name === "package.json" ? readJsonWithLines : readYamlWithLines];
    return project.text(path) ? read(project, path).top : [];
  });
}

export function declarationsIn(folder: RepoPath, manifest: Field, settings: readonly Field[]): Declaration[] {
  return FIELDS.flatMap(([field, scope]) =>
    manifest
      .at(field)
      .entries()
      .map(([name, { text = "", evidence }]) => {
        return { folder, name, range: rangeInCatalog(settings, name, text) ?? text, scope, evidence, field };
      }),
  );
}

/** The entries of a Deno import map that lead outside the repository. The map may be in a file of its own. */
export function importsIn(project: Project, config: Field): Declaration[] {
  const written = config.at("importMap").text;
  const path = written && joinPath(config.folder, written);
  const map = path ? openManifest(project, path) : config;
  return [map.at("imports"), ...map.at("scopes").values()]
    .flatMap((table) => table.entries())
    .flatMap(([alias, { text = "", evidence }]): Declaration | [] => {
      if (!/^(npm|jsr|https?):/.test(text)) return [];
      // A path within the package may follow its version.
      const range = text.replace(/^npm:\/?((?:@[^/]+\/)?[^/]+).*/, "npm:$1");
      return {
        folder: config.folder,
        name: alias.replace(/\/$/, ""),
        range,
        scope: "runtime",
        evidence,
        field: "imports",
      };
    });
}

/** A member of another version than the one asked for does not stand in for the published package. */
export function isLocal(project: Project, { folder, name, range }: Declaration): boolean {
  if (isFolderSource(range)) return true;
  const member = localPackage(project, folder, name);
  const path = member && joinPath(member.folder, "package.json");
  const version = path && stringAt(readJson(project, path).data, "version");
  return member !== undefined && (!version || admits(range, version));
}

export function leavesRepository({ folder, range }: Declaration): boolean {
  const location = LINKED_FOLDER.exec(range)?.[1];
  return location !== undefined && joinPath(folder, location) === undefined;
}

export function needOf({ range: _range, field: _field, ...need }: Declaration): Omit<Need, "to"> {
  return need;
}
