/**
 * Lays a look-up over the repository as it is now.
 *
 * Invariant: every package is either checked or among `unknown`, so that silence always means clean.
 */

import { firstOfEach, groupBy, preferring, uniqueBy } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { Inventory, Remark, Scope } from "../../builds/lockfiles/resolution.ts";
import { type Dependency, dependenciesIn, releaseKey, routesTo } from "../../builds/lockfiles/routes.ts";
import type { BuildMap } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Evidence } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import { shippersIn } from "./components.ts";
import { type Group, groupsOf, upgradeOf } from "./groups.ts";
import { IgnoreList } from "./ignore-list.ts";
import type { Answer, LookUp } from "./look-up.ts";
import { ratingOf } from "./rating.ts";
import type { Advisory } from "./record.ts";
import type { Chain, Finding, Unknown, VulnsResult } from "./result.ts";
import { compareRatings } from "./severity.ts";
import { type Subject, UseFinder } from "./uses.ts";

export interface Repository {
  readonly inventory: Inventory;
  readonly graph: Graph;
  /** Called only when there are findings. */
  buildMap(): Promise<BuildMap>;
}

interface Exposed extends Subject {
  readonly groups: readonly Group[];
}

const SCOPES: readonly (Scope | undefined)[] = ["runtime", undefined, "build", "test"];

export async function assess(repository: Repository, lookUp: LookUp, ignored = new IgnoreList()): Promise<VulnsResult> {
  const { inventory } = repository;
  const answers = new Map(lookUp.answers.map((answer) => [releaseKey(answer), answer]));
  const records = new Map(lookUp.advisories.map((advisory) => [advisory.id, advisory]));
  const dependencies = dependenciesIn(inventory.resolutions).filter((each) => !ignored.hasPackage(each));
  const exposed = dependencies.flatMap((dependency): Exposed | [] => {
    const advisories = (answers.get(releaseKey(dependency))?.ids ?? []).map((id) => records.get(id) ?? unfetched(id));
    const groups = groupsOf(
      advisories.filter(({ isWithdrawn }) => !isWithdrawn),
      dependency,
    ).filter(({ id, aliases }) => !ignored.hasAdvisory([id, ...aliases]));
    if (groups.length === 0) return [];
    const routes = dependency.copies
      .flatMap(routesTo)
      .sort(
        (left, right) =>
          left.packages.length - right.packages.length || compareEvidence(left.need.evidence, right.need.evidence),
      );
    return { dependency, routes, groups, entries: groups.flatMap(({ entries }) => entries) };
  });

  const all = exposed.length > 0 ? await findingsOf(repository, exposed) : [];
  const findings = all.filter(({ informational }) => !informational);
  const subjects = new Map(exposed.map((subject) => [releaseKey(subject.dependency), subject]));
  const upgrades = [...groupBy(findings, (finding) => releaseKey({ ...finding, name: finding.package }))].flatMap(
    ([key, own]) => {
      const subject = subjects.get(key);
      const groups = own.flatMap((finding) => subject?.groups.find(({ id }) => id === finding.id) ?? []);
      return subject ? upgradeOf(subject.dependency, groups) : [];
    },
  );
  const unchecked = dependencies.flatMap((each) => uncheckedAs(each, answers.get(releaseKey(each))) ?? []);
  const unknown: Unknown[] = [...unchecked, ...unversionedIn(inventory), ...inventory.unread];
  const isIgnored = ({ ecosystem, package: name, path }: Unknown): boolean =>
    name === undefined ? ignored.hasFile(path) : ignored.hasPackage({ ecosystem, name });
  return {
    findings,
    notices: all.filter(({ informational }) => informational),
    upgrades,
    unknown: inOrderOnce(unknown.filter((each) => !isIgnored(each))),
    gaps: inOrderOnce(inventory.gaps),
    checked: dependencies.length - unchecked.length,
    source: lookUp.source,
  };
}

async function findingsOf({ inventory, graph, buildMap }: Repository, exposed: readonly Exposed[]): Promise<Finding[]> {
  const map = await buildMap();
  const finder = new UseFinder(graph, inventory.resolutions, exposed, map.siblings);
  const shippersOf = shippersIn(map);
  const findings = exposed.flatMap((subject) => {
    const origins = originsOf(subject);
    return subject.groups.map((group): Finding => {
      const usage = finder.usageOf(subject, group.entries);
      const components = shippersOf(subject, usage.usedAt);
      return { ...descriptionOf(group, subject.dependency), ...origins, components, ...usage };
    });
  });
  const nameOf = ({ package: name, ecosystem, version, id }: Finding): string =>
    [name, ecosystem, version, id].join(" ");
  return findings.sort((left, right) => compareRatings(left, right) || compareText(nameOf(left), nameOf(right)));
}

function descriptionOf({ id, aliases, advisories, entries, fixes }: Group, dependency: Dependency) {
  const { ecosystem, name, version } = dependency;
  // A summary that ends in an ellipsis was cut from the details.
  const [record] = preferring(advisories, ({ summary }) => summary && !summary.endsWith("…"));
  return {
    id,
    aliases,
    ecosystem,
    package: name,
    version,
    fixed: fixes[0] ?? null,
    ...ratingOf(advisories, dependency),
    summary: record?.summary ?? "",
    url: `https://osv.dev/vulnerability/${record?.id ?? id}`,
    informational: entries.every(({ informational }) => informational) ? entries[0]?.informational : undefined,
  };
}

function originsOf({ dependency, routes }: Subject): Pick<Finding, "scope" | "declaredAt" | "lockedAt" | "chains"> {
  const lockedAt = distinctPlaces(dependency.copies.map(({ installed }) => installed.evidence).sort(compareEvidence));
  const chains = routes.map(
    ({ need, packages }): Chain => ({
      declaredAt: need.evidence,
      scope: need.scope,
      packages: packages.map(({ name, version }) => (version ? `${name}@${version}` : name)),
    }),
  );
  const stated = dependency.copies.map(({ installed }) => installed.scope);
  const scopes = chains.length > 0 ? [...chains.map(({ scope }) => scope), ...stated.filter(Boolean)] : stated;
  return {
    scope: SCOPES.find((scope) => scopes.includes(scope)),
    declaredAt: chains.length > 0 ? distinctPlaces(chains.map(({ declaredAt }) => declaredAt)) : lockedAt,
    lockedAt,
    chains: uniqueBy(chains, (chain) => JSON.stringify(chain)),
  };
}

/** The service has said that it applies, which is worth reporting even with nothing else known. */
function unfetched(id: string): Advisory {
  return { id, aliases: [], isWithdrawn: false, summary: "", label: undefined, affected: [] };
}

function uncheckedAs({ ecosystem, name, version, copies }: Dependency, answer?: Answer): Unknown | undefined {
  const reason = answer ? answer.failure : "it has come in since the last look-up";
  return reason && copies[0]
    ? { ecosystem, package: name, version, reason, ...copies[0].installed.evidence }
    : undefined;
}

function unversionedIn({ resolutions }: Inventory): Unknown[] {
  return resolutions.flatMap(({ ecosystem, packages }) =>
    [...packages.values()].flatMap(({ name, doubt, evidence }) =>
      doubt ? { ecosystem, package: name, reason: doubt, ...evidence } : [],
    ),
  );
}

function inOrderOnce<Item extends Remark>(remarks: readonly Item[]): Item[] {
  return firstOfEach(remarks, (remark) => JSON.stringify(remark)).sort(compareEvidence);
}

function distinctPlaces(places: readonly Evidence[]): Evidence[] {
  return uniqueBy(places, ({ path, line }) => `${path}:${line}`);
}
