/** How to have a build use a sibling's source in place of a release. */
import { pathFrom, type RepoPath, ROOT } from "../../base/paths.ts";
import type { BuildRoot, SiblingUse } from "../../graph/build-map.ts";
import { formatCommand } from "../../graph/commands.ts";

type Build = Pick<BuildRoot, "folder" | "system">;

/** It follows "unless you". `user` and `provider` are the builds at the two ends. */
export function howToUseSource(use: SiblingUse, user: Build, provider: Build, workingFolder: RepoPath): string {
  const { name, providers } = use;
  const { folder, system } = user;
  const source = providers[0]?.folder ?? ROOT;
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
      return `${add("--config", `patch.crates-io.${name}.path=${JSON.stringify(path)}`)}, and the version fits`;
    case "bundler":
      return `give it the \`path:\` ${path} in their Gemfile`;
    case "composer":
      return `${run("composer", "config", "repositories.sibling", "path", path)} and ${shown(folder, "composer", "require", `${name}:@dev`)}`;
    case "dotnet":
      return "refer to it by a `ProjectReference`";
    case "gradle":
    case "maven": {
      if (system === "gradle" && provider.system === system)
        return add("--include-build", pathFrom(folder, provider.folder));
      const words = provider.system === "gradle" ? ["gradle", "publishToMavenLocal"] : ["mvn", "install"];
      return `first run ${shown(provider.folder, ...words)}, and take that version from the local repository`;
    }
    default:
      return use.manager === "pypi"
        ? `first run ${shown(folder, ...(system === "uv" ? ["uv"] : []), "pip", "install", "-e", path)} in their environment`
        : `link it with ${system}`;
  }
}
