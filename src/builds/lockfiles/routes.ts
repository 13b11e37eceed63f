/** How each version of a package comes to be installed. */

import { appendTo, getOrMake } from "../../base/collections.ts";
import { derived } from "../../base/derived.ts";
import { walk } from "../../graph/walks.ts";
import type { Ecosystem, Installed, Need, Resolution } from "./resolution.ts";

/** One exact version of one package. */
export interface Release {
  readonly ecosystem: Ecosystem;
  readonly name: string;
  readonly version: string;
}

/** A release, with every place where it is installed. */
export interface Dependency extends Release {
  readonly copies: Copy[];
}

export interface Copy {
  readonly resolution: Resolution;
  readonly key: string;
  readonly installed: Installed;
}

export interface DependencyChain {
  readonly need: Need;
  /** From the declared dependency to the copy. */
  readonly packages: readonly Installed[];
}

const dependentsIn = derived(({ packages }: Resolution) => {
  const dependents = new Map<string, string[]>();
  for (const [key, { dependsOn }] of packages) for (const to of dependsOn) appendTo(dependents, to, key);
  return dependents;
});

export function releaseKey({ ecosystem, name, version }: Release): string {
  return `${ecosystem} ${name} ${version}`;
}

export function dependenciesIn(resolutions: readonly Resolution[]): Dependency[] {
  const dependencies = new Map<string, Dependency>();
  for (const resolution of resolutions) {
    for (const [key, installed] of resolution.packages) {
      if (installed.version === undefined) continue;
      const release = { ecosystem: resolution.ecosystem, name: installed.name, version: installed.version };
      const { copies } = getOrMake(dependencies, releaseKey(release), () => ({ ...release, copies: [] }));
      copies.push({ resolution, key, installed });
    }
  }
  return [...dependencies.values()];
}

/** The shortest from each declared dependency that leads to the copy. */
export function routesTo({ resolution, key }: Copy): DependencyChain[] {
  const dependents = dependentsIn(resolution);
  const onward = new Map<string, string | undefined>([[key, undefined]]);
  for (const { step, parent, isRepeat } of walk([key], (id) => dependents.get(id) ?? [], String)) {
    if (!isRepeat) onward.set(step, parent);
  }
  return resolution.needs
    .filter(({ to }) => onward.has(to))
    .map((need) => {
      const keys = [need.to];
      for (let next = onward.get(need.to); next !== undefined; next = onward.get(next)) keys.push(next);
      return { need, packages: keys.flatMap((each) => resolution.packages.get(each) ?? []) };
    });
}
