/**
 * What code writes to use a package. Prefixes are compared with the names that the graph keeps for external uses.
 *
 * Only for npm and Go is the package's name sure to be its import name. Elsewhere the rule is a convention, or a table
 * of well-known exceptions, so that finding no use proves nothing.
 */
import type { Ecosystem } from "../builds/lockfiles/resolution.ts";

export interface ImportRule {
  readonly ecosystem: Ecosystem;
  readonly isExact: boolean;
  /** Folded. */
  prefixesOf(name: string): readonly string[];
  /** Drops what may differ between a package's name and the code that uses it. */
  fold(name: string): string;
}

export const same = (name: string): string => name;
export const loosely = (name: string): string => name.toLowerCase().replaceAll("_", "").replaceAll("/", ".");
