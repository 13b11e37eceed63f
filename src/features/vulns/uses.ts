/** Finds the lines that use one version of a package, and among them the calls of the functions that an advisory names. */

import { getOrMake, groupBy, unique } from "../../base/collections.ts";
import { compareText } from "../../base/order.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { Ecosystem, Installed, Resolution } from "../../builds/lockfiles/resolution.ts";
import type { Dependency, DependencyChain } from "../../builds/lockfiles/routes.ts";
import type { SiblingUse } from "../../graph/build-map.ts";
import type { Graph } from "../../graph/graph.ts";
import { lastSegment } from "../../graph/ids.ts";
import type { UnboundReference } from "../../graph/model.ts";
import { compareEvidence } from "../../graph/order.ts";
import { type ImportRule, same } from "../../languages/import-names.ts";
import { conventionsOf, LANGUAGES } from "../../languages/table.ts";
import { Claims } from "./claims.ts";
import type { Affected } from "./record.ts";
import type { Finding, Use } from "./result.ts";
import { usesInSiblings } from "./sibling-uses.ts";

export type Usage = Pick<Finding, "functions" | "use" | "usedAt">;

/** A version with advisories. */
export interface Subject {
  readonly dependency: Dependency;
  readonly routes: readonly DependencyChain[];
  /** Of all its advisories. */
  readonly entries: readonly Affected[];
}

/** One of the names that projects know a package by. */
interface Handle {
  readonly name: string;
  readonly prefixes: readonly string[];
}

export class UseFinder {
  private readonly graph: Graph;
  private readonly claims: Claims;
  private readonly ends: readonly UnboundReference[];
  private readonly siblings: readonly SiblingUse[];
  private readonly found = new Map<Subject, readonly Use[]>();

  /** It asks the graph once, for all the subjects. */
  constructor(
    graph: Graph,
    resolutions: readonly Resolution[],
    subjects: readonly Subject[],
    siblings: readonly SiblingUse[] = [],
  ) {
    this.siblings = siblings;
    this.graph = graph;
    this.claims = new Claims(resolutions);
    const wanted = [...groupBy(subjects, ({ dependency }) => importRuleOf(dependency.ecosystem))].map(
      ([{ fold }, group]) => ({ fold, prefixes: unique(group.flatMap(handlesOf).flatMap(({ prefixes }) => prefixes)) }),
    );
    this.ends = graph.externalUses((name) => wanted.some(({ fold, prefixes }) => startsWithAny(fold(name), prefixes)));
  }

  /** `entries` are those of one finding. */
  usageOf(subject: Subject, entries: readonly Affected[]): Usage {
    const { dependency, routes } = subject;
    const functions = unique(entries.flatMap((entry) => entry.functions)).sort(compareText);
    const asImported = (names: readonly string[]): string[] =>
      handlesOf(subject).flatMap(({ name: alias }) => names.map((name) => renamed(name, dependency, alias)));
    const imports = asImported(entries.flatMap((entry) => entry.imports));
    const isGoItself = dependency.ecosystem === "Go" && !dependency.name.includes(".");
    if (isGoItself && imports.length === 0) return { functions, use: "unknown", usedAt: [] };
    const uses = getOrMake(this.found, subject, () => this.usesOf(subject)).filter(
      ({ name }) => imports.length === 0 || imports.some((path) => name === path || name.startsWith(`${path}.`)),
    );
    const usedAt = this.withAffectedCalls(uses, asImported(functions)).sort(
      (left, right) => compareEvidence(left, right) || compareText(left.name, right.name),
    );
    if (usedAt.length > 0) {
      return { functions, use: usedAt.some(({ affected }) => affected === "yes") ? "called" : "used", usedAt };
    }
    // Rust code can name only the crates that its package declares.
    const isOutOfReach =
      dependency.ecosystem === "crates.io" && routes.length > 0 && routes.every(({ packages }) => packages.length > 1);
    const isSure = importRuleOf(dependency.ecosystem).isExact || isOutOfReach;
    return { functions, use: isSure ? "not-imported" : "unknown", usedAt };
  }

  private usesOf(subject: Subject): Use[] {
    const { ecosystem, name, version } = subject.dependency;
    const { fold } = importRuleOf(ecosystem);
    const outside = handlesOf(subject).flatMap((handle) => {
      const isInReach = (path: RepoPath): boolean => {
        const file = this.graph.file(path);
        if (file?.role === "vendored" || conventionsOf(file?.language)?.packages?.ecosystem !== ecosystem) return false;
        // A list of requirements may lie apart from its code.
        const packages = this.claims.packagesFor(ecosystem, handle.name, path);
        return packages?.some((each) => each.name === name && each.version === version) ?? ecosystem === "PyPI";
      };
      const rivals = ecosystem === "npm" ? [] : rivalsOf(subject.dependency, handle);
      const ends = this.ends.filter(
        (end) => startsWithAny(fold(end.name), handle.prefixes) && !startsWithAny(fold(end.name), rivals),
      );
      const own = ecosystem === "npm" ? importedFrom(`npm/${handle.name}`, ends) : ends;
      return withoutIdleReferences(
        own.flatMap(usesAt).filter((use) => isInReach(use.path) && !hasOtherSource(this.graph, use)),
      );
    });
    return this.siblings.length === 0
      ? outside
      : [...outside, ...usesInSiblings(this.graph, this.siblings, subject.dependency)];
  }

  /** A method whose receiver is unknown, or goes by another path, may be the affected one all the same. */
  private withAffectedCalls(uses: readonly Use[], functions: readonly string[]): Use[] {
    const exact = new Set(functions.map(dotted));
    const methods = new Set([...exact].filter(isMethod).map(lastSegment));
    const marked = uses.map((use): Use => {
      const name = dotted(use.name);
      if (use.kind !== "calls") return use;
      if (exact.has(name)) return { ...use, affected: "yes" };
      return isMethod(name) && methods.has(lastSegment(name)) ? { ...use, affected: "possibly" } : use;
    });
    const files = new Set(uses.map(({ path }) => path));
    const unresolved = [...methods].flatMap((name) => this.graph.unresolvedCallsNamed(name)).flatMap(usesAt);
    return [
      ...marked,
      ...unresolved.filter(({ path }) => files.has(path)).map((use): Use => ({ ...use, affected: "possibly" })),
    ];
  }
}

/** Go's standard library has no prefix but the packages that its advisories name. */
function handlesOf({ dependency, routes, entries }: Subject): Handle[] {
  const { ecosystem, name, copies } = dependency;
  if (ecosystem === "Go" && name === "stdlib") return [{ name, prefixes: entries.flatMap(({ imports }) => imports) }];
  const names = unique([
    ...copies.map(({ installed }) => installed.alias ?? name),
    ...routes.flatMap(({ need, packages }) => (packages.length === 1 ? need.name : [])),
  ]);
  return names.map((each) => ({ name: each, prefixes: prefixesOf(ecosystem, each, copies[0]?.installed) }));
}

function prefixesOf(ecosystem: Ecosystem, name: string, installed: Installed | undefined): readonly string[] {
  return installed?.namespaces ?? importRuleOf(ecosystem).prefixesOf(name);
}

/** The longer prefixes of packages that are installed beside it: `rack/test` is not of the gem `rack`. */
function rivalsOf({ ecosystem, name, copies }: Dependency, { prefixes }: Handle): string[] {
  return unique(copies.map(({ resolution }) => resolution))
    .flatMap(({ packages }) => [...packages.values()])
    .flatMap((other) => (other.name === name ? [] : prefixesOf(ecosystem, other.alias ?? other.name, other)))
    .filter((prefix) => !prefixes.includes(prefix) && startsWithAny(prefix, prefixes));
}

/** `lodash.template` is a function of one package and the name of another, so the file's imports decide. */
function importedFrom(owner: string, ends: readonly UnboundReference[]): UnboundReference[] {
  return [...groupBy(ends, ({ evidence }) => evidence[0]?.path).values()].flatMap((inFile) => {
    const specifiers = inFile.flatMap((end) => (end.package === owner ? end.name : []));
    return inFile.filter((end) => (end.package ? end.package === owner : startsWithAny(end.name, specifiers)));
  });
}

/** A reference adds nothing to a call on its line. Of several references there, the longest says most. */
function withoutIdleReferences(uses: readonly Use[]): Use[] {
  return [...groupBy(uses, ({ path, line, node }) => `${line} ${path} ${node}`).values()].flatMap((onLine) => {
    const others = onLine.filter(({ kind }) => kind !== "references");
    return others.length > 0
      ? others
      : onLine.toSorted((left, right) => right.name.length - left.name.length).slice(0, 1);
  });
}

function usesAt({ from: node, kind, name, evidence }: UnboundReference): Use[] {
  return evidence.map(({ path, line }) => ({ path, line, node, kind, name }));
}

function startsWithAny(name: string, prefixes: readonly string[]): boolean {
  return prefixes.some((prefix) => hasPrefix(name, prefix));
}

function renamed(qualified: string, { name }: Dependency, alias: string): string {
  return hasPrefix(qualified, name) ? alias + qualified.slice(name.length) : qualified;
}

/** One spelling for `time::now`, `time.*.now` and `time.now`, and for `lodash/template.js` and `lodash.template`. */
function dotted(name: string): string {
  return name.replace(/\.[cm]?js$/, "").replace(/::|\/|\.\*\./g, ".");
}

function isMethod(name: string): boolean {
  return /\.[A-Z]\w*\.\w+$/.test(name);
}

/** Whether a use that is put down to a wildcard import, as `source.*.name`, cannot have come from it. */
function hasOtherSource(graph: Graph, use: Use): boolean {
  const [, source, name = "", next] = /^(.*?)\.\*\.([^.(]+)(.?)/.exec(use.name) ?? [];
  const check = conventionsOf(graph.file(use.path)?.language)?.hasOtherSource;
  if (source === undefined || !check) return false;
  const imports = graph.unboundReferencesFrom(use.path).flatMap((end) => (end.kind === "imports" ? end.name : []));
  return check({ source, name, isQualifier: next === ".", imports });
}

/** A language that is only outlined has none, so the use of its packages is unknown. */
export function importRuleOf(ecosystem: Ecosystem): ImportRule {
  const rule = LANGUAGES.map(({ conventions }) => conventions.packages).find((each) => each?.ecosystem === ecosystem);
  return rule ?? { ecosystem, isExact: false, prefixesOf: () => [], fold: same };
}

function hasPrefix(name: string, prefix: string): boolean {
  return name.startsWith(prefix) && /^[./]?$/.test(name.charAt(prefix.length));
}
