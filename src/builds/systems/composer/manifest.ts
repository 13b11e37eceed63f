/** Reads `composer.json`. */
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import type { Diagnostic, Evidence } from "../../../graph/model.ts";
import type { Field } from "../../manifests/field.ts";
import { readJsonWithLines } from "../../manifests/json.ts";
import type { Project } from "../../manifests/project.ts";

export const COMPOSER_JSON = "composer.json";

export interface ComposerManifest {
  readonly path: RepoPath;
  readonly folder: RepoPath;
  /** In lower case, as Composer compares names. An application may have none. */
  readonly name: string | undefined;
  /** Those of `require`, then those of `require-dev`, without PHP itself and its extensions. */
  readonly requirements: readonly Requirement[];
  /** The packages that it stands in for, by `replace` or `provide`, which are then not installed. */
  readonly standsFor: readonly string[];
  /** The `url` of each repository of type `path`: a folder or a glob, from `folder`. */
  readonly pathRepositories: readonly Field[];
  /** Those of them that are copied into `vendor`, and not linked. */
  readonly copiedRepositories: readonly Field[];
  readonly top: Field;
  readonly diagnostics: readonly Diagnostic[];
}

export interface Requirement {
  /** In lower case. */
  readonly name: string;
  /** As written, such as `^1.2 || ^2.0`. */
  readonly constraint: string | undefined;
  readonly scope: "runtime" | "test";
  readonly evidence: Evidence;
}

export function composerManifest(project: Project, path: RepoPath): ComposerManifest {
  return project.cached(readManifest, path);
}

/** Every package has a vendor. A name without one is part of the platform, as `php` and `ext-json` are. */
export function isPlatformPackage(name: string): boolean {
  return !name.includes("/");
}

function readManifest(project: Project, path: RepoPath): ComposerManifest {
  const { top, diagnostics } = readJsonWithLines(project, path);
  const repositories = top.at("repositories");
  // They are a list, or a table by name.
  const local = [...repositories.items(), ...repositories.values()].filter((each) => each.at("type").text === "path");
  return {
    path,
    folder: folderOf(path),
    name: top.at("name").text?.toLowerCase() || undefined,
    requirements: [...requirementsIn(top.at("require"), "runtime"), ...requirementsIn(top.at("require-dev"), "test")],
    standsFor: ["replace", "provide"].flatMap((key) => top.at(key).entries()).map(([name]) => name.toLowerCase()),
    pathRepositories: local.map((repository) => repository.at("url")),
    copiedRepositories: local
      .filter((repository) => repository.at("options", "symlink").value === false)
      .map((repository) => repository.at("url")),
    top,
    diagnostics,
  };
}

function requirementsIn(table: Field, scope: Requirement["scope"]): Requirement[] {
  return table
    .entries()
    .filter(([name]) => !isPlatformPackage(name))
    .map(([name, { text, evidence }]) => ({ name: name.toLowerCase(), constraint: text, scope, evidence }));
}
