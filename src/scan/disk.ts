/** Reads from a disk that may hold anything, and may change meanwhile. Nothing here throws, blocks or follows a link. */
import type { Hash } from "node:crypto";
import { closeSync, constants, type Dirent, fstatSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import type { Skipped } from "./snapshot.ts";
import { decodeText } from "./text.ts";

export const MEGABYTE = 1024 * 1024;
export const NO_SUCH_FILE = "no such file";
export const NOT_A_FILE = "not a regular file";

/** Manifests that are too large to index are still read, up to this size. */
const MAX_READ_BYTES = 64 * MEGABYTE;

export function readRegularFile(file: string): Uint8Array | Skipped {
  return withRegularFile(file, (descriptor, size) =>
    size > MAX_READ_BYTES ? { skipped: largerThan(MAX_READ_BYTES) } : readFileSync(descriptor),
  );
}

/** Of a file of any size, in hexadecimal. Gives nothing when it cannot be read. */
export function digestOfFile(file: Buffer, hash: Hash): string | undefined {
  const digest = withRegularFile(file, (descriptor, size) => {
    const chunk = Buffer.allocUnsafe(Math.min(size + 1, MEGABYTE));
    for (let read = readSync(descriptor, chunk); read > 0; read = readSync(descriptor, chunk)) {
      hash.update(chunk.subarray(0, read));
    }
    return hash.digest("hex");
  });
  return typeof digest === "string" ? digest : undefined;
}

/** Empty when the file cannot be read. */
export function readOptionalText(file: string): string {
  const bytes = readRegularFile(file);
  return "skipped" in bytes ? "" : decodeText(bytes);
}

export function readFolder(folder: string): Dirent[] | Skipped {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    return unreadable(error);
  }
}

export function largerThan(limit: number): string {
  return `larger than ${limit / MEGABYTE} MB`;
}

export function unreadable(error: unknown): Skipped {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR") return { skipped: NO_SUCH_FILE };
  if (code === "EACCES" || code === "EPERM") return { skipped: "permission denied" };
  return { skipped: code === "ELOOP" ? "symbolic link" : `cannot be read (${code})` };
}

function withRegularFile<T>(file: string | Buffer, read: (descriptor: number, size: number) => T): T | Skipped {
  let descriptor: number | undefined;
  try {
    // Opening a named pipe would otherwise wait for a writer.
    descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
    const stats = fstatSync(descriptor);
    return stats.isFile() ? read(descriptor, stats.size) : { skipped: NOT_A_FILE };
  } catch (error) {
    return unreadable(error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
