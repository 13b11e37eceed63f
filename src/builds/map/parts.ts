/** Small pieces of a build map that several systems make in the same way. */

import { firstOfEach, uniqueBy } from "../../base/collections.ts";
import type { RepoPath } from "../../base/paths.ts";
import {
  type BuildEdge,
  type BuildProblem,
  buildNodeId,
  type Command,
  type PackageUse,
  type Runner,
} from "../../graph/build-map.ts";
import type { Diagnostic, Evidence } from "../../graph/model.ts";

/** What a project's manifest asks for, sorted into nodes of the build and outside packages. */
export interface Needs {
  readonly edges: BuildEdge[];
  readonly testEdges: BuildEdge[];
  readonly packages: PackageUse[];
  readonly problems: BuildProblem[];
}

const SCOPES: readonly PackageUse["scope"][] = ["runtime", "build", "test"];

export function noNeeds(): Needs {
  return { edges: [], testEdges: [], packages: [], problems: [] };
}

/** The first edge to each node, by target. */
export function distinctEdges(edges: readonly BuildEdge[]): BuildEdge[] {
  return firstOfEach(edges, ({ to }) => to);
}

/** Each package once, by name unless told otherwise, in the widest scope that it is declared for. */
export function distinctPackages(uses: readonly PackageUse[], keyOf = ({ name }: PackageUse) => name): PackageUse[] {
  const widestFirst = [...uses].sort((left, right) => SCOPES.indexOf(left.scope) - SCOPES.indexOf(right.scope));
  return firstOfEach(widestFirst, keyOf);
}

/** A script or task, which lies in the folder that its command runs in. */
export function taskRunner(system: Runner["system"], name: string, evidence: Evidence, command: Command): Runner {
  const { folder, words } = command;
  const id = buildNodeId("runner", system, folder, name);
  return { kind: "runner", id, name, system, folder, evidence: [evidence], dependsOn: [], arguments: words, command };
}

/** One command that runs each of some, which share a folder, once. */
export function inTurn(commands: readonly Command[]): Command | undefined {
  const steps = commands.flatMap(({ before = [], words }) => [...before, words]);
  const before = uniqueBy(steps, (step) => step.join("\0"));
  const [first, words] = [commands[0], before.pop()];
  return first && words && { folder: first.folder, words, ...(before.length > 0 && { before }) };
}

export function malformed(path: RepoPath, diagnostics: readonly Diagnostic[]): BuildProblem[] {
  return diagnostics.map((diagnostic) => ({ ...diagnostic, path, category: "malformed_manifest" }));
}

/** For a member or dependency whose folder lacks a manifest. `folder` is absent when the path leaves the repository. */
export function missingFolder(
  at: Evidence,
  written: string,
  folder: RepoPath | undefined,
  manifest: string,
): BuildProblem {
  const [cause, suggestion] =
    folder === undefined
      ? ["lies outside the repository and was not read", "Run Portolan in a folder that holds both."]
      : [`has no ${manifest}`, "Correct the path, or remove the entry."];
  return { ...at, category: "broken_dependency", message: `"${written}" ${cause}`, suggestion };
}
