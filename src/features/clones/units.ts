/** The functions that are compared. */

import { compareText } from "../../base/order.ts";
import type { RepoPath } from "../../base/paths.ts";
import type { FileNode, FileRole } from "../../graph/model.ts";
import { type Fingerprint, isLargeEnough, type Wording } from "../../syntax/fingerprints/fingerprints.ts";
import type { Word } from "../../syntax/fingerprints/logical-lines.ts";
import type { Fingerprints } from "./source.ts";

export interface CloneScope {
  readonly includeTests?: boolean;
  /** Vendored files too. */
  readonly includeGenerated?: boolean;
}

export interface Unit extends Fingerprint {
  readonly path: RepoPath;
  readonly language: string;
}

export function isInScope(role: FileRole, { includeTests = false, includeGenerated = false }: CloneScope): boolean {
  return role === "test" ? includeTests : role === "generated" || role === "vendored" ? includeGenerated : true;
}

export function unitsIn(fingerprints: Fingerprints, { path, language, role }: FileNode, scope: CloneScope): Unit[] {
  if (language === undefined || !isInScope(role, scope)) return [];
  return fingerprints
    .fingerprintsIn(path)
    .filter((fingerprint) => isLargeEnough(fingerprint) && (scope.includeTests || !fingerprint.isTest))
    .map((fingerprint) => Object.assign({ path, language }, fingerprint));
}

export function wordingOf(fingerprints: Fingerprints, { path, index }: Unit): Wording {
  const wording = fingerprints.wordingAt(path, index);
  if (!wording) throw new Error(`the index lacks the words of a function in ${path}`);
  return wording;
}

export function bodyWords({ lines }: Wording): Word[] {
  return lines.flatMap(({ words }) => words);
}

export function compareUnits(left: Unit, right: Unit): number {
  return compareText(left.path, right.path) || left.index - right.index;
}

/** Functions that share one line, as in minified code, lie side by side unless one is the larger. */
export function encloses(outer: Unit, inner: Unit): boolean {
  const holdsLines = outer.path === inner.path && outer.startLine <= inner.startLine && inner.endLine <= outer.endLine;
  return holdsLines && outer.index < inner.index && outer.tokens > inner.tokens;
}

export function lineCountOf({ startLine, endLine }: Unit): number {
  return endLine - startLine + 1;
}
