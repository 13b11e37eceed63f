/** Reads from each kind of manifest where a project keeps its packages. */
import type { RepoPath } from "../../../base/paths.ts";
import { entriesAt, listAt, stringAt, stringsAt, valueAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";
import { readToml } from "../../manifests/toml.ts";
import { readIni } from "./ini.ts";

/** A folder as the manifest writes it, and the dotted package that it holds: empty when it holds top-level ones. */
export interface PackageFolder {
  readonly folder: string;
  readonly prefix: string;
}

type ReadLayout = (project: Project, manifest: RepoPath) => PackageFolder[];

/** By the name of the manifest. */
export const LAYOUT_READERS: ReadonlyMap<string, ReadLayout> = new Map([
  ["pyproject.toml", readPyproject],
  ["setup.cfg", readSetupCfg],
  ["setup.py", readSetupScript],
]);

function readPyproject(project: Project, manifest: RepoPath): PackageFolder[] {
  const tool = valueAt(readToml(project, manifest).data, "tool");
  const hatch = valueAt(tool, "hatch", "build");
  const folders = [
    ...stringsAt(tool, "setuptools", "packages", "find", "where"),
    ...listAt(tool, "poetry", "packages").flatMap((entry) => stringAt(entry, "from") ?? []),
    ...[hatch, valueAt(hatch, "targets", "wheel")].flatMap((target) => [
      ...stringsAt(target, "packages").map((path) => `${path}/..`),
      ...stringsAt(target, "sources"),
    ]),
    ...stringsAt(tool, "pdm", "build", "package-dir"),
    ...stringsAt(tool, "maturin", "python-source"),
    ...stringsAt(tool, "uv", "build-backend", "module-root"),
    ...stringsAt(tool, "pytest", "ini_options", "pythonpath"),
    ...stringsAt(tool, "pytest", "pythonpath"),
    ...stringsAt(tool, "pyright", "extraPaths"),
  ];
  const mapped = entriesAt(tool, "setuptools", "package-dir").flatMap(([prefix, folder]) =>
    typeof folder === "string" ? { folder, prefix } : [],
  );
  return [...mapped, ...folders.map(topLevel)];
}

function readSetupCfg(project: Project, manifest: RepoPath): PackageFolder[] {
  const { data } = readIni(project, manifest);
  const mapped = stringsAt(data, "options", "package_dir")
    .flatMap((line) => line.split(","))
    .map((entry) => {
      const [prefix = "", folder = ""] = entry.split("=").map((side) => side.trim());
      return { folder, prefix };
    });
  const forTests = stringsAt(data, "tool:pytest", "pythonpath").flatMap((line) => line.split(/\s+/));
  return [...mapped, ...[...stringsAt(data, "options.packages.find", "where"), ...forTests].map(topLevel)];
}

/** `setup.py` is a program, which is never run, so only folders that it gives as literals are seen. */
function readSetupScript(project: Project, manifest: RepoPath): PackageFolder[] {
  const code = (project.text(manifest) ?? "").replace(/#.*/g, "");
  const table = /\bpackage_dir["']?\s*[=:]\s*\{([^{}]*)\}/.exec(code)?.[1] ?? "";
  const mapped = [...table.matchAll(/["']([\w.]*)["']\s*:\s*["']([^"']*)["']/g)];
  const searched = [...code.matchAll(/\bfind_(?:namespace_)?packages\(\s*(?:where\s*=\s*)?["']([^"']*)["']/g)];
  return [
    ...mapped.map(([, prefix = "", folder = ""]) => ({ folder, prefix })),
    ...searched.map(([, folder = ""]) => topLevel(folder)),
  ];
}

function topLevel(folder: string): PackageFolder {
  return { folder, prefix: "" };
}
