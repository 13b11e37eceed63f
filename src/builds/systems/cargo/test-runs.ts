/**
 * Works out with which features a crate must be tested for each of its tests to run. `--all-features` would not do:
 * features may exclude each other or need another compiler, and a test may need one to be off.
 */
import { appendTo, getOrMake, groupBy, unique } from "../../../base/collections.ts";
import { baseName, folderOf, isWithin, type RepoPath } from "../../../base/paths.ts";
import type { Field } from "../../manifests/field.ts";
import type { Project } from "../../manifests/project.ts";
import { fewestThatPass } from "../../map/switches.ts";
import { type Condition, featuresIn, gatesIn, holds } from "./conditions.ts";
import type { Crate } from "./crates.ts";

export interface TestRun {
  /** Cargo's options for the features. */
  readonly options: readonly string[];
  /** The files with tests that need it. */
  readonly sources: readonly RepoPath[];
}

/** The run with the fewest options first. */
export function testRunsOf(project: Project, manifest: Field, crate: Crate, kind: "tests" | "examples"): TestRun[] {
  const gatesOnFile = moduleGates(project, crate);
  const solved = new Map<string, readonly string[] | undefined>();
  const needs = crate.sources.flatMap((path) =>
    unique(gatesIn(project, path)[kind]).flatMap((own) =>
      gatesOnFile(path).flatMap((outer) => {
        const all: Condition = { kind: "all", of: [...outer, ...own] };
        const options = getOrMake(solved, JSON.stringify(all), () => optionsFor(all, manifest, crate));
        return options ? { path, options } : [];
      }),
    ),
  );
  return [...groupBy(needs, ({ options }) => options.join(" "))]
    .sort(([left], [right]) => left.length - right.length)
    .map(([, group]) => ({ options: group[0]?.options ?? [], sources: unique(group.map(({ path }) => path)) }));
}

/** What the target cannot be built without. */
export function requiredOptions({ settings }: Crate): string[] {
  return enabling(settings?.at("required-features").texts() ?? []);
}

/** Changes as few of the default features as will do. */
function optionsFor(condition: Condition, manifest: Field, { settings }: Crate): string[] | undefined {
  const required = settings?.at("required-features").texts() ?? [];
  const defaults = manifest.at("features", "default").texts();
  const switchable = unique([...featuresIn(condition).filter((name) => isDeclared(manifest, name)), ...defaults]);
  const onAfter = (switched: readonly string[]): string[] =>
    switchable.filter((name) => defaults.includes(name) !== switched.includes(name));
  const switched = fewestThatPass(
    switchable,
    (each) => holds(condition, withImplied(manifest, [...required, ...onAfter(each)])) !== false,
  );
  if (!switched) return undefined;
  if (!switched.some((name) => defaults.includes(name))) return enabling([...required, ...switched]);
  const kept = onAfter(switched).filter((name) => !name.startsWith("dep:"));
  return ["--no-default-features", ...enabling([...required, ...kept])];
}

function enabling(features: readonly string[]): string[] {
  return features.length > 0 ? [`--features=${unique(features).sort().join(",")}`] : [];
}

/** An optional dependency is a feature too. Cargo refuses any other name. */
function isDeclared(manifest: Field, name: string): boolean {
  const tables = [manifest, ...manifest.at("target").values()];
  return (
    manifest.at("features", name).exists || tables.some((table) => table.at("dependencies", name, "optional").exists)
  );
}

function withImplied(manifest: Field, features: readonly string[]): Set<string> {
  const all = new Set(features);
  for (const name of all) {
    for (const implied of manifest.at("features", name).texts()) all.add(implied);
    all.add(name.split("/")[0] ?? name);
  }
  return all;
}

/** For a file, the conditions on the `mod` declarations above it: one list for each declaration of its own. */
function moduleGates(project: Project, { root, sources }: Crate): (path: RepoPath) => (readonly Condition[])[] {
  const declarations = new Map<string, { readonly path: RepoPath; readonly conditions: readonly Condition[] }[]>();
  for (const path of sources)
    for (const { name, conditions } of gatesIn(project, path).modules)
      appendTo(declarations, name, { path, conditions });
  const homeOf = (path: RepoPath): RepoPath =>
    path === root || baseName(path) === "mod.rs" ? folderOf(path) : (path.replace(/\.rs$/, "") as RepoPath);

  const known = new Map<RepoPath, (readonly Condition[])[]>([[root, [[]]]]);
  const gatesOn = (path: RepoPath): (readonly Condition[])[] => {
    const found = known.get(path);
    if (found) return found;
    known.set(path, [[]]);
    const namesakes = (declarations.get(baseName(homeOf(path))) ?? []).filter((each) => each.path !== path);
    // Only a `#[path]` puts a module outside its parent's folder.
    const depthOf = (parent: RepoPath): number => (isWithin(path, homeOf(parent)) ? homeOf(parent).length : -1);
    const nearest = Math.max(...namesakes.map((each) => depthOf(each.path)));
    const gates = namesakes
      .filter((each) => depthOf(each.path) === nearest)
      .map((each) => [...(gatesOn(each.path)[0] ?? []), ...each.conditions]);
    if (gates.length > 0) known.set(path, gates);
    return gates.length > 0 ? gates : [[]];
  };
  return gatesOn;
}
