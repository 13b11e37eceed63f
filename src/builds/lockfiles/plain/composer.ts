/** `composer.lock` and `composer.json`. Names are in lower case, as Packagist has them. */
import { folderOf, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { COMPOSER_JSON, composerManifest } from "../../systems/composer/manifest.ts";
import { doubted, fetchedFrom, locked } from "../draft.ts";
import { PLAIN } from "../files.ts";
import { notALockfile, openJson, UnreadableError } from "../formats.ts";
import { COMPOSER as ORDER } from "../version-orders.ts";
import { type Declarations, inFolder, type Locked, type PlainFormat } from "./format.ts";

const BRANCH = /^dev-|-dev$/;

export const COMPOSER: PlainFormat = {
  ecosystem: "Packagist",
  order: ORDER,
  lockfile: "composer.lock",
  ...PLAIN.composer,
  readLock,
  readManifest,
};

function readLock(project: Project, path: RepoPath): Locked[] {
  const lock = openJson(project, path);
  if (!Array.isArray(lock.at("packages").value)) throw notALockfile();
  const { top } = composerManifest(project, pathIn(folderOf(path), COMPOSER_JSON));
  const repositories = [...top.at("repositories").items(), ...top.at("repositories").values()];
  const forks = new Set(
    repositories
      .flatMap((each) => (each.at("type").text === "composer" ? [] : (each.at("url").text ?? [])))
      .map(repositoryOf),
  );
  const namesAt = (entry: Field, ...keys: string[]): string[] =>
    keys.flatMap((key) => entry.at(key).entries()).map(([name]) => name.toLowerCase());
  const read = (list: string, scope: Locked["scope"]): Locked[] =>
    lock
      .at(list)
      .items()
      .flatMap((entry) => {
        // Composer 1 wrote null for an empty list.
        if (entry.value === null) return [];
        const { text: name, evidence } = entry.at("name");
        if (!name) throw new UnreadableError("a package has no name", evidence.line);
        const namespaces = namesAt(entry.at("autoload"), "psr-4", "psr-0").map((prefix) =>
          prefix.replace(/\\$/, "").replaceAll("\\", "."),
        );
        return {
          name: name.toLowerCase(),
          ...originOf(entry, forks),
          evidence,
          scope,
          needs: namesAt(entry, "require"),
          standsFor: namesAt(entry, "replace", "provide"),
          namespaces: namespaces.some(Boolean) ? namespaces.filter(Boolean) : undefined,
        };
      });
  return [...read("packages", "runtime"), ...read("packages-dev", "test")];
}

function originOf(entry: Field, forks: ReadonlySet<string>): Pick<Locked, "version" | "doubt" | "home"> {
  const [version, url] = [entry.at("version").text, entry.at("source", "url").text];
  if (entry.at("dist", "type").text === "path") return inFolder(entry.folder, entry.at("dist", "url").text);
  if (url && forks.has(repositoryOf(url))) return fetchedFrom("git");
  return version && BRANCH.test(version) ? doubted(`${version} is a branch, not a release`) : locked(version);
}

/** The lockfile may spell an address otherwise than the manifest. */
function repositoryOf(url: string): string {
  return url
    .toLowerCase()
    .replace(/(\.git)?\/?$/, "")
    .split(/[/:]/)
    .slice(-2)
    .join("/");
}

function readManifest(project: Project, path: RepoPath): Declarations {
  openJson(project, path);
  const { name, requirements, standsFor } = composerManifest(project, path);
  const declared = requirements
    .filter((each) => !standsFor.includes(each.name))
    // `1.2.0 as 1.1.0` installs the first, and `@beta` only lets less stable versions in.
    .map(({ constraint, ...need }) => ({ ...need, range: constraint?.replace(/ as .*|@\w+/g, "") }));
  return { name, declared };
}
