/** The build map of Maven reactors, read from the POMs alone. */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how Maven writes a property

import { groupBy } from "../../../base/collections.ts";
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import type { BuildMap, BuildNode, BuildProblem, BuildRoot, Command, PackageUse } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { MapContext } from "../../build-system.ts";
import { type FileFinder, fileFinder } from "../../map/file-finder.ts";
import { describeGaps, type Gap } from "../../map/gaps.ts";
import { launcher, pathArgument } from "../jvm/files.ts";
import { aggregatorNode, componentNodes, type Identity, idOf, type ModuleUse } from "../jvm/module.ts";
import { testClassesIn } from "../jvm/test-classes.ts";
import { type Dependency, dependencyReader, scopeOfMaven } from "./dependencies.ts";
import { invocationsOf } from "./invocations.ts";
import { artifactOf, sourceFolders, testFolders } from "./layout.ts";
import type { Model } from "./model.ts";
import { accepts, type Member, type Reactor, topReactors } from "./reactor.ts";
import { testsOf } from "./test-commands.ts";

interface Needs {
  readonly modules: ModuleUse[];
  readonly packages: PackageUse[];
  readonly gaps: Gap[];
}

/** Each packs its module as a program that runs by itself. */
const APPLICATION_PLUGINS = ["spring-boot-maven-plugin", "quarkus-maven-plugin"];

export function mapMaven(context: MapContext): BuildMap {
  const filesBelow = fileFinder(context.graph);
  const mapped = new Set<RepoPath>();
  const roots: BuildRoot[] = [];
  const nodes: BuildNode[] = [];
  const problems: BuildProblem[] = [];
  for (const reactor of topReactors(context)) {
    const members = [...reactor.members].flatMap(([path, member]) => (mapped.has(path) ? [] : member));
    const part = mapReactor(context, filesBelow, reactor, members);
    for (const path of reactor.members.keys()) mapped.add(path);
    problems.push(...reactor.problems);
    if (part.nodes.length > 0) roots.push(part.root);
    nodes.push(...part.nodes);
  }
  return { roots, nodes, problems };
}

function mapReactor(
  context: MapContext,
  filesBelow: FileFinder,
  reactor: Reactor,
  members: readonly Member[],
): { root: BuildRoot; nodes: BuildNode[] } {
  const folder = folderOf(reactor.top);
  const program = launcher(context.project, folder, "mvn");
  const maven = (...words: string[]): Command => ({ folder, words: [program, ...words] });
  const dependenciesOf = dependencyReader(reactor);
  const built = groupBy(reactor.members.values(), ({ model }) => model.coordinates);
  const needs = members.map((member) => ({ ...member, needs: sortOut(dependenciesOf(member.model), built) }));
  const used = new Set(needs.flatMap(({ needs }) => needs.modules.map(({ to }) => to)));
  const hasNode = ({ model, modules }: Member): boolean =>
    model.packaging !== "pom" || modules.length > 0 || used.has(idOf(identityOf(model)));

  const nodes = needs.filter(hasNode).flatMap(({ model, modules, needs }) => {
    const identity = identityOf(model);
    if (identity.kind === "aggregator") {
      const grouped = modules
        .filter(({ model }) => built.get(model.coordinates)?.some(hasNode))
        .map(({ model, evidence }) => ({ to: idOf(identityOf(model)), evidence }));
      return aggregatorNode(identity, [...grouped, ...needs.modules.filter(({ scope }) => scope !== "test")]);
    }
    const buildsOthers = reactor.members.size > 1;
    const only = buildsOthers ? ["-pl", moduleArgument(folder, model), "-am"] : [];
    const command = (...words: string[]): Command => maven(...only, ...words);
    const testFiles = new Set(filesBelow(testFolders(model)));
    return componentNodes(identity, {
      type: APPLICATION_PLUGINS.some((name) => model.plugin(name).declared.length > 0)
        ? "executable"
        : "package_library",
      artifact: artifactOf(model),
      command: command("package", "-DskipTests"),
      sources: filesBelow(sourceFolders(model)).filter((file) => !testFiles.has(file)),
      modules: needs.modules,
      packages: needs.packages,
      runs: invocationsOf(model),
      tests: testsOf(model, testClassesIn(context, [...testFiles]), { command, buildsOthers }),
    });
  });

  const top = reactor.members.get(reactor.top)?.model;
  const gaps = [
    ...needs.flatMap(({ model, needs }) => (model.packaging === "pom" ? [] : needs.gaps)),
    ...[...reactor.dormant.values()].map((evidence) => gap("modules of inactive profiles are left out", evidence)),
  ];
  const root: BuildRoot = {
    system: "maven",
    folder,
    evidence: top ? [top.evidence] : [],
    commands: { build: maven("package", "-DskipTests"), test: maven("test"), install: maven("install") },
    buildFolder: top?.pathOf("${project.build.directory}"),
    partial: describeGaps(gaps, `${program} help:effective-pom`),
  };
  return { root, nodes };
}

/** By its folder, unless Maven would read that as a list, as coordinates or as a module to leave out. */
function moduleArgument(top: RepoPath, { folder, artifactId }: Model): string {
  const path = pathArgument(top, folder);
  return /^[-+!?]|[,:]/.test(path) ? `:${artifactId}` : path;
}

export function sortOut(dependencies: readonly Dependency[], built: ReadonlyMap<string, readonly Member[]>): Needs {
  const needs: Needs = { modules: [], packages: [], gaps: [] };
  for (const { coordinates, version, scope: written, evidence } of dependencies) {
    const scope = scopeOfMaven(written);
    const module = built.get(coordinates ?? "")?.find(({ model }) => accepts(version, model.version));
    if (coordinates === undefined) needs.gaps.push(gap("dependencies with unknown names are left out", evidence));
    else if (module) needs.modules.push({ to: idOf(identityOf(module.model)), scope, evidence });
    else {
      needs.packages.push({ manager: "maven", name: coordinates, version, scope, evidence });
      if (version === undefined) needs.gaps.push(gap("versions set outside the repository are left out", evidence));
    }
  }
  return needs;
}

function gap(what: string, evidence: Evidence): Gap {
  return { what, evidence };
}

function identityOf({ packaging, artifactId, folder, evidence }: Model): Identity {
  return {
    kind: packaging === "pom" ? "aggregator" : "component",
    system: "maven",
    name: artifactId,
    folder,
    evidence,
  };
}
