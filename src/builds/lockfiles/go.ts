/** Since Go 1.17 a `go.mod` lists every module of the build at its chosen version, though not what requires which. */
import type { RepoPath } from "../../base/paths.ts";
import { malformed } from "../map/parts.ts";
import { type GoManifest, goManifest } from "../systems/go/manifest.ts";
import { mainModules, workspaceOf } from "../systems/go/modules.ts";
import { Draft, fetchedFrom, filesNamed, noteTransitiveGap, type Survey } from "./draft.ts";
import { attempt, noteMalformed, openText } from "./formats.ts";
import { addSummed, doubtDisagreements } from "./go-sums.ts";

const FIRST_COMPLETE_MINOR = 17;

export async function surveyGo(survey: Survey): Promise<void> {
  for (const path of filesNamed(survey, "go.mod", "go.work")) {
    noteMalformed(survey, malformed(path, goManifest(survey.project, path).diagnostics));
  }
  for (const path of filesNamed(survey, "go.mod")) {
    await attempt(survey, path, () => readModule(survey, path));
  }
}

function readModule(survey: Survey, path: RepoPath): void {
  const { project } = survey;
  const lines = openText(project, path).split("\n");
  const module = goManifest(project, path);
  if (module.modulePath === undefined && module.requirements.size === 0) return;
  const { folder } = module;
  const workspace = workspaceOf(project, module);
  const built = new Set(mainModules(project, module).map(({ modulePath }) => modulePath));

  const draft = new Draft("Go", folder);
  for (const [required, { version: asked, line }] of module.requirements) {
    if (built.has(required)) continue;
    const replacement = [workspace, module].flatMap((each) => replacementIn(each, required, asked))[0];
    if (replacement?.isLocal) continue;
    const { name, version, evidence } = replacement ?? { name: required, version: asked, evidence: { path, line } };
    draft.packages.set(required, {
      ...(version
        ? { name, version: version.replace(/^v/, ""), alias: required }
        : { name: required, ...fetchedFrom("a folder outside the repository") }),
      evidence,
      dependsOn: [],
    });
    if (/\/\/\s*indirect\b/.test(lines[line - 1] ?? "")) continue;
    draft.needs.push({ folder, to: required, name: required, scope: "runtime", evidence: { path, line } });
  }
  doubtDisagreements(project, draft, workspace);
  const language = module.directives.find(({ verb }) => verb === "go");
  if (module.requirements.size > 0 && Number(language?.args[0]?.match(/\d+/g)?.[1] ?? 0) < FIRST_COMPLETE_MINOR) {
    const cause = "before Go 1.17, go.mod lists only some of them";
    if (!addSummed(project, draft, module)) noteTransitiveGap(survey, { path, line: language?.line ?? 1 }, cause);
  }
  addStandardLibrary(survey, draft, workspace ?? module);
  survey.resolutions.push(draft);
}

/** One that names the version comes before one that is for all versions. */
function replacementIn(manifest: GoManifest | undefined, required: string, version: string) {
  if (!manifest?.replacements.has(required)) return [];
  const { path, namedFolders, directives } = manifest;
  return [version, "=>"]
    .flatMap((second) =>
      directives.filter(({ verb, args }) => verb === "replace" && args[0] === required && args[1] === second),
    )
    .map(({ args, line }) => {
      const [name = required, replacing] = args.slice(args.indexOf("=>") + 1);
      const isLocal = namedFolders.some((named) => named.line === line && named.folder !== undefined);
      return { name, version: replacing, isLocal, evidence: { path, line } };
    });
}

/**
 * OSV files the standard library under `stdlib`, and the `go` command itself under `toolchain`. The `go` line is only
 * the oldest release that can build the module, so it says nothing of either.
 */
function addStandardLibrary(survey: Survey, draft: Draft, { path, directives }: GoManifest): void {
  const chosen = directives.find(({ verb }) => verb === "toolchain");
  const evidence = { path, line: (chosen ?? directives.find(({ verb }) => verb === "go"))?.line ?? 1 };
  const [, minor, patch, stage, number] =
    /^(?:go)?(\d+\.\d+)(?:(\.\d+)|(rc|beta)(\d+))/.exec(chosen?.args[0] ?? "") ?? [];
  if (minor === undefined) {
    survey.gaps.push({
      ...evidence,
      reason: "Go's standard library is not checked: no `toolchain` line names the release in use",
    });
    return;
  }
  const version = patch ? minor + patch : `${minor}.0-${stage}.${number}`;
  const { folder } = draft;
  draft.declare({ folder, name: "stdlib", scope: "runtime", evidence }, { version });
  draft.declare({ folder, name: "toolchain", scope: "build", evidence }, { version });
}
