/** How to have a build use a sibling's source in place of a release. */
import { pathFrom, type RepoPath, ROOT } from "../../base/paths.ts";
import type { SiblingUse } from "../../graph/build-map.ts";
import { formatCommand } from "../../graph/commands.ts";

/** It follows "unless you". `folder` is where the build is run. */
export function howToUseSource(system: string, use: SiblingUse, folder: RepoPath, workingFolder: RepoPath): string {
  const { name, providers } = use;
  const { folder: source = ROOT, checkout = ROOT } = providers[0] ?? {};
  const path = pathFrom(folder, source);
  const shown = (at: RepoPath, ...words: string[]): string =>
    `\`${formatCommand({ folder: at, words }, { workingFolder })}\``;
  const run = (...words: string[]): string => `first run ${shown(folder, ...words)}`;
  const add = (...words: string[]): string => `add \`${formatCommand({ folder: ROOT, words })}\` to their command`;
  switch (system) {
    case "npm":
      return run("npm", "install", "--no-save", path);
    case "pnpm":
      return run("pnpm", "link", path);
    case "go":
      return run("go", "mod", "edit", `-replace=${name}=${path}`);
    case "cargo":
      return add("--config", `patch.crates-io.${name}.path=${JSON.stringify(path)}`);
    case "gradle":
      return `${add("--include-build", pathFrom(folder, checkout))}, or publish it to the local Maven repository`;
    case "maven":
      return `install that version from ${checkout} into the local Maven repository, and ask for it`;
    default:
      return use.manager === "pypi"
        ? `first run ${shown(folder, ...(system === "uv" ? ["uv"] : []), "pip", "install", "-e", path)} in their environment`
        : `link it with ${system}`;
  }
}
