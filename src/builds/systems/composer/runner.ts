/** Which program runs a project's tests, and what it can be told. */
import { posix } from "node:path";
import { pathIn, type RepoPath } from "../../../base/paths.ts";
import { readJson } from "../../manifests/json.ts";
import { listAt, stringAt } from "../../manifests/manifest.ts";
import type { Project } from "../../manifests/project.ts";
import { type ComposerManifest, composerManifest } from "./manifest.ts";

export interface TestProgram {
  readonly framework: "phpunit" | "pest";
  /** From the project's folder. */
  readonly path: string;
  /** Before PHPUnit 10.4, every path but the first is passed over in silence. */
  readonly takesManyPaths: boolean;
}

/** Each with the first version that takes several paths. A wrapper comes before what it wraps. */
const PROGRAMS = [
  { name: "pestphp/pest", program: "pest", since: [3, 0] },
  { name: "phpunit/phpunit", program: "phpunit", since: [10, 4] },
  { name: "symfony/phpunit-bridge", program: "simple-phpunit", since: [Infinity, 0] },
] as const;

/** Nothing when neither the manifest nor the lockfile beside it has one. */
export function testProgramOf(project: Project, path: RepoPath): TestProgram | undefined {
  return project.cached(findProgram, path);
}

export function vendorFolderOf({ top }: ComposerManifest): string {
  return top.at("config", "vendor-dir").text ?? "vendor";
}

function findProgram(project: Project, path: RepoPath): TestProgram | undefined {
  const manifest = composerManifest(project, path);
  const { data } = readJson(project, pathIn(manifest.folder, "composer.lock"));
  const locked = [...listAt(data, "packages"), ...listAt(data, "packages-dev")];
  const versionOf = (name: string): string | undefined =>
    stringAt(
      locked.find((each) => stringAt(each, "name") === name),
      "version",
    ) ?? manifest.requirements.find((each) => each.name === name)?.constraint;
  // Pest's plug-ins bring it with them.
  const hasPest = manifest.requirements.some(({ name }) => name.startsWith("pestphp/pest"));
  const found = PROGRAMS.find(({ name, program }) => versionOf(name) !== undefined || (program === "pest" && hasPest));
  if (!found) return undefined;
  const bin = manifest.top.at("config", "bin-dir").text ?? "{$vendor-dir}/bin";
  const program = posix.join(
    bin.replace("{$vendor-dir}", () => vendorFolderOf(manifest)),
    found.program,
  );
  return {
    framework: found.program === "pest" ? "pest" : "phpunit",
    path: /^[^-].*\//.test(program) ? program : `./${program}`,
    takesManyPaths: PROGRAMS.some(({ name, since }) => isAtLeast(versionOf(name) ?? "", since)),
  };
}

/** Whether every version that a constraint admits is. */
function isAtLeast(constraint: string, [leastMajor, leastMinor]: readonly [number, number]): boolean {
  return constraint.split(/\|+/).every((range) => {
    const [, major = "0", minor = "0"] = /^\s*(?:[~^=]|>=?)?\s*v?(\d+)(?:\.(\d+))?/.exec(range) ?? [];
    return Number(major) > leastMajor || (Number(major) === leastMajor && Number(minor) >= leastMinor);
  });
}
