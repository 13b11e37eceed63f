/** The POMs that one run of Maven loads: the modules below a top POM, their parents, and the BOMs they import. */

import { folderOf, isWithin, joinPath, nearest, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import { type Element, select, textAt } from "../../manifests/xml.ts";
import { isFixture, type Manifests } from "../jvm/files.ts";
import { type Layers, Model } from "./model.ts";
import { isElement, pomAt } from "./pom.ts";
import { activeProfiles, type Options, readOptions } from "./profiles.ts";

export interface Member {
  readonly model: Model;
  readonly modules: readonly { readonly model: Model; readonly evidence: Evidence }[];
}

export class Reactor {
  readonly top: RepoPath;
  /** By the path of the POM, the top one first. */
  readonly members = new Map<RepoPath, Member>();
  /** The POMs that are named as modules, broken ones too. */
  readonly named = new Set<RepoPath>();
  /** Modules that only an inactive profile adds. */
  readonly dormant = new Map<RepoPath, Evidence>();
  readonly problems: BuildProblem[] = [];
  private readonly project: Project;
  private readonly manifests: readonly RepoPath[];
  private readonly options: Options;
  private readonly models = new Map<RepoPath, Model | undefined>();

  constructor(project: Project, manifests: readonly RepoPath[], top: RepoPath) {
    this.project = project;
    this.manifests = manifests;
    this.top = top;
    this.options = readOptions(project, folderOf(top));
    this.add(top, []);
    for (const path of this.named) this.dormant.delete(path);
  }

  /** The repository's own POM of these coordinates. One of another version is a release, which lies elsewhere. */
  find(coordinates: string, version: string | undefined, from: RepoPath): Model | undefined {
    const artifactId = coordinates.split(":")[1];
    const candidates = this.manifests.flatMap((path) => {
      const pom = pomAt(this.project, path);
      const model = isElement(pom) && textAt(pom, "artifactId") === artifactId ? this.modelAt(path) : undefined;
      return model?.coordinates === coordinates && accepts(version, model.version) ? model : [];
    });
    return nearest(from, candidates, ({ evidence }) => evidence.path)[0];
  }

  private add(path: RepoPath, above: readonly RepoPath[]): Model | undefined {
    const model = this.modelAt(path);
    if (!model || this.members.has(path)) return model;
    const modules: Member["modules"][number][] = [];
    this.members.set(path, { model, modules });
    for (const element of modulesIn(model.own.toReversed())) {
      const module = this.modulePath(model, element, [...above, path]);
      if (module === undefined) continue;
      this.named.add(module);
      const added = this.add(module, [...above, path]);
      if (added) modules.push({ model: added, evidence: element.evidence });
    }
    for (const { text, evidence } of modulesIn(select(model.pom, "profiles", "profile"))) {
      const module = this.pomIn(model.pathOf(text));
      if (module !== undefined) this.dormant.set(module, evidence);
    }
    return model;
  }

  private modulePath(model: Model, { text, evidence }: Element, above: readonly RepoPath[]): RepoPath | undefined {
    const place = model.pathOf(text);
    const path = this.pomIn(place);
    if (path !== undefined && !above.includes(path)) return path;
    let cause = path === undefined ? "has no pom.xml" : "contains the POM that names it";
    if (place === undefined) cause = model.expand(text) ? "lies outside the repository" : "has an unknown property";
    const suggestion = "Correct the path, or take the module out of the list.";
    this.problems.push({ ...evidence, category: "broken_dependency", message: `module ${text} ${cause}`, suggestion });
    return undefined;
  }

  private pomIn(place: RepoPath | undefined): RepoPath | undefined {
    if (place === undefined) return undefined;
    return [place, joinPath(place, "pom.xml")].find((path) => path !== undefined && this.project.hasFile(path));
  }

  private modelAt(path: RepoPath): Model | undefined {
    if (this.models.has(path)) return this.models.get(path);
    this.models.set(path, undefined);
    const pom = pomAt(this.project, path);
    if (!isElement(pom)) {
      this.problems.push({ path, ...pom, category: "malformed_manifest" });
      return undefined;
    }
    const own = [...activeProfiles(this.project, pom, this.options).toReversed(), pom];
    const model = new Model(pom, own, this.parentOf(pom)?.layers ?? [], this.options.properties);
    this.models.set(path, model);
    return model;
  }

  private parentOf(pom: Element): Model | undefined {
    const [parent] = select(pom, "parent");
    if (!parent) return undefined;
    const relativePath = textAt(parent, "relativePath")?.replaceAll("\\", "/") ?? "..";
    const path = relativePath ? this.pomIn(joinPath(folderOf(pom.evidence.path), relativePath)) : undefined;
    const artifactId = textAt(parent, "artifactId");
    const coordinates = `${textAt(parent, "groupId")}:${artifactId}`;
    const version = textAt(parent, "version");
    const beside = path === undefined ? undefined : pomAt(this.project, path);
    // Maven 4 lets the path alone name the parent.
    if (path && beside && isElement(beside) && [undefined, textAt(beside, "artifactId")].includes(artifactId)) {
      const model = this.modelAt(path);
      if (!model) {
        const message = `parent ${artifactId ?? path} inherits from this POM`;
        this.problems.push({ ...parent.evidence, category: "malformed_manifest", message });
      } else if (!artifactId || (model.coordinates === coordinates && accepts(version, model.version))) return model;
    }
    return this.find(coordinates, version, pom.evidence.path);
  }
}

/** Those whose top POM is no module of another, by default or by a profile. */
export function topReactors(context: Manifests): Reactor[] {
  const manifests = context.manifests.filter((path) => !isFixture(context, path));
  let reactors: Reactor[] = [];
  const claims = ({ named, dormant }: Reactor, path: RepoPath): boolean =>
    named.has(path) || [...dormant.keys()].some((module) => isWithin(path, folderOf(module)));
  for (const path of manifests.toSorted((left, right) => left.split("/").length - right.split("/").length)) {
    if (reactors.some((reactor) => claims(reactor, path))) continue;
    const reactor = new Reactor(context.project, context.manifests, path);
    reactors = [...reactors.filter(({ top }) => !reactor.named.has(top)), reactor];
  }
  return reactors;
}

/** Whether a declared version may mean the one that is built here. A range is taken to hold it. */
export function accepts(declared: string | undefined, built: string | undefined): boolean {
  return declared === undefined || built === undefined || declared === built || /^[[(]|\$\{/.test(declared);
}

function modulesIn(layers: Layers): readonly Element[] {
  return [...select(layers, "modules", "module"), ...select(layers, "subprojects", "subproject")];
}
