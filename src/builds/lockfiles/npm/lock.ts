/** What the lockfiles of npm, pnpm, Yarn, Bun and Deno have in common. */
import type { Field } from "../../manifests/field.ts";
import { fetchedFrom, locked, type Version } from "../draft.ts";
import type { Installed, Remark } from "../resolution.ts";

export interface NodeLock {
  readonly packages: ReadonlyMap<string, Installed>;
  /** The lockfile's own copy of each project's dependencies, by the path from its folder. */
  readonly importers: ReadonlyMap<string, Field>;
  /** The key that a project's dependency is locked under. That of a linked folder is no key of `packages`. */
  resolve(importer: string, name: string, range: string): string | undefined;
  /** What it locks besides npm packages. */
  readonly unread?: readonly Remark[];
}

export const INSTALLED_FIELDS = ["dependencies", "optionalDependencies"] as const;

const GIT = /^(git[+:@]|(github|gitlab|bitbucket):|https?:\/\/codeload\.)|\.git(#|$)|#commit=/;

/** `source` is a URL or a path, where the lockfile has one. */
export function versionFrom(source: string | undefined, version: string | undefined): Version {
  if (GIT.test(source ?? "")) return fetchedFrom("git");
  return source?.startsWith("file:") || /^\w+:/.test(version ?? "") ? fetchedFrom("an archive") : locked(version);
}

/** As a manifest writes it, where `owner/name` is on GitHub. */
export function isGitSource(range: string): boolean {
  return GIT.test(range) || /^[\w-]+\/[\w.-]+(#|$)/.test(range);
}

export function isFolderSource(source: string): boolean {
  return /^(link|portal|workspace):|^file:(?!.*\.(tgz|tar(\.gz)?)(#|::|$))/.test(source);
}

/** Splits `name@rest`, where the name may have a scope. */
export function splitDescriptor(descriptor: string): [name: string, rest: string] {
  const at = descriptor.indexOf("@", 1);
  return at < 0 ? [descriptor, ""] : [descriptor.slice(0, at), descriptor.slice(at + 1)];
}

/** `"pad": "npm:left-pad@1"` asks for another package than it names. */
export function withoutAlias(name: string, range: string): [name: string, range: string] {
  return range.startsWith("npm:") ? splitDescriptor(range.slice("npm:".length)) : [name, range];
}
