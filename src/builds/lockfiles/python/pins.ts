/** Takes the versions of a project without a lockfile from what its lists pin. */
import { appendTo, groupBy, unique } from "../../../base/collections.ts";
import { joinPath, type RepoPath } from "../../../base/paths.ts";
import type { Requirement } from "../../systems/python/requirement.ts";
import { Draft, fetchedFrom, outdated, unpinned, type Version } from "../draft.ts";
import type { Listed } from "./requirements.ts";
import { admits, pinOf } from "./specifiers.ts";

export interface PinRules {
  /** Whether it needs no pin here: it is the repository's own, or a lockfile has a version that it admits. */
  isSettled(requirement: Requirement): boolean;
  /** Whether transitive dependencies are listed or locked too. Otherwise a constraint may be all that names one. */
  readonly isComplete: boolean;
}

export const ARCHIVE = /\.(whl|egg|zip|tgz|tar(\.\w+)?)$/;

export function pinsOf(folder: RepoPath, listed: readonly Listed[], { isSettled, isComplete }: PinRules): Draft {
  const named = listed.flatMap(({ name, ...rest }) => (name && !rest.location ? { name, ...rest } : []));
  const asked = new Set(named.flatMap(({ name, isConstraint }) => (isConstraint ? [] : name)));
  const pins = named.flatMap((requirement) => {
    const version = pinOf(requirement.version);
    const isInstalled = asked.has(requirement.name) || !isComplete;
    return version && isInstalled ? { ...requirement, version, key: `${requirement.name} ${version}` } : [];
  });
  const needed = new Map<string, string[]>();
  for (const { key, via = [] } of pins) for (const user of via) appendTo(needed, user, key);

  const draft = new Draft("PyPI", folder);
  for (const { key, name, version, evidence } of pins.toReversed()) {
    draft.packages.set(key, { name, version, evidence, dependsOn: unique(needed.get(name) ?? []) });
  }
  const byName = groupBy(pins, ({ name }) => name);
  for (const requirement of named) {
    const { name, version, scope, evidence, isConstraint, isRemote, via = [] } = requirement;
    if (isConstraint || (via.length > 0 && via.every((user) => byName.has(user)))) continue;
    const [need, pin, pinned] = [{ folder, name, scope, evidence }, pinOf(version), byName.get(name) ?? []];
    const fitting = pinned.filter((each) => (pin ? each.version === pin : admits(version, each.version)));
    if (isRemote) draft.declare(need, fetchedFrom("git or a URL"));
    else if (fitting[0]) draft.needs.push(...unique(fitting.map(({ key }) => key)).map((to) => ({ ...need, to })));
    else if (isSettled(requirement)) continue;
    else {
      const list = pinned.find((each) => !each.isConstraint && each.evidence.path !== evidence.path)?.evidence.path;
      draft.declare(need, list ? outdated(version ?? "", pinned, list) : unpinned(version));
    }
  }
  for (const requirement of listed) {
    const { name, location, scope, evidence } = requirement;
    const source = unseenSourceOf(requirement);
    if (source) draft.declare({ folder, name: name ?? location?.written ?? "", scope, evidence }, source);
  }
  return draft;
}

/** A path need not lead to a project of the repository. */
function unseenSourceOf({ location }: Requirement): Version | undefined {
  if (!location) return undefined;
  if (ARCHIVE.test(location.written)) return fetchedFrom("an archive");
  return joinPath(location.base, location.written) === undefined
    ? fetchedFrom("a folder outside the repository")
    : undefined;
}
