/**
 * What features must know of a language beyond its facts.
 *
 * Invariant: no member is optional, so a new language has to answer each. `undefined` says that it has no such thing.
 */

import type { RepoPath } from "../base/paths.ts";
import type { SymbolNode } from "../graph/model.ts";
import type { Outline } from "../syntax/facts/facts.ts";
import type { SyntaxNode } from "../syntax/parse/node.ts";
import type { ImportRule } from "./import-names.ts";
import type { UsageRules } from "./usage.ts";

export interface Conventions {
  /** Where its packages come from, if advisories are looked up there. */
  readonly packages: ImportRule | undefined;
  /** Whether a name that was put down to a wildcard import must have come from elsewhere. */
  readonly hasOtherSource: ((use: WildcardUse) => boolean) | undefined;
  /** The names that a file offers to others. */
  readonly exportsOf: (outline: Outline, path: string) => readonly string[];

  /** A class has a superclass that methods can move to. */
  readonly hasInheritance: boolean;
  /** A subclass can call the private methods of its superclass. */
  readonly inheritsPrivateMethods?: true;
  /** Any code that holds an object can use its members, without knowing its class. */
  readonly isDuckTyped: boolean;
  /** Tests may lie in the file that they test. */
  readonly hasInlineTests: boolean;
  /** The methods that the language or its library calls by name. Operators and `__` names go without saying. */
  readonly protocolMethods: RegExp | undefined;
  /** The names besides its own by which templates, strings or a library's magic use a member. */
  readonly otherNamesOf: ((symbol: SymbolNode) => readonly string[]) | undefined;
  /** Whether naming a class between these two parts of a line may lead to an instance. */
  readonly mayCreate: (before: string, after: string) => boolean;

  /** Importing a file runs the statements at its top level. */
  readonly runsTopLevel: boolean;
  /** The lines at the top level that an import does not run. */
  readonly inertLines: ((lines: readonly string[]) => ReadonlySet<number>) | undefined;
  /** Whether a top-level function or variable takes effect just by being loaded. */
  readonly runsOnLoad: ((symbol: SymbolNode) => boolean) | undefined;
  /** Whether a file in or below the folder of another loads it unnamed. Two that load each other have the same loaders. */
  readonly loadsSilently: ((loader: RepoPath, loaded: RepoPath) => boolean) | undefined;
  /** The name under which code may import a file from a search path that is set at run time. */
  readonly moduleNameOf: ((path: RepoPath) => string) | undefined;

  /** What may be deleted when nothing names it. Without these, nothing is called unused. */
  readonly loadUsageRules: (() => Promise<UsageRules>) | undefined;

  /** Gives a test for the comments and docstrings of a file that a compiler or runtime obeys. */
  readonly obeyedComments: ((root: SyntaxNode) => (block: CommentBlock) => boolean) | undefined;
  /** A blank line parts such a comment from the code that it bears on. */
  readonly blankLineDetachesComment: boolean;
}

/** Of `name`, presumed to come from `source`. */
export interface WildcardUse {
  readonly source: string;
  readonly name: string;
  /** A member of it follows. */
  readonly isQualifier: boolean;
  /** All that the file imports from outside the repository. */
  readonly imports: readonly string[];
}

/** Comments on neighbouring lines, or one docstring. */
export interface CommentBlock {
  readonly nodes: readonly [SyntaxNode, ...SyntaxNode[]];
  readonly text: string;
}

/** Operators, destructors and the methods of built-in protocols, which the language itself calls. */
export function isProtocolName(name: string, conventions: Conventions | undefined): boolean {
  return /^__|^[^\p{L}_$#]|^operator\b/u.test(name) || conventions?.protocolMethods?.test(name) === true;
}

/** `total` for `getTotal`, where the name starts with one of these words. */
export function nameAfter(prefix: RegExp, { kind, name }: SymbolNode): string[] {
  const rest = name.slice(prefix.exec(name)?.[0].length ?? name.length);
  return kind === "method" && /^\p{Lu}/u.test(rest) ? [rest.charAt(0).toLowerCase() + rest.slice(1)] : [];
}

export function isOutsideTypeTest(before: string): boolean {
  return !/\binstanceof\s+$/.test(before);
}

export function wordSet(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}
