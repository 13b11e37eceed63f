/** Finds the crates of a Cargo package: those that its manifest lists, and those that lie where Cargo looks. */
import { baseName, extensionOf, folderOf, joinPath, type RepoPath } from "../../../base/paths.ts";
import { listAt, stringAt, valueAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";

export interface Target {
  readonly kind: "lib" | "bin" | "test" | "bench" | "example" | "build-script";
  readonly name: string;
  readonly root: RepoPath;
}

const LAYOUTS = [
  { kind: "bin", home: "src/bin", discovery: "autobins" },
  { kind: "test", home: "tests", discovery: "autotests" },
  { kind: "bench", home: "benches", discovery: "autobenches" },
  { kind: "example", home: "examples", discovery: "autoexamples" },
] as const;

/** The name by which code knows a package or target. */
export function crateName(name: string): string {
  return name.replaceAll("-", "_");
}

export function readTargets(
  project: Project,
  folder: RepoPath,
  packageName: string,
  edition: string,
  manifest: unknown,
): Target[] {
  const targets = new Map<RepoPath, Target>();
  const add = (kind: Target["kind"], name: string, ...candidates: readonly string[]): void => {
    const root = candidates.map((path) => joinPath(folder, path)).find((path) => path && project.hasFile(path));
    if (root && !targets.has(root)) targets.set(root, { kind, name, root });
  };

  const libraryName = stringAt(manifest, "lib", "name") ?? crateName(packageName);
  add("lib", libraryName, stringAt(manifest, "lib", "path") ?? "src/lib.rs");
  for (const { kind, home, discovery } of LAYOUTS) {
    const usualPaths = (name: string): string[] => [
      ...(kind === "bin" && name === packageName ? ["src/main.rs"] : []),
      `${home}/${name}.rs`,
      `${home}/${name}/main.rs`,
    ];
    for (const entry of listAt(manifest, kind)) {
      const name = stringAt(entry, "name") ?? packageName;
      const path = stringAt(entry, "path");
      add(kind, name, ...(path === undefined ? usualPaths(name) : [path]));
    }
    // In the first edition, listing one target of a kind stops the search for others.
    const searchesByDefault = edition !== "2015" || listAt(manifest, kind).length === 0;
    if (!(valueAt(manifest, "package", discovery) ?? searchesByDefault)) continue;
    for (const name of [packageName, ...namesIn(project, joinPath(folder, home))]) add(kind, name, ...usualPaths(name));
  }
  if (valueAt(manifest, "package", "build") !== false) {
    add("build-script", "build", stringAt(manifest, "package", "build") ?? "build.rs");
  }
  return [...targets.values()];
}

/** The names of `name.rs` and `name/main.rs` in a folder. */
function namesIn(project: Project, home: RepoPath | undefined): string[] {
  if (home === undefined || !project.hasFolder(home)) return [];
  const files = project.filesIn(home).filter((file) => extensionOf(file) === ".rs");
  const folders = project.filesNamed("main.rs").map(folderOf);
  return [
    ...files.map((file) => baseName(file).slice(0, -".rs".length)),
    ...folders.filter((folder) => folderOf(folder) === home).map(baseName),
  ];
}
