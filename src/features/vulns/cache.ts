/** What is kept between runs: the last look-up of each checkout, and the records that services have sent. */
import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { firstOfEach } from "../../base/collections.ts";
import { releaseKey } from "../../builds/lockfiles/routes.ts";
import { hashOf } from "../../scan/text.ts";
import type { LookUp } from "./look-up.ts";
import type { Advisory } from "./record.ts";

/** To be raised whenever `LookUp` or `Advisory` changes. */
const FORMAT = 1;

export function readLookUp(file: string): Promise<LookUp | undefined> {
  return readEntry<LookUp>(file, "");
}

/** Where this look-up failed, what an earlier one found still holds, and is kept. */
export async function saveLookUp(file: string, { source, answers: fresh, advisories }: LookUp): Promise<void> {
  const earlier = fresh.some(({ failure }) => failure) ? await readLookUp(file) : undefined;
  const known = new Map(earlier?.answers.map((answer) => [releaseKey(answer), answer.ids]));
  const answers = fresh.map((answer) =>
    answer.failure
      ? { ...answer, ids: [...new Set([...answer.ids, ...(known.get(releaseKey(answer)) ?? [])])] }
      : answer,
  );
  const named = new Set(answers.flatMap(({ ids }) => ids));
  const all = firstOfEach([...advisories, ...(earlier?.advisories ?? [])], ({ id }) => id);
  const saved: LookUp = {
    source: { ...source, lookedUpAt: new Date().toISOString() },
    answers,
    advisories: all.filter(({ id }) => named.has(id)),
  };
  await writeEntry(file, "", saved);
}

/** Shared by all checkouts. A record is good for as long as its service gives the same time of modification. */
export class RecordCache {
  private readonly folder: string;

  constructor(cacheFolder: string, serviceUrl: string) {
    this.folder = join(cacheFolder, "advisories", hashOf(serviceUrl));
  }

  get(id: string, modified: string): Promise<Advisory | undefined> {
    return readEntry<Advisory>(this.fileOf(id), modified);
  }

  set(advisory: Advisory, modified: string): Promise<void> {
    return writeEntry(this.fileOf(advisory.id), modified, advisory);
  }

  /** An id may hold a colon, or differ from another by case alone, and not every file system takes that. */
  private fileOf(id: string): string {
    return join(this.folder, `${hashOf(id)}.json`);
  }
}

/** An entry that is missing, damaged or of another format or stamp counts as none. */
async function readEntry<Value>(file: string, stamp: string): Promise<Value | undefined> {
  try {
    const entry: { format?: number; stamp?: string; value?: Value } = JSON.parse(await readFile(file, "utf8"));
    return entry.format === FORMAT && entry.stamp === stamp ? entry.value : undefined;
  } catch {
    return undefined;
  }
}

/** Renamed into place, so that a reader never sees half of it. */
async function writeEntry(file: string, stamp: string, value: unknown): Promise<void> {
  const partial = `${file}.${randomUUID()}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(partial, JSON.stringify({ format: FORMAT, stamp, value }));
  await rename(partial, file);
}
