/** A POM together with what it inherits: Maven's effective model, as far as the repository holds its parts. */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how Maven writes a property

import { folderOf, joinPath, type RepoPath, ROOT } from "../../../base/paths.ts";
import type { Evidence } from "../../../graph/model.ts";
import { type Element, select, textAt } from "../../manifests/xml.ts";
import { pathArgument } from "../jvm/files.ts";

/** A POM's active profiles, the last first, and then the POM itself: the order in which their values count. */
export type Layers = readonly Element[];

/** Stands for the repository's root in the value of `${basedir}`. No XML text can hold it. */
const ROOT_MARK = "\0";
/** Properties that each name another twice would otherwise grow without bound. */
const MAX_VALUE_LENGTH = 1000;
const MAX_PROPERTY_DEPTH = 50;

const DEFAULTS = new Map([
  ["build.directory", "${basedir}/target"],
  ["build.finalName", "${project.artifactId}-${project.version}"],
  ["build.sourceDirectory", "${basedir}/src/main/java"],
  ["build.testSourceDirectory", "${basedir}/src/test/java"],
]);

export class Model {
  readonly pom: Element;
  readonly folder: RepoPath;
  readonly evidence: Evidence;
  readonly own: Layers;
  /** Its own layers, then those of each parent. */
  readonly layers: Layers;
  private readonly overrides: ReadonlyMap<string, string>;
  private readonly properties: ReadonlyMap<string, string>;
  private readonly values = new Map<string, string | undefined>();

  constructor(pom: Element, own: Layers, inherited: Layers, overrides: ReadonlyMap<string, string>) {
    this.pom = pom;
    this.folder = folderOf(pom.evidence.path);
    this.evidence = (select(pom, "artifactId")[0] ?? pom).evidence;
    this.own = own;
    this.layers = [...own, ...inherited];
    this.overrides = overrides;
    const weakestFirst = select(this.layers.toReversed(), "properties").flatMap(({ children }) => children);
    this.properties = new Map(weakestFirst.map(({ name, text }) => [name, text]));
  }

  /** As it is when one more profile is active, which may be its own or a parent's. */
  withProfile(profile: Element): Model {
    const owner = this.layers.findIndex(({ evidence }) => evidence.path === profile.evidence.path);
    return new Model(this.pom, this.layers.toSpliced(owner, 0, profile), [], this.overrides);
  }

  get artifactId(): string {
    return this.expand("${project.artifactId}") ?? textAt(this.pom, "artifactId") ?? "";
  }

  /** `groupId:artifactId`. */
  get coordinates(): string {
    return `${this.expand("${project.groupId}")}:${this.artifactId}`;
  }

  get version(): string | undefined {
    return this.expand("${project.version}");
  }

  get packaging(): string {
    return this.textAt(this.pom, "packaging") ?? "jar";
  }

  /** Undefined when the element is missing, or its text cannot be known. */
  textAt(element: Element, ...names: readonly string[]): string | undefined {
    return this.expand(textAt(element, ...names));
  }

  /** Undefined when the text holds an entity, or a property that is unknown or defined by itself. */
  expand(text: string | undefined, depth = 0): string | undefined {
    if (text === undefined || depth > MAX_PROPERTY_DEPTH || /&#?\w+;/.test(text)) return undefined;
    const parts = text.split(/\$\{([^{}]*)\}/).map((part, index) => (index % 2 ? this.valueOf(part, depth) : part));
    const expanded = parts.join("");
    return parts.includes(undefined) || expanded.length > MAX_VALUE_LENGTH ? undefined : expanded;
  }

  /** Undefined when the path cannot be known or leaves the repository. */
  pathOf(written: string): RepoPath | undefined {
    const path = this.expand(written)?.replaceAll("\\", "/");
    if (path === undefined || /^[a-z]:/i.test(path)) return undefined;
    return path.startsWith(ROOT_MARK) ? joinPath(ROOT, `.${path.slice(1)}`) : joinPath(this.folder, path);
  }

  /** A word of a command that runs in `folder`. */
  wordOf(written: string | undefined, folder: RepoPath): string | undefined {
    const word = this.expand(written);
    if (written === undefined || !word?.includes(ROOT_MARK)) return word;
    const path = word.startsWith(ROOT_MARK) ? this.pathOf(written) : undefined;
    return path === undefined ? undefined : pathArgument(folder, path);
  }

  /** The declarations of a plugin, the strongest first. Managed ones only configure it. */
  plugin(artifactId: string): { readonly declared: Layers; readonly all: Layers } {
    const at = (...names: string[]): Layers =>
      select(this.layers, "build", ...names, "plugin").filter((plugin) => textAt(plugin, "artifactId") === artifactId);
    const declared = at("plugins");
    return { declared, all: [...declared, ...at("pluginManagement", "plugins")] };
  }

  private valueOf(name: string, depth: number): string | undefined {
    if (!this.values.has(name)) {
      this.values.set(name, undefined);
      this.values.set(name, this.expand(this.written(name), depth + 1));
    }
    return this.values.get(name);
  }

  private written(name: string): string | undefined {
    const field = name.replace(/^(project|pom)\./, "");
    if (field === "basedir") return `${ROOT_MARK}/${this.folder}`;
    const property = this.overrides.get(name) ?? this.properties.get(name);
    return field === name ? (property ?? this.field(field)) : (this.field(field) ?? property);
  }

  private field(name: string): string | undefined {
    if (name === "groupId" || name === "version") return textAt(this.pom, name) ?? textAt(this.pom, "parent", name);
    return textAt(name.startsWith("build.") ? this.layers : this.pom, ...name.split(".")) ?? DEFAULTS.get(name);
  }
}
