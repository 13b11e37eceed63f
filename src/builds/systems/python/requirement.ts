/** Reads one requirement, as PEP 508 and pip write it. */

import type { RepoPath } from "../../../base/paths.ts";
import type { PackageUse } from "../../../graph/build-map.ts";
import type { Evidence } from "../../../graph/model.ts";

export type Scope = PackageUse["scope"];

/** It has a name, a location or both. */
export interface Requirement {
  /** Normalised. */
  readonly name?: string;
  readonly version?: string;
  /** A path as written, and the folder that it starts from. */
  readonly location?: { readonly written: string; readonly base: RepoPath };
  /** It comes from git or a URL. */
  readonly isRemote?: boolean;
  /** What follows the `;`. */
  readonly marker?: string;
  readonly scope: Scope;
  readonly evidence: Evidence;
}

const NAMED = /^([a-z\d][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@\s*(\S+)|\(?([<>=!~][^;)]*))?\s*(?:[;)].*)?$/is;
const LOCAL = /^(?:file:(?:\/\/)?(?:\/?\$\{PROJECT_ROOT\}\/)?|\{root:uri\}\/|(?=[./]|[\w-]+\/))([^#[;]*)/;
const FOR_TESTS = /(^|[^a-z])(test(s|ing)?|dev(el(op(ment)?)?)?|lint(ing)?|ci|typing|mypy|cov(erage)?|qa)([^a-z]|$)/i;
const FOR_BUILDING = /(^|[^a-z])(docs?|documentation|build|release|publish)([^a-z]|$)/i;

/** Nothing for text that names no package, such as a bare URL. */
export function parseRequirement(
  text: string,
  origin: Pick<Requirement, "scope" | "evidence">,
  base: RepoPath,
): Requirement | undefined {
  // A long run of spaces could be split between the pattern's optional parts in too many ways.
  const compact = text.trim().replace(/\s+/g, " ");
  const [, declared, url, version] = NAMED.exec(compact) ?? [];
  const name = declared ?? /[#&]egg=([\w.-]+)/.exec(text)?.[1];
  const written = LOCAL.exec(url ?? (declared ? "" : compact))?.[1]?.trim();
  if (name === undefined && written === undefined) return undefined;
  return {
    ...origin,
    name: name && normalName(name),
    version: version?.replace(/\s/g, ""),
    location: written === undefined ? undefined : { written, base },
    isRemote: written === undefined && (url !== undefined || declared === undefined),
    marker: /;(.*)/.exec(compact)?.[1],
  };
}

/** As PEP 503 compares them. */
export function normalName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

/** What the name of an extra, a group or a file says that it is for, if anything. */
export function scopeNamedBy(label: string): Scope | undefined {
  if (FOR_TESTS.test(label)) return "test";
  return FOR_BUILDING.test(label) ? "build" : undefined;
}
