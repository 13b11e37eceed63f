/** Reads what the `go` command writes beside a `go.mod`: `go.sum` and `vendor/modules.txt`. */
import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import { groupBy } from "../../base/collections.ts";
import { pathIn, type RepoPath } from "../../base/paths.ts";
import type { Project } from "../manifests/project.ts";
import type { GoManifest } from "../systems/go/manifest.ts";
import { type Draft, outdated } from "./draft.ts";
import type { Installed } from "./resolution.ts";

interface Recorded extends Pick<Installed, "name" | "evidence"> {
  readonly version: string;
}

/** A line that ends its version in `/go.mod` sums a manifest only, not code that is built. */
const SUMMED_CODE = /^(\S+) v([^\s/]+) /;
const SUMMED = /^(\S+) v([^\s/]+)/;
/** What follows a `=>` is what was copied. */
const VENDORED = /^# (?:.* => )?(\S+) v(\S+)$/;

/** In a workspace, the members share their sums and may raise each other's versions, so there is nothing to compare. */
export function doubtDisagreements(project: Project, draft: Draft, workspace: GoManifest | undefined): void {
  if (workspace) return;
  const required = [...draft.packages];
  for (const [file, form] of [
    ["go.sum", SUMMED],
    ["vendor/modules.txt", VENDORED],
  ] as const) {
    const recorded = recordedIn(project, draft.folder, file, form);
    for (const [key, { name, version, evidence }] of required) {
      const found = recorded.get(name) ?? [];
      if (!version || !found[0] || found.some((each) => each.version === version)) continue;
      const doubt = outdated(version, found, found[0].evidence.path);
      draft.packages.set(`${file} ${key}`, { name, ...doubt, evidence, dependsOn: [] });
    }
  }
}

/** Adds the highest version of each module that only `go.sum` names. Returns whether it names any module at all. */
export function addSummed(project: Project, draft: Draft, { requirements, replacements }: GoManifest): boolean {
  const listed = new Set([...draft.packages.values()].map(({ name }) => name));
  const summed = recordedIn(project, draft.folder, "go.sum", SUMMED_CODE);
  for (const [name, found] of summed) {
    if (listed.has(name) || requirements.has(name) || replacements.has(name)) continue;
    const [highest] = found.filter(({ version }) => valid(version)).sort((a, b) => compare(b.version, a.version));
    if (highest) draft.packages.set(name, { ...highest, dependsOn: [] });
  }
  return summed.size > 0;
}

function recordedIn(project: Project, folder: RepoPath, file: string, form: RegExp): Map<string, Recorded[]> {
  const path = pathIn(folder, file);
  const recorded = (project.text(path) ?? "").split("\n").flatMap((source, index) => {
    const [, name, version] = form.exec(source.trim()) ?? [];
    return name && version ? { name, version, evidence: { path, line: index + 1 } } : [];
  });
  return groupBy(recorded, ({ name }) => name);
}
