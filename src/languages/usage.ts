/** How a language reaches code without naming it, and what may be deleted. Only `unused` loads these rules. */

import { foldersAbove, type RepoPath } from "../base/paths.ts";
import type { Project } from "../builds/manifests/project.ts";
import type { Component } from "../graph/build-map.ts";
import type { Graph } from "../graph/graph.ts";
import type { GraphNode, SymbolNode } from "../graph/model.ts";

export interface UsageRules {
  scopeOf(declared: Declared): Scope;
  /** Whether code outside the repository may depend on this file. In doubt it may. */
  isPublished(path: RepoPath, packaging: Packaging): boolean;
  /** Why the language keeps it, though nothing names it. */
  exemptionOf(declared: Declared): Exemption | undefined;
  /** Whether a field is a constant, and no part of an object's state. */
  isConstant(declared: Declared): boolean;
  /** Whether a method could be one that a supertype outside the repository declares, without saying so. */
  mayOverride(declared: Declared): boolean;
  /** Whether it is called like a member of a type that does not declare it. */
  isExtension?(declared: Declared): boolean;
  /** Finds the name of each decorator, annotation or attribute in a signature. */
  readonly marks: RegExp | undefined;
  /** A program can find types by scanning for subtypes, or by a name. */
  readonly findsTypes: boolean;
  /** Tools load files by their paths, and then use what those declare. */
  readonly loadsByPath: boolean;
  /** `Packaging.typesOf` is needed, which takes the build map. */
  readonly needsBuildMap?: true;
  /** Whether an import passes all of a module's names on to the importer's importers, or takes them as one value. */
  importOf?(line: string, importer: readonly string[], module: RepoPath): "forwards" | "whole" | undefined;
  /** An import does not compile if the `file`, or the namespace of the `folder`, that it names is left empty. */
  readonly importsNeedContent?: "file" | "folder";
  /** The ways to hand a type to reflection. */
  literalsOf?(type: string): readonly string[];
  /** A file that has this looks things up by names that it may compute. */
  readonly reflection?: RegExp;
  /** A file that has this looks its own members up so. */
  readonly ownReflection?: { readonly members: RegExp; readonly topLevel?: RegExp };
  /** A comment whose names a tool follows. */
  readonly directive?: RegExp;
  /** The calls without effects that initial values often make. Absent where no initial value has effects. */
  readonly pureCalls?: RegExp;
}

/** Which code can name a symbol: that of its `file` or its `project`, or `any` that depends on the project. */
export type Scope = "file" | "project" | "any";

/**
 * - `entry`: the runtime or a tool starts there.
 * - `language`: the language or its library calls it.
 * - `data`: its value or its place may be stored or sent.
 * - `marked`: a directive names it.
 * - `library`: a library that is handed the object may call it.
 * - `layout`: deleting its lines would change or break the code around it.
 */
export type Exemption = "entry" | "language" | "data" | "marked" | "library" | "layout";

export interface Declared {
  readonly symbol: SymbolNode;
  readonly owner: GraphNode;
  /** The text of its signature, with its decorators. */
  readonly head: string;
  /** Those of its file. */
  readonly lines: readonly string[];
  readonly graph: Graph;
}

export interface Packaging {
  readonly project: Project;
  readonly graph: Graph;
  /** The types of the components that the file is built into. */
  typesOf(path: RepoPath): readonly Component["type"][];
}

export const AT_MARKS = /(?:^|[\s(,])@(?:\w+:)?([\w.]+)/g;

/** For a language whose modifiers say it all. */
export function scopeByVisibility({ symbol: { visibility } }: Declared): Scope {
  return visibility === "private" ? "file" : visibility === "public" || visibility === "protected" ? "any" : "project";
}

export function isOutsideExecutables(path: RepoPath, { typesOf }: Packaging): boolean {
  const types = typesOf(path);
  return types.length === 0 || types.some((type) => type !== "executable");
}

/** The nearest file above a path whose name fits. */
export function manifestAbove(path: RepoPath, project: Project, name: RegExp): RepoPath | undefined {
  for (const folder of foldersAbove(path)) {
    const found = project.filesIn(folder).find((file) => name.test(file.slice(folder ? folder.length + 1 : 0)));
    if (found) return found;
  }
  return undefined;
}

/** The lines from the nearest one above that opens a block, down to the name of the symbol. */
export function blockAround({ symbol, lines }: Declared, opener: RegExp): readonly string[] {
  let at = symbol.startLine - 1;
  while (at > 0 && !opener.test(lines[at] ?? "")) at--;
  return lines.slice(at, symbol.line);
}

export function docOf({ symbol: { startLine, signature }, lines }: Declared): string {
  return lines.slice(startLine - 1, signature.startLine - 1).join("\n");
}

/** Whether a name stands anywhere but before a member. */
export function standsAlone(name: string, lines: readonly string[], isImport: RegExp): boolean {
  const alone = new RegExp(`(?<![\\w$.'"/-])${name.replace(/[^\w]/g, "\\$&")}(?![\\w$'"/-]|\\??\\.[\\w$])`);
  return lines.some((line) => line.includes(name) && !isImport.test(line) && alone.test(line));
}
