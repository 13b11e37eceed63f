/** What is known about the advisories of a repository's dependencies. All of it is plain JSON. */
import type { Ecosystem, Remark, Scope } from "../../builds/lockfiles/resolution.ts";
import type { Evidence, UnboundReference } from "../../graph/model.ts";

/** Worst first. An advisory that nobody has rated is `unknown`. */
export const SEVERITIES = ["critical", "high", "medium", "low", "none", "unknown"] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface VulnsResult {
  /** Worst first. */
  readonly findings: readonly Finding[];
  /** Advisories that report no vulnerability, such as that a crate is unmaintained. */
  readonly notices: readonly Finding[];
  /** One for each version of a package that has findings, worst first. */
  readonly upgrades: readonly Upgrade[];
  /** What could not be checked. None of it may be taken for clean. */
  readonly unknown: readonly Unknown[];
  /** Where more is installed than the repository tells, such as Maven's transitive dependencies, and skipped files. */
  readonly gaps: readonly Remark[];
  /** How many distinct versions of packages were checked. */
  readonly checked: number;
  readonly source: AdvisorySource;
  /** With `failOn`: whether nothing that severe was found, and nothing is unknown. */
  readonly passed?: boolean;
}

export interface AdvisorySource {
  readonly kind: "service" | "database";
  /** A URL or a folder. */
  readonly location: string;
  /** An ISO 8601 time, for findings that come from the cache. */
  readonly lookedUpAt?: string;
  /** When the newest record of a database was modified. */
  readonly newestRecord?: string;
  /** The records and archives that could not be read: how many, and the first of them. */
  readonly skipped?: { readonly count: number; readonly first: readonly string[] };
}

/** One advisory, with its aliases, against one version of a package. Its text is plain, on one line. */
export interface Finding extends Rating {
  /** The smallest CVE id, else GHSA id, else any. */
  readonly id: string;
  readonly aliases: readonly string[];
  readonly ecosystem: Ecosystem;
  readonly package: string;
  readonly version: string;
  /** The lowest later version that is not affected, or null when the advisory names none. */
  readonly fixed: string | null;
  readonly summary: string;
  readonly url: string;
  /** For a notice, its kind: `unmaintained`, `unsound` or `notice`. */
  readonly informational?: string;
  /** The widest that it is needed in. Absent when the files do not tell. */
  readonly scope?: Scope;
  /** The manifest lines that bring it in, direct ones first; failing those, its lines in lockfiles. Never empty. */
  readonly declaredAt: readonly Evidence[];
  /** Its entries in lockfiles, or where there is none, in manifests. */
  readonly lockedAt: readonly Evidence[];
  /** The shortest from each declared dependency that leads to it, shortest first. */
  readonly chains: readonly Chain[];
  /** The components of the build map that ship it. */
  readonly components: readonly { readonly id: string; readonly name: string }[];
  /** The functions that the advisory names, if any. */
  readonly functions: readonly string[];
  /**
   * - `called`: the repository's code calls one of `functions`.
   * - `used`: it imports or calls the package.
   * - `not-imported`: it does not, though a dependency may.
   * - `unknown`: no rule says for sure what the package is imported as.
   */
  readonly use: "called" | "used" | "not-imported" | "unknown";
  /** By path and line. */
  readonly usedAt: readonly Use[];
}

export interface Rating {
  readonly severity: Severity;
  /** From 0 to 10, when there is a CVSS vector. */
  readonly score?: number;
  readonly vector?: string;
  /** The id of the record that the rating comes from. */
  readonly ratedBy?: string;
}

export interface Chain {
  readonly declaredAt: Evidence;
  readonly scope: Scope;
  /** Each as `name@version`, from the declared dependency to the affected package. One alone is a direct dependency. */
  readonly packages: readonly string[];
}

export interface Use extends Evidence {
  /** The id of the symbol or file that the line belongs to. */
  readonly node: string;
  readonly kind: UnboundReference["kind"];
  /** Qualified. `a.*.B` is a name that a wildcard import of `a` may supply, and `a.f().g` a member of what `a.f` returned. */
  readonly name: string;
  /** For a call of one of `functions`. It is `possibly` when only the name matches, the receiver being unknown. */
  readonly affected?: "yes" | "possibly";
}

export interface Upgrade {
  readonly ecosystem: Ecosystem;
  readonly package: string;
  readonly version: string;
  /** The lowest version that fixes the most findings, or null when none has a fix. */
  readonly to: string | null;
  /** Ids of findings. */
  readonly fixes: readonly string[];
  readonly leaves: readonly string[];
}

/** A package, or without `package` a whole file, that could not be checked. */
export interface Unknown extends Remark {
  readonly ecosystem?: string;
  readonly package?: string;
  readonly version?: string;
}

/** Versions that have come in since the last look-up are among `unknown`. */
export type CachedFindings =
  ({ readonly lookedUp: true } & VulnsResult) | { readonly lookedUp: false; readonly findings: readonly [] };
