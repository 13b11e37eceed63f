/** Reads the JSON entries of a zip archive in memory, within limits. Nothing is ever unpacked to disk. */
import { readFile, stat } from "node:fs/promises";
import { inflateRawSync } from "node:zlib";
import { type Entry, fromBufferPromise } from "yauzl";
import { largerThan, MEGABYTE } from "../../scan/disk.ts";
import type { Skipped } from "../../scan/snapshot.ts";

const MAX_ARCHIVE_BYTES = 2000 * MEGABYTE;
const MAX_RECORD_BYTES = 32 * MEGABYTE;
/** Records pack about five to one. An archive that unpacks to far more than that is made to waste time. */
const MAX_RATIO = 100;
const STORED = 0;

/** Throws when the archive as a whole cannot be read. */
export async function* entriesOf(file: string): AsyncGenerator<readonly [name: string, bytes: Uint8Array | Skipped]> {
  if ((await stat(file)).size > MAX_ARCHIVE_BYTES) throw new Error(largerThan(MAX_ARCHIVE_BYTES));
  // With a stream for each of its 200,000 entries, npm's archive takes several times as long.
  const bytes = await readFile(file);
  const archive = await fromBufferPromise(bytes);
  let allowance = MAX_RECORD_BYTES + MAX_RATIO * bytes.length;
  for await (const entry of archive.eachEntry()) {
    if (!entry.fileName.endsWith(".json") || entry.fileName.startsWith("__MACOSX/")) continue;
    if (entry.uncompressedSize > MAX_RECORD_BYTES) {
      yield [entry.fileName, { skipped: largerThan(MAX_RECORD_BYTES) }];
      continue;
    }
    allowance -= entry.uncompressedSize;
    if (allowance < 0) throw new Error(`it unpacks to more than ${MAX_RATIO} times its size`);
    const { fileDataStart } = await archive.readLocalFileHeaderPromise(entry, { minimal: true });
    yield [entry.fileName, unpacked(entry, bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize))];
  }
}

function unpacked({ compressionMethod, uncompressedSize }: Entry, packed: Uint8Array): Uint8Array | Skipped {
  if (compressionMethod === STORED) return packed;
  try {
    return inflateRawSync(packed, { maxOutputLength: Math.max(1, uncompressedSize) });
  } catch {
    return { skipped: "damaged, or larger than its header says" };
  }
}
