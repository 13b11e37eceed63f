/** A Gradle project, as its scripts leave it. */

import { baseName, folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import { fileValue, pathOf, type Step, type Table, table, textOf, type Value } from "./values.ts";

/** A statement that configures something: the steps from the project to it. */
export interface Setting {
  readonly steps: readonly Step[];
  readonly script: RepoPath;
  readonly doubt?: Evidence;
}

export class GradleProject {
  readonly kind = "project";
  name: string;
  /** Undefined when the settings put it somewhere unknown, or outside the repository. */
  folder: RepoPath | undefined;
  /** The names that its script may have; none when the settings compute one. */
  scriptNames: readonly string[] = ["build.gradle", "build.gradle.kts"];
  script: RepoPath | undefined;
  readonly evidence: Evidence;
  readonly parent: GradleProject | undefined;
  readonly children: GradleProject[] = [];
  /** Those of `gradle.properties` and `ext`, and the version catalogs. */
  readonly properties: Table = table();
  readonly plugins = new Set<string>();
  readonly settings: Setting[] = [];

  constructor(name: string, folder: RepoPath | undefined, evidence: Evidence, parent?: GradleProject) {
    this.name = name;
    this.folder = folder;
    this.evidence = evidence;
    this.parent = parent;
    parent?.children.push(this);
  }

  get root(): GradleProject {
    return this.parent?.root ?? this;
  }

  /** Such as `:core:api`. That of the root is empty. */
  get path(): string {
    return this.parent ? `${this.parent.path}:${this.name}` : "";
  }

  /** Itself, then those below it, parents before their children. */
  get all(): GradleProject[] {
    return [this, ...this.children.flatMap(({ all }) => all)];
  }

  /** A path that does not start with a colon starts here. */
  find(path: string): GradleProject | undefined {
    return namesIn(path).reduce<GradleProject | undefined>(
      (project, name) => project?.children.find((child) => child.name === name),
      path.startsWith(":") ? this.root : this,
    );
  }

  include(path: string, evidence: Evidence): void {
    namesIn(path).reduce<GradleProject>((parent, name) => {
      const folder = parent.folder === undefined ? undefined : joinPath(parent.folder, name);
      return parent.children.find((child) => child.name === name) ?? new GradleProject(name, folder, evidence, parent);
    }, this.root);
  }

  fileAt(value: Value): RepoPath | undefined {
    return this.folder === undefined ? undefined : pathOf(value, this.folder);
  }

  /** Null when neither it nor a parent has the property. */
  property(name: string): Value {
    const { entries } = this.properties;
    if (entries.has(name)) return entries.get(name);
    return this.parent ? this.parent.property(name) : null;
  }

  /** What a script reads as `project.NAME`; null when that is nothing known. */
  get(name: string): Value {
    switch (name) {
      case "project":
      case "settings":
      case "this":
        return this;
      case "rootProject":
        return this.root;
      case "parent":
        return this.parent ?? null;
      case "name":
        return this.name || undefined;
      case "path":
        return this.path || ":";
      case "projectDir":
      case "projectDirectory":
        return fileValue(this.folder);
      case "rootDir":
      case "settingsDir":
        return fileValue(this.root.folder);
      case "children":
        return [...this.children];
      case "subprojects":
        return this.all.slice(1);
      case "allprojects":
        return this.all;
      case "ext":
      case "extra":
        return this.properties;
      case "projects":
        return this.property(name) ?? this.root.accessors();
      default:
        return this.property(name);
    }
  }

  set(name: string, value: Value): void {
    if (name === "name") this.name = textOf(value) ?? this.name;
    else if (name === "projectDir") this.folder = this.root.fileAt(value);
    else if (name === "buildFileName") this.scriptNames = [textOf(value) ?? []].flat();
    else this.properties.entries.set(name, value);
  }

  /** Type-safe accessors: `:core:http-client` is `projects.core.httpClient`. */
  private accessors(): Table {
    const camelCase = (name: string): string => name.replace(/[-_]+(.)/g, (_, letter: string) => letter.toUpperCase());
    const below = this.children.map((child) => [camelCase(child.name), child.accessors()] as const);
    const itself = this.parent ? [] : [[camelCase(this.name), this] as const];
    return { ...table([...itself, ...below]), own: this };
  }
}

/** A property of a file, such as `name`. */
export function partOfFile(path: RepoPath, part: string): Value {
  if (part === "name") return baseName(path);
  if (part === "parentFile" || part === "parent") return path === "" ? undefined : fileValue(folderOf(path));
  return ["path", "absolutePath", "asFile", "absoluteFile"].includes(part) ? fileValue(path) : undefined;
}

/** Deeper paths than any build has are cut, since projects are walked by recursion. */
function namesIn(path: string): string[] {
  return path.split(":").filter(Boolean).slice(0, 100);
}
