/** Decides which profiles a plain `mvn` activates on Linux with a current JDK. */
import { folderOf, joinPath, pathIn, type RepoPath } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import { type Element, select, textAt } from "../../manifests/xml.ts";

/** What `.mvn/maven.config` adds to every command line. */
export interface Options {
  readonly properties: ReadonlyMap<string, string>;
  /** Ids, with `!` before those that are turned off. */
  readonly profiles: ReadonlySet<string>;
}

const SETS_DEPENDENCIES = /^(dependencies|dependencyManagement|properties|build)$/;

const LINUX = new Map([
  ["family", ["unix", "linux"]],
  ["name", ["linux"]],
  ["arch", ["amd64"]],
]);

export function readOptions(project: Project, folder: RepoPath): Options {
  const text = (project.text(pathIn(folder, ".mvn/maven.config")) ?? "").replace(/^#.*/gm, "");
  const definitions = [...text.matchAll(/(?<!\S)(?:-D|--define[\s=])\s*([^\s=]+)(?:=(\S*))?/g)];
  const profiles = [...text.matchAll(/(?<!\S)(?:-P|--activate-profiles[\s=])\s*(\S+)/g)];
  return {
    properties: new Map(definitions.map(([, name = "", value = "true"]) => [name, value])),
    profiles: new Set(profiles.flatMap(([, ids = ""]) => ids.split(","))),
  };
}

export function activeProfiles(project: Project, pom: Element, options: Options): readonly Element[] {
  const holds = (condition: Element): boolean => {
    switch (condition.name) {
      case "property":
        return propertyHolds(condition, options);
      case "jdk":
        return /^!|,\s*[)\]]$/.test(condition.text);
      case "os":
        return condition.children.every(({ name, text }) => fits(text.toLowerCase(), LINUX.get(name) ?? []));
      case "file":
        return condition.children.some(({ name, text }) => exists(project, pom, text) === (name === "exists"));
      default:
        return false;
    }
  };
  const profiles = select(pom, "profiles", "profile").filter((each) => !options.profiles.has(`!${textAt(each, "id")}`));
  const activated = profiles.filter((profile) => {
    const conditions = select(profile, "activation")
      .flatMap(({ children }) => children)
      .filter(({ name }) => name !== "activeByDefault");
    return options.profiles.has(textAt(profile, "id") ?? "") || (conditions.length > 0 && conditions.every(holds));
  });
  if (activated.length > 0) return activated;
  return profiles.filter((profile) => textAt(profile, "activation", "activeByDefault") === "true");
}

/** Those that a POM's layers define but do not hold, and that could change what it depends on. */
export function inactiveProfiles(layers: readonly Element[]): Element[] {
  return select(layers, "profiles", "profile").filter(
    (profile) => !layers.includes(profile) && profile.children.some(({ name }) => SETS_DEPENDENCIES.test(name)),
  );
}

function propertyHolds(condition: Element, { properties }: Options): boolean {
  const name = textAt(condition, "name") ?? "";
  const expected = textAt(condition, "value");
  if (!expected) return fits(name, [...properties.keys()]);
  return fits(expected, [properties.get(name)]);
}

/** A leading `!` turns the test round. */
function fits(expected: string, actual: readonly (string | undefined)[]): boolean {
  return expected.startsWith("!") ? !actual.includes(expected.slice(1)) : actual.includes(expected);
}

/** Undefined for a path that is not known to be in the repository. */
function exists(project: Project, pom: Element, written: string): boolean | undefined {
  const path = joinPath(folderOf(pom.evidence.path), written.replace(/^\$\{(project\.)?basedir\}/, "."));
  return path === undefined || path.includes("${") ? undefined : project.hasFile(path) || project.hasFolder(path);
}
