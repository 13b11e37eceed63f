/** The problems that CMake and Meson report alike. */
import { join, resolve, sep } from "node:path";
import type { RepoPath } from "../../../base/paths.ts";
import type { BuildProblem } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";
import type { ToolFailure } from "../../map/tool.ts";
import type { BuildTree } from "./build-tree.ts";
import type { NativeProject } from "./model.ts";

const MAX_CAUSE_LENGTH = 400;

export function missingSource(at: Evidence, target: string, path: RepoPath): BuildProblem {
  const message = `${target} lists ${path}, which does not exist`;
  return { ...at, category: "missing_source_file", message, suggestion: "Correct the path, or remove the entry." };
}

/** In the tool's own words, without the paths of the cache and the checkout, at the innermost line of the repository. */
export function failedRun(reading: NativeProject, failure: ToolFailure, root: string, tree: BuildTree): BuildProblem {
  const { system, site, declaredAt } = reading;
  const { cause, places } = system.firstError(failure.output) ?? { cause: lastLine(failure.output), places: [] };
  const inRepository = places.flatMap(({ file, line }) =>
    [join(root, site.folder), tree.folder].flatMap((base) => {
      const path = tree.fileOf(site.project, resolve(base, file));
      return path ? [{ path, line: Math.max(1, line) }] : [];
    }),
  );
  const told = slashed(cause)
    .replaceAll(slashed(tree.folder), site.buildFolder)
    .replaceAll(`${slashed(root)}/`, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, MAX_CAUSE_LENGTH);
  return {
    ...(inRepository[0] ?? declaredAt),
    category: "tool_failure",
    message: told ? `${failure.message}: ${told}` : failure.message,
    suggestion: `${failure.remedy}, or name a configured tree with --build-dir.`,
  };
}

function lastLine(text: string): string {
  return text.trim().split("\n").at(-1) ?? "";
}

function slashed(text: string): string {
  return text.replaceAll(sep, "/");
}
