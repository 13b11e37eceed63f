/** Where a module's sources and artifact lie. */
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how Maven writes a property
import type { RepoPath } from "../../../base/paths.ts";
import { select } from "../../manifests/xml.ts";
import type { Model } from "./model.ts";

/** By packaging. Others are defined by plugins, which choose their own. */
const EXTENSIONS = new Map([
  ...["jar", "war", "ear", "rar", "hpi", "aar"].map((packaging) => [packaging, packaging] as const),
  ...["ejb", "bundle", "maven-plugin", "maven-archetype", "eclipse-plugin"].map((name) => [name, "jar"] as const),
]);

export function artifactOf(model: Model): string | undefined {
  const extension = EXTENSIONS.get(model.packaging);
  return extension && model.pathOf(`\${project.build.directory}/\${project.build.finalName}.${extension}`);
}

export function sourceFolders(model: Model): RepoPath[] {
  const written = ["src/main", "${project.build.sourceDirectory}", ...addedFolders(model, "add-source")];
  return written.flatMap((folder) => model.pathOf(folder) ?? []);
}

export function testFolders(model: Model): RepoPath[] {
  const written = [
    ...["kotlin", "groovy", "scala"].map((language) => `src/test/${language}`),
    "${project.build.testSourceDirectory}",
    ...addedFolders(model, "add-test-source"),
  ];
  return written.flatMap((folder) => model.pathOf(folder) ?? []);
}

function addedFolders(model: Model, goal: string): string[] {
  const executions = select(model.plugin("build-helper-maven-plugin").declared, "executions", "execution");
  const adding = executions.filter((execution) => select(execution, "goals", "goal").some(({ text }) => text === goal));
  return select(adding, "configuration", "sources", "source").map(({ text }) => text);
}
