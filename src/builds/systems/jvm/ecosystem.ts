/** Maven and Gradle share their coordinates, so a build of either may need what the other publishes. */
import { groupBy } from "../../../base/collections.ts";
import { isWithin } from "../../../base/paths.ts";
import type { Project } from "../../manifests/project.ts";
import type { FileFinder } from "../../map/file-finder.ts";
import type { Ecosystem, LocalPackage } from "../../siblings/ecosystem.ts";
import { readBuilds, substitutesIn } from "../gradle/builds.ts";
import { dependenciesOf } from "../gradle/dependencies.ts";
import { publicationOf } from "../gradle/publication.ts";
import { dependencyReader, scopeOfMaven } from "../maven/dependencies.ts";
import { accepts, topReactors } from "../maven/reactor.ts";

const GRADLE_SCRIPTS = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];

export const MAVEN: Ecosystem = {
  manager: "maven",
  packagesIn: (project) => [...mavenModules(project), ...gradleProjects(project)],
};

function mavenModules(project: Project): LocalPackage[] {
  return topReactors({ project, manifests: project.filesNamed("pom.xml") }).flatMap((reactor) => {
    const models = [...reactor.members.values()].map(({ model }) => model);
    const built = groupBy(models, ({ coordinates }) => coordinates);
    const read = dependencyReader(reactor);
    return models.map((model) => ({
      folder: model.folder,
      name: model.coordinates,
      version: model.version,
      needs: read(model).map(({ coordinates: name, version, scope, evidence }) => ({
        name,
        version,
        folder: built.get(name ?? "")?.find((module) => accepts(version, module.version))?.folder,
        scope: scopeOfMaven(scope),
        evidence,
      })),
    }));
  });
}

function gradleProjects(project: Project): LocalPackage[] {
  const manifests = GRADLE_SCRIPTS.flatMap((name) => project.filesNamed(name)).sort();
  const logicBelow: FileFinder = (folders) =>
    [".gradle", ".kt", ".kts"]
      .flatMap((extension) => project.filesWithExtension(extension))
      .filter((path) => folders.some((folder) => isWithin(path, folder)))
      .sort();
  return readBuilds({ project, manifests }, logicBelow).flatMap((build) => {
    const substitutes = substitutesIn(build);
    return build.root.all.flatMap((each) => {
      if (each.folder === undefined) return [];
      const { projects, packages } = dependenciesOf(each);
      const needs = [
        ...projects.map(({ project: { folder }, ...need }) => ({ ...need, folder })),
        ...packages.map(({ manager: _, ...need }) => ({ ...need, folder: substitutes.get(need.name)?.folder })),
      ];
      return { ...publicationOf(each), folder: each.folder, needs };
    });
  });
}
