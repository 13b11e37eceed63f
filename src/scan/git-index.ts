/** Git's index: what is staged, what is left out of a sparse checkout, and how each file looked when git last read it. */
import { type BigIntStats, statSync } from "node:fs";
import { join } from "node:path";
import { bytesFromGit, enclosingWorkTree, gitFoldersOf, isUnsafeName } from "./git.ts";
import type { GitObject } from "./git-objects.ts";

export interface IndexEntry extends GitObject {
  /** Git does not expect the file on disk. */
  readonly skipsWorkTree: boolean;
  /** As `stampOf` gave it when the file held this object. */
  readonly stamp: string | undefined;
  /** The file was written in the same tick as the index, so a later edit might have left the same stamp. */
  readonly isRacy: boolean;
}

const RECORD = /(\S) (\d+) (\w+) \d\t([^\0]+)\0((?: {2}.*\n)*)/g;
const STATUS = /ctime: (\d+):(\d+)\s+mtime: (\d+):(\d+)\s.*\bsize: (\d+)/s;

/** The entries below a folder, by names such as `listTree` gives. */
export async function readIndex(folder: string): Promise<Map<string, IndexEntry>> {
  const file = join(gitFoldersOf(enclosingWorkTree(folder) ?? folder).own, "index");
  const writtenAt = statSync(file, { bigint: true, throwIfNoEntry: false })?.mtimeNs ?? 0n;
  // Should the form of `--debug` change, entries have no stamp, and their files are read.
  const output = await bytesFromGit(folder, ["ls-files", "-z", "-t", "--stage", "--debug"]);
  const entries = new Map<string, IndexEntry>();
  for (const [, tag, mode = "", id = "", name = "", status = ""] of output.toString("latin1").matchAll(RECORD)) {
    if (isUnsafeName(name)) continue;
    const [, changedS, changedNs, modifiedS, modifiedNs, size] = STATUS.exec(status) ?? [];
    const modified = nanoseconds(modifiedS, modifiedNs);
    const stamp = size && `${size}:${modified}:${nanoseconds(changedS, changedNs)}`;
    entries.set(name, { mode, id, skipsWorkTree: tag === "S", stamp, isRacy: modified >= writtenAt });
  }
  return entries;
}

/** Git keeps 32 bits of a size, and on Windows takes the time of creation for that of the last change. */
export function stampOf({ size, mtimeNs, ctimeNs, birthtimeNs }: BigIntStats): string {
  return `${BigInt.asUintN(32, size)}:${mtimeNs}:${process.platform === "win32" ? birthtimeNs : ctimeNs}`;
}

function nanoseconds(seconds = "0", fraction = "0"): bigint {
  return BigInt(seconds) * 1_000_000_000n + BigInt(fraction);
}
