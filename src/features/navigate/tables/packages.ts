/**
 * Ties the graph's packages to the versions that lockfiles and manifests give.
 *
 * Invariant: a version is exact, or else absent with the reason.
 */

import { appendTo, groupBy, unique } from "../../../base/collections.ts";
import { baseName, type RepoPath } from "../../../base/paths.ts";
import type { Ecosystem, Installed, Inventory, Remark, Resolution } from "../../../builds/lockfiles/resolution.ts";
import { OSV_ECOSYSTEMS, useBehind } from "../../../builds/siblings/uses.ts";
import { normalName } from "../../../builds/systems/python/requirement.ts";
import type { SiblingUse } from "../../../graph/build-map.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { Evidence, FileNode, UnboundReference } from "../../../graph/model.ts";
import { compareEvidence } from "../../../graph/order.ts";
import type { ImportRule } from "../../../languages/import-names.ts";
import { conventionsOf, LANGUAGES } from "../../../languages/table.ts";
import { Claims } from "../../vulns/claims.ts";
import { packageNode } from "../export.ts";
import type { Part, TableEdge } from "./rows.ts";

type Release = Pick<TableEdge, "version" | "note"> & { readonly name: string };

/** How the graph starts the name of a package, where that is not its ecosystem in lower case. */
const MANAGERS: Readonly<Record<string, string>> = { "crates.io": "cargo", RubyGems: "gem", Packagist: "composer" };

const UNLISTED = "no one package that is listed for this file provides it";

export class Packages {
  readonly gaps: readonly Remark[];
  readonly #resolutions: readonly Resolution[];
  readonly #claims: Claims;
  readonly #siblings: readonly SiblingUse[];
  /** The names that projects know packages by, under an ecosystem and what an import of them starts with. */
  readonly #byPrefix = new Map<string, string[]>();

  constructor({ resolutions, unread, gaps }: Inventory, siblings: readonly SiblingUse[]) {
    this.#siblings = siblings;
    this.gaps = [...unread, ...gaps].map(({ path, line, reason }) => ({ path, line, reason })).sort(compareEvidence);
    this.#resolutions = resolutions;
    this.#claims = new Claims(resolutions);
    for (const { ecosystem, packages, needs } of resolutions) {
      const rule = LANGUAGES.find(({ conventions }) => conventions.packages?.ecosystem === ecosystem)?.conventions
        .packages;
      const installed = [...packages.values()].map(({ alias, name }) => alias ?? name);
      for (const name of unique([...installed, ...needs.map((need) => need.name)])) {
        for (const prefix of rule?.prefixesOf(name) ?? []) appendTo(this.#byPrefix, `${ecosystem} ${prefix}`, name);
      }
    }
  }

  /** Nothing for an import that is not known to be of one package, such as one of the standard library. */
  importedBy(file: FileNode, reference: UnboundReference): Release | undefined {
    const installed = this.#installedFor(file, reference);
    if (installed || !reference.package) return installed;
    return { name: normalised(reference.package), note: UNLISTED };
  }

  /** The package that is installed for an import which the graph links to a sibling checkout. */
  releaseBehind({ path, language }: FileNode, imported: RepoPath): Release | undefined {
    const ecosystem = conventionsOf(language)?.packages?.ecosystem;
    const own = this.#siblings.filter(({ manager }) => OSV_ECOSYSTEMS[manager] === ecosystem);
    const use = useBehind(own, path, imported)?.use;
    if (!ecosystem || !use) return undefined;
    const installed = oneRelease(ecosystem, this.#claims.packagesFor(ecosystem, use.name, path));
    return installed ?? { name: normalised(`${use.manager}/${use.name}`), note: UNLISTED };
  }

  #installedFor({ path, language }: FileNode, reference: UnboundReference): Release | undefined {
    const rule = conventionsOf(language)?.packages;
    if (!rule) return undefined;
    const { ecosystem } = rule;
    const candidates = this.#namesFor(rule, reference)
      .map((names) => names.flatMap((name) => this.#claims.packagesFor(ecosystem, name, path) ?? []))
      .find((found) => found.length > 0);
    return oneRelease(ecosystem, candidates);
  }

  /** One for each manifest or lockfile, and one for the gaps. */
  *parts(graph: Graph): Generator<Part> {
    for (const [path, outward] of groupBy(this.#resolutions.flatMap(edgesOf), ({ edge }) => edge.from)) {
      // A large lockfile is not in the graph.
      const file = { id: path, kind: "file", name: baseName(path), path, line: 1, role: "config" } as const;
      yield { nodes: graph.file(path) ? [] : [file], edges: [], outward, unresolved: [] };
    }
    const unresolved = this.gaps.map(({ path, line, reason }) => ({
      kind: "packages",
      from: path,
      name: reason,
      evidence: [{ path, line }],
    }));
    yield { nodes: [], edges: [], outward: [], unresolved };
  }

  /** Those for the longest prefix first. */
  #namesFor({ ecosystem, isExact, fold }: ImportRule, { name, package: owner }: UnboundReference): string[][] {
    if (isExact) return owner ? [[owner.slice(owner.indexOf("/") + 1)]] : [];
    const folded = fold(name);
    const prefixes = [...folded.matchAll(/[./]|$/g)].map(({ index }) => folded.slice(0, index));
    return prefixes.reverse().map((prefix) => unique(this.#byPrefix.get(`${ecosystem} ${prefix}`) ?? []));
  }
}

function oneRelease(ecosystem: Ecosystem, candidates: readonly Installed[] | undefined): Release | undefined {
  const releases = candidates?.filter(isOutside).map((installed) => releaseOf(ecosystem, installed)) ?? [];
  const [first] = releases;
  if (!first || releases.some(({ name }) => name !== first.name)) return undefined;
  const versions = unique(releases.map(({ version }) => version));
  if (versions.length === 1) return first;
  return { name: first.name, note: `it may be ${versions.map((each) => each ?? "unknown").join(" or ")}` };
}

function edgesOf({ ecosystem, packages, needs }: Resolution): Part["outward"] {
  const link = (kind: TableEdge["kind"], installed: Installed, evidence: Evidence, scope: TableEdge["scope"]) => {
    const { name, ...facts } = releaseOf(ecosystem, installed);
    const node = packageNode(name);
    return { node, edge: { kind, from: evidence.path, to: node.id, evidence: [evidence], scope, ...facts } };
  };
  const declared = needs.flatMap(({ to, evidence, scope }) => {
    const installed = packages.get(to);
    return installed && isOutside(installed) ? link("declares-package", installed, evidence, scope) : [];
  });
  const direct = new Set(needs.map(({ to }) => to));
  const indirect = [...packages].flatMap(([key, installed]) =>
    direct.has(key) || !isOutside(installed)
      ? []
      : link("installs-package", installed, installed.evidence, installed.scope),
  );
  return [...declared, ...indirect];
}

function isOutside({ version, doubt }: Installed): boolean {
  return version !== undefined || doubt !== undefined;
}

function releaseOf(ecosystem: Ecosystem, { name, version, doubt }: Installed): Release {
  const manager = MANAGERS[ecosystem] ?? ecosystem.toLowerCase();
  // Without the letter, DuckDB and spreadsheets read 1.10 as the number 1.1, and 4.17.21 as a date.
  return { name: normalised(`${manager}/${name}`), version: version?.replace(/^\d/, "v$&"), note: doubt };
}

/** Every repository must spell a package the same way, where its registry takes several spellings. */
function normalised(name: string): string {
  if (name.startsWith("pypi/")) return normalName(name);
  return name.startsWith("nuget/") ? name.toLowerCase() : name;
}
