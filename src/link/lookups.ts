/**
 * The questions that linking asks of a repository. A file is linked again when the answer to one that it asked changes.
 *
 * They are stored as hashes, so a collision costs one needless relink and nothing else.
 */
import { baseName, extensionOf, folderOf, type RepoPath } from "../base/paths.ts";
import { hashText } from "../syntax/text/fnv.ts";

export type LookupKind =
  /** Whether a path exists. */
  | "file"
  | "folder"
  /** Where the symbolic links lead. They are few and seldom change, so all are one subject. */
  | "links"
  /** Stands in for the look-ups of a file whose linking failed, since those are not known. */
  | "anything"
  /** Stands for a set of look-ups that many files have in common. */
  | "shared"
  /** Which files are in a folder, have a base name, or have an extension. */
  | "listing"
  | "baseName"
  | "extension"
  /** What a file holds: its text, its outline, or just its package and the modules that it names. */
  | "text"
  | "interface"
  | "modules"
  /** The package of any file in a folder. */
  | "packages"
  /** Whether the rules of frameworks are run on a file. */
  | "wired"
  /** Which files publish a qualified name, and whether any publishes something beneath one. */
  | "published"
  | "namespace";

export const ANY_LOOKUP = lookupHash("anything", "");
export const LINKS_LOOKUP = lookupHash("links", "");

/** Cut to 30 bits so that it stays a small integer. */
export function lookupHash(kind: LookupKind, subject: string): number {
  return hashText(subject, hashText(kind)) >>> 2;
}

export function lookupOfShared(id: number): number {
  return lookupHash("shared", String(id));
}

export function lookupsOfModules(path: RepoPath): number[] {
  return [lookupHash("modules", path), lookupHash("packages", folderOf(path))];
}

export function lookupsOfExistence(path: RepoPath): number[] {
  return [
    lookupHash("file", path),
    lookupHash("listing", folderOf(path)),
    lookupHash("baseName", baseName(path)),
    lookupHash("extension", extensionOf(path)),
  ];
}
