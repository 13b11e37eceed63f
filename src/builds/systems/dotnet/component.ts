import { extensionOf, folderOf } from "../../../base/paths.ts";
import type { BuildEdge, Component } from "../../../graph/build-map.ts";
import { distinctPackages } from "../../map/parts.ts";
import { buildCommand, type Launch } from "./commands.ts";
import { artifactOf, typeOf } from "./outputs.ts";
import { type DotnetProject, SYSTEM } from "./project.ts";
import type { Sources } from "./sources.ts";

const LANGUAGES = new Map([
  [".csproj", "csharp"],
  [".fsproj", "fsharp"],
  [".vbproj", "vb"],
]);

export interface Contents {
  readonly sources: Sources;
  readonly dependsOn: readonly BuildEdge[];
  readonly launch: Launch;
  readonly isForTests: boolean;
}

export function componentOf(project: DotnetProject, { sources, dependsOn, launch, isForTests }: Contents): Component {
  const { path, evaluations, declared, isBroken } = project;
  const [main] = evaluations.plain;
  const packages = declared.packages.map(({ name, version, scope, evidence }) => ({
    manager: "nuget",
    name,
    version,
    scope: isForTests ? ("test" as const) : scope,
    evidence,
  }));
  return {
    kind: "component",
    id: project.id,
    name: project.name,
    system: SYSTEM,
    folder: folderOf(path),
    evidence: project.evidence,
    type: isBroken ? "UNKNOWN" : typeOf(main),
    language: LANGUAGES.get(extensionOf(path).toLowerCase()) ?? "UNKNOWN",
    targetFrameworks: project.frameworks,
    artifact: isBroken ? undefined : artifactOf(main),
    command: buildCommand(launch),
    sources: sources.all,
    dependsOn,
    packages: distinctPackages(packages, ({ name, version }) => `${name} ${version ?? ""}`),
    runs: project.runs,
  };
}
