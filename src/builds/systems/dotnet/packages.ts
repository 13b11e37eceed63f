/** The NuGet packages that a project declares, with the versions that MSBuild would hand to a restore. */
import { uniqueBy } from "../../../base/collections.ts";
import { folderOf, type RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { Project } from "../../manifests/project.ts";
import { attributeOf, select } from "../../manifests/xml.ts";
import { malformed } from "../../map/parts.ts";
import { type Evaluations, evaluationsOf } from "./evaluations.ts";
import { documentAt } from "./manifest.ts";
import type { Evaluation } from "./msbuild/evaluate.ts";
import { type Item, itemsOf } from "./msbuild/items.ts";
import { fileAt, isKnown, isTrue, known, pathAt } from "./msbuild/values.ts";

export interface DeclaredPackage {
  /** As written. NuGet ignores the case of its letters. */
  readonly name: string;
  /** Absent when it cannot be known. In a `PackageReference`, `1.2` means 1.2 or the nearest above; it may be a range. */
  readonly version: string | undefined;
  /** From `packages.config`, which lists indirect packages too, each at the very version that is installed. */
  readonly isPinned: boolean;
  /** `build` for one that the project keeps to itself, such as an analyzer. */
  readonly scope: "runtime" | "build";
  /** Where the project, or a file that it imports, asks for it. */
  readonly evidence: Evidence;
  /** Where the version is given, which may be `Directory.Packages.props`. */
  readonly versionEvidence: Evidence;
}

export interface DeclaredPackages {
  /** Each name and version once, over all target frameworks, on Linux and Windows, and for `Release` too. */
  readonly packages: readonly DeclaredPackage[];
  /** The references whose names cannot be known, and the imports that could not be followed. */
  readonly unknown: readonly Evidence[];
  /** The files that are broken. */
  readonly problems: readonly BuildProblem[];
}

export function packagesOf(project: Project, projectFile: RepoPath): DeclaredPackages {
  return packagesIn(evaluationsOf(project, projectFile));
}

export function packagesIn({ plain: [main], all }: Evaluations): DeclaredPackages {
  const config = packagesConfigOf(main);
  const listed = config === undefined ? undefined : readPackagesConfig(main.project, config);
  const declared = [...all.flatMap(referencesIn), ...(listed?.packages ?? [])];
  const named = declared.filter(({ name }) => isKnown(name));
  const unnamed = declared.flatMap(({ name, evidence }) => (isKnown(name) ? [] : evidence));
  const place = ({ path, line }: Evidence): string => `${path}:${line}`;
  return {
    packages: uniqueBy(named, ({ name, version }) => `${name.toLowerCase()} ${version ?? ""}`),
    unknown: uniqueBy([...unnamed, ...all.flatMap(({ unreadImports }) => unreadImports)], place),
    problems: uniqueBy([...all.flatMap(({ problems }) => problems), ...(listed?.problems ?? [])], place),
  };
}

export function packagesConfigOf(evaluation: Evaluation): RepoPath | undefined {
  return [`packages.${evaluation.property("MSBuildProjectName")}.config`, "packages.config"]
    .map((name) => fileAt(evaluation.project, pathAt(folderOf(evaluation.path), name)))
    .find((path) => path !== undefined);
}

export function readPackagesConfig(project: Project, path: RepoPath): Omit<DeclaredPackages, "unknown"> {
  const { top, diagnostics } = documentAt(project, path, "packages");
  const packages = select(top ?? [], "package").flatMap((element): DeclaredPackage | [] => {
    const { evidence } = element;
    const name = attributeOf(element, "id");
    const scope = isTrue(attributeOf(element, "developmentDependency")) ? "build" : "runtime";
    const version = attributeOf(element, "version") || undefined;
    return name ? { name, version, isPinned: true, scope, evidence, versionEvidence: evidence } : [];
  });
  return { packages, problems: malformed(path, diagnostics) };
}

function referencesIn(evaluation: Evaluation): DeclaredPackage[] {
  const [own, global] = [itemsOf(evaluation, "PackageReference"), itemsOf(evaluation, "GlobalPackageReference")];
  // Every project imports the versions of the whole repository, and needs few.
  const wanted = new Set([...own, ...global].map(({ name }) => name.toLowerCase()));
  const versions = itemsOf(evaluation, "PackageVersion", { wanted });
  const central = new Map(versions.map((item) => [item.name.toLowerCase(), item]));
  const declare = ({ name, metadata, evidence }: Item, scope: DeclaredPackage["scope"]): DeclaredPackage => {
    const candidates = [metadata.get("versionoverride"), metadata.get("version")];
    const given = [...candidates, central.get(name.toLowerCase())?.metadata.get("version")].find((each) => each?.value);
    const versionEvidence = given?.evidence ?? evidence;
    return { name, version: known(given?.value), isPinned: false, scope, evidence, versionEvidence };
  };
  const isPrivate = ({ metadata }: Item): boolean => metadata.get("privateassets")?.value.toLowerCase() === "all";
  return [
    ...own.map((item) => declare(item, isPrivate(item) ? "build" : "runtime")),
    ...global.map((item) => declare(item, "build")),
  ];
}
