/** The versions that POMs declare. Transitive ones lie in POMs outside the repository, so only a resolved tree has them. */

import { firstOfEach, groupBy } from "../../base/collections.ts";
import { folderOf, pathIn, type RepoPath } from "../../base/paths.ts";
import type { PackageUse } from "../../graph/build-map.ts";
import { type Element, select } from "../manifests/xml.ts";
import { inOneCheckout } from "../siblings/providers.ts";
import { type Dependency, dependencyReader } from "../systems/maven/dependencies.ts";
import { sortOut } from "../systems/maven/map.ts";
import type { Model } from "../systems/maven/model.ts";
import { inactiveProfiles } from "../systems/maven/profiles.ts";
import { type Member, Reactor, topReactors } from "../systems/maven/reactor.ts";
import { Draft, doubted, filesNamed, noteTransitiveGap, type Survey, unpinned, type Version } from "./draft.ts";
import { attempt, noteMalformed, openText, UnreadableError } from "./formats.ts";
import { readTree, TREE_FILE } from "./maven-tree.ts";
import type { Installed } from "./resolution.ts";
import { draftOf, type KeptTrees, keptTrees } from "./resolved/kept.ts";
import { mavenBuildOf, treeFiltersIn } from "./resolved/maven.ts";

/** The repository's own modules, by their coordinates. */
type Built = ReadonlyMap<string, readonly Member[]>;

type Pin = Pick<Installed, "name" | "evidence"> & { readonly version: string };

export async function surveyMaven(survey: Survey): Promise<void> {
  const manifests = filesNamed(survey, "pom.xml");
  const reactors = topReactors({ ...survey, manifests });
  const namedBy = ({ top, named, members }: Reactor): RepoPath[] => [top, ...named, ...members.keys()];
  const seen = new Set(reactors.flatMap(namedBy));
  // The build map leaves out the modules of inactive profiles, and projects among tests.
  const rest = [...reactors.flatMap(({ dormant }) => [...dormant.keys()]), ...manifests];
  for (const path of rest.sort((left, right) => left.split("/").length - right.split("/").length)) {
    if (seen.has(path)) continue;
    const reactor = new Reactor(survey.project, manifests, path);
    reactors.push(reactor);
    for (const each of namedBy(reactor)) seen.add(each);
  }
  const members = reactors.flatMap((reactor) => [...reactor.members.values()]);
  const settings = survey.paths.filter((path) => /(^|\/)\.mvn\/[^/]+$/.test(path));
  for (const reactor of reactors) {
    const build = mavenBuildOf(reactor, settings);
    survey.builds.push(build);
    // A sibling checkout's module is installed as a release, unless this build lists it.
    const isAtHand = ({ model }: Member): boolean =>
      reactor.members.has(model.evidence.path) || inOneCheckout(survey.project, reactor.top, model.folder);
    const built = groupBy(members.filter(isAtHand), ({ model }) => model.coordinates);
    await readReactor(survey, reactor, built, keptTrees(survey, build));
    noteMalformed(survey, reactor.problems);
    const unreached = reactor.problems.filter(({ category }) => category === "broken_dependency");
    survey.unread.push(...unreached.map(({ path, line, message }) => ({ path, line, reason: message })));
  }
}

/** As Maven and Gradle write it: `[1.2]` is exact, and `[1,2)`, `1.+` and `LATEST` are not. */
export function jvmVersion(written: string | undefined): Version {
  if (!written) return doubted("its version is computed, or set by a parent, BOM or plugin outside the repository");
  const version = /^\[([^,]+)\]$/.exec(written)?.[1] ?? written;
  return /[,[\]()]|\+$|^(LATEST|RELEASE|latest\.\w+)$/.test(version) ? unpinned(written) : { version };
}

async function readReactor(survey: Survey, reactor: Reactor, built: Built, { trees, cure }: KeptTrees): Promise<void> {
  const { resolutions } = survey;
  const draft = new Draft("Maven", folderOf(reactor.top));
  const dependenciesOf = dependencyReader(reactor);
  const [managed, tools]: [Pin[], Pin[]] = [[], []];
  for (const { model } of reactor.members.values()) {
    const dependencies = dependenciesOf(model);
    const resolved = trees.get(model.folder);
    const tree = resolved
      ? draftOf(resolved, namedIn(dependencies), model.evidence)
      : await savedTree(survey, model, dependencies, built);
    if (tree) resolutions.push(tree);
    // Any profile may be the one that a release is built with.
    const variants = inactiveProfiles(model.layers).map((profile) => model.withProfile(profile));
    const keyOf = ({ coordinates, version }: Dependency): string => `${coordinates} ${version}`;
    const usual = new Set(dependencies.map(keyOf));
    const added = variants.flatMap(dependenciesOf).filter((each) => !usual.has(keyOf(each)));
    // Maven may have turned on other profiles than those that are expected here.
    const inTree = new Set(tree?.needs.map(({ name }) => name));
    const missing = dependencies.filter(({ coordinates }) => !tree || (coordinates && !inTree.has(coordinates)));
    const declared = [...missing, ...added];
    // A parent may leave a name or version for its modules to set, and they inherit the dependency.
    const isParent = model.packaging === "pom" && reactor.members.size > 1;
    const { packages } = sortOut(declared, built);
    for (const { name, version, scope, evidence } of packages) {
      if (version || !isParent) draft.declare({ folder: model.folder, name, scope, evidence }, jvmVersion(version));
    }
    for (const { coordinates, evidence } of isParent ? [] : declared) {
      if (!coordinates) survey.unread.push({ ...evidence, reason: "a dependency's name holds an unknown property" });
    }
    if (packages[0] && !tree) managed.push(...[model, ...variants].flatMap(managedBy));
    tools.push(...[model, ...variants].flatMap(pluginsOf));
  }
  // A managed version holds for transitive dependencies too, unless a direct one overrides it.
  const direct = new Set(draft.needs.map(({ name }) => name));
  for (const { name, version, evidence } of managed)
    if (!built.has(name) && !direct.has(name)) draft.pin(name, version, evidence);
  for (const { name, version, evidence } of tools) if (!built.has(name)) draft.pin(name, version, evidence, "build");
  const cause = trees.size > 0 ? "Maven gave no tree of them, as for a profile that is not active" : cure;
  if (draft.needs[0]) noteTransitiveGap(survey, { path: reactor.top, line: 1 }, cause);
  for (const { name, evidence } of trees.size > 0 ? treeFiltersIn(reactor) : []) {
    survey.unread.push({ ...evidence, reason: `the dependency plugin's \`${name}\` hides part of the tree` });
  }
  resolutions.push(draft);
}

async function savedTree(
  survey: Survey,
  model: Model,
  dependencies: readonly Dependency[],
  built: Built,
): Promise<Draft | undefined> {
  const path = pathIn(model.folder, TREE_FILE);
  if (!survey.project.hasFile(path)) return undefined;
  return attempt(survey, path, () => {
    const tree = readTree(openText(survey.project, path), path, new Set(built.keys()));
    return declaredIn(tree, dependencies, managedBy(model));
  });
}

function namedIn(dependencies: readonly Dependency[]): PackageUse[] {
  return sortOut(dependencies, new Map()).packages;
}

/** The strongest entry for each package. */
function managedBy(model: Model): Pin[] {
  const entries = select(model.layers, "dependencyManagement", "dependencies", "dependency");
  const pins = entries
    .filter((entry) => model.textAt(entry, "scope") !== "import")
    .flatMap((entry) => pinIn(model, entry));
  return firstOfEach(pins, ({ name }) => name);
}

/** With what they are given to depend on. */
function pluginsOf(model: Model): Pin[] {
  const build = select(model.layers, "build");
  const plugins = select([...build, ...select(build, "pluginManagement")], "plugins", "plugin");
  const all = [
    ...plugins,
    ...select(plugins, "dependencies", "dependency"),
    ...select(build, "extensions", "extension"),
  ];
  return firstOfEach(
    all.flatMap((element) => pinIn(model, element)),
    ({ name }) => name,
  );
}

function pinIn(model: Model, element: Element): Pin | [] {
  const [group, artifact] = [select(element, "groupId")[0], select(element, "artifactId")[0]];
  const name = artifact && model.expand(`${group?.text ?? "org.apache.maven.plugins"}:${artifact.text}`);
  const { version } = jvmVersion(model.textAt(element, "version"));
  return name && version ? { name, version, evidence: artifact.evidence } : [];
}

/** Moves the tree's needs to the lines of the POM. A tree that disagrees with the POM is refused. */
function declaredIn(tree: Draft, dependencies: readonly Dependency[], managed: readonly Pin[]): Draft {
  const tops = tree.needs.splice(0);
  const isLockedAs = ({ coordinates, version: written }: Dependency, key: string): boolean => {
    const [{ version: asked }, locked] = [jvmVersion(written), tree.packages.get(key)];
    return locked?.name === coordinates && (!asked || !locked?.version || asked === locked.version);
  };
  const changed = dependencies.find((each) => each.coordinates && !tops.some(({ to }) => isLockedAs(each, to)));
  const direct = new Set(tops.map(({ name }) => name));
  const installed = groupBy(tree.packages.values(), ({ name }) => name);
  const remanaged = managed.find(
    ({ name, version }) =>
      !direct.has(name) && installed.get(name)?.every((each) => each.version && each.version !== version),
  );
  const differing = changed?.coordinates ?? remanaged?.name;
  if (differing) throw new UnreadableError(`it is out of date: the POM differs on ${differing}`);
  for (const need of tops) {
    const { evidence } = dependencies.find((each) => isLockedAs(each, need.to)) ?? need;
    tree.needs.push({ ...need, evidence });
  }
  return tree;
}
