/**
 * Looks versions up in a folder of OSV's `all.zip` archives or loose records.
 *
 * Invariant: a version counts as checked only if the folder has records of its ecosystem, and no archive that might
 * hold more of them is broken, nor any record that might be of its package.
 */
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { appendTo, unique } from "../../base/collections.ts";
import { PortolanError } from "../../base/errors.ts";
import { compareText } from "../../base/order.ts";
import { ECOSYSTEMS, type Ecosystem } from "../../builds/lockfiles/resolution.ts";
import type { Release } from "../../builds/lockfiles/routes.ts";
import { stringAt } from "../../builds/manifests/manifest.ts";
import { normalName } from "../../builds/systems/python/requirement.ts";
import { readRegularFile, unreadable } from "../../scan/disk.ts";
import type { Skipped } from "../../scan/snapshot.ts";
import { decodeText } from "../../scan/text.ts";
import { entriesOf } from "./archive.ts";
import type { Answer, LookUp } from "./look-up.ts";
import { verdictOn } from "./matching.ts";
import { plainText } from "./plain-text.ts";
import { type Advisory, isRecord, packageKey, packagesIn, readRecord } from "./record.ts";

const MAX_SKIPPED_NAMED = 20;
const ANY_PACKAGE = "*";

export async function lookUpOffline(
  releases: readonly Release[],
  folder: string,
  signal?: AbortSignal,
): Promise<LookUp> {
  const database = new Database(releases);
  const needed = new Set(releases.map(({ ecosystem }) => ecosystem));
  const files = await filesIn(folder);
  // Beside the archive of an ecosystem that we know lie those of others, such as Debian, which would take long to read.
  const mirrors = new Set(files.filter(ecosystemOf).map((file) => dirname(dirname(file))));
  for (const file of files) {
    signal?.throwIfAborted();
    const name = relative(folder, file).replaceAll(sep, "/") || file;
    const own = ecosystemOf(file);
    if (file.endsWith(".json")) {
      const bytes = await realpath(file).then(readRegularFile, unreadable);
      for (const ecosystem of database.add(name, bytes)) database.covered.add(ecosystem);
    } else if (own ? needed.has(own) : !mirrors.has(dirname(dirname(file)))) {
      await addArchive(database, file, name, signal);
    }
  }
  return database.lookUp(releases, folder);
}

async function filesIn(folder: string): Promise<string[]> {
  try {
    const names = (await stat(folder)).isDirectory() ? await readdir(folder, { recursive: true }) : [""];
    const files = names.filter((name) => !/(^|[/\\])\./.test(name)).map((name) => join(folder, name));
    return files.filter((file) => /\.(json|zip)$/.test(file)).sort(compareText);
  } catch (error) {
    throw new PortolanError(`cannot read the advisory database ${folder}: ${unreadable(error).skipped}`);
  }
}

/** The one that an archive's folder is named after. */
function ecosystemOf(file: string): Ecosystem | undefined {
  return ECOSYSTEMS.find((ecosystem) => file.endsWith(".zip") && ecosystem === basename(dirname(file)));
}

async function addArchive(database: Database, file: string, name: string, signal?: AbortSignal): Promise<void> {
  const own = ecosystemOf(file);
  try {
    for await (const [entry, bytes] of entriesOf(file)) {
      signal?.throwIfAborted();
      const ecosystems = database.add(`${name}/${entry}`, bytes);
      // Some records in one ecosystem's archive name another too, whose own records are not there.
      const covered = own ? ecosystems.find((each) => each === own) : ecosystems.length === 1 && ecosystems[0];
      if (covered) database.covered.add(covered);
    }
  } catch (error) {
    signal?.throwIfAborted();
    const reason = error instanceof Error ? error.message : String(error);
    database.skip(name, reason);
    for (const ecosystem of own ? [own] : ECOSYSTEMS) database.broken.set(ecosystem, plainText(name));
  }
}

/** A record that was cut short before it named a package may be of any. Another file is no record at all. */
function namesInDamaged(file: string, text: string): string[] {
  const names = [...text.matchAll(/"name"\s*:\s*"([^"]+)"/g)].map(([, name = ""]) => normalName(name));
  const isRecordLike = /"id"\s*:/.test(text) || /^[A-Z]+-.+\.json$/.test(basename(file));
  return names.length === 0 && isRecordLike ? [ANY_PACKAGE] : names;
}

/** Keeps only the records of the packages that are asked about. */
class Database {
  readonly covered = new Set<Ecosystem>();
  /** The name of an archive that could not be read. */
  readonly broken = new Map<Ecosystem, string>();
  /** The name of a record that could not be read, by the packages that it may be of. */
  private readonly damaged = new Map<string, string>();
  private readonly wanted: ReadonlySet<string>;
  private readonly records = new Map<string, { readonly advisory: Advisory; readonly modified: number }>();
  private readonly skipped = { count: 0, first: [] as string[] };
  private newest = 0;

  constructor(releases: readonly Release[]) {
    this.wanted = new Set(releases.map(packageKey));
  }

  /** Returns the ecosystems that the record names. Of two copies of a record, the later one counts. */
  add(name: string, bytes: Uint8Array | Skipped): Ecosystem[] {
    if ("skipped" in bytes) {
      this.damaged.set(ANY_PACKAGE, plainText(name));
      return this.skip(name, bytes.skipped);
    }
    const text = decodeText(bytes);
    let record: unknown;
    try {
      record = JSON.parse(text);
    } catch {
      for (const each of namesInDamaged(name, text)) this.damaged.set(each, plainText(name));
      return this.skip(name, "invalid JSON");
    }
    if (!isRecord(record)) return this.skip(name, "not an OSV record");
    const packages = packagesIn(record);
    // The sources of Go's database date every record in the year 1.
    const modified = Math.max(0, Date.parse(stringAt(record, "modified") ?? "") || 0);
    this.newest = Math.max(this.newest, modified);
    const isWanted = packages.some((each) => this.wanted.has(packageKey(each)));
    if (isWanted && modified >= (this.records.get(record.id)?.modified ?? 0)) {
      this.records.set(record.id, { advisory: readRecord(record), modified });
    }
    return unique(packages.map(({ ecosystem }) => ecosystem));
  }

  skip(name: string, reason: string): [] {
    if (this.skipped.count++ < MAX_SKIPPED_NAMED) this.skipped.first.push(plainText(`${name}: ${reason}`));
    return [];
  }

  lookUp(releases: readonly Release[], location: string): LookUp {
    const advisories = [...this.records.values()].flatMap(({ advisory }) => (advisory.isWithdrawn ? [] : advisory));
    const byPackage = new Map<string, Advisory[]>();
    for (const advisory of advisories) {
      for (const key of unique(advisory.affected.map(packageKey))) appendTo(byPackage, key, advisory);
    }
    return {
      source: {
        kind: "database",
        location,
        newestRecord: this.newest > 0 ? new Date(this.newest).toISOString() : undefined,
        skipped: this.skipped.count > 0 ? this.skipped : undefined,
      },
      answers: releases.map((release) => this.answerTo(release, byPackage.get(packageKey(release)) ?? [])),
      advisories,
    };
  }

  private answerTo(release: Release, candidates: readonly Advisory[]): Answer {
    const { ecosystem, name, version } = release;
    const verdicts = candidates.map((advisory) => ({ id: advisory.id, verdict: verdictOn(advisory, release) }));
    const ids = verdicts.flatMap(({ id, verdict }) => (verdict === "affected" ? id : []));
    const undecided = verdicts.find(({ verdict }) => verdict === "unknown");
    let failure = undecided && `its version cannot be compared with the ranges of ${undecided.id}`;
    const damaged = this.damaged.get(normalName(name)) ?? this.damaged.get(ANY_PACKAGE);
    if (damaged) failure = `the record ${damaged}, which may concern it, could not be read`;
    if (!this.covered.has(ecosystem)) failure = `the database has no records of ${ecosystem}`;
    if (this.broken.has(ecosystem)) failure = `the archive ${this.broken.get(ecosystem)} could not be read`;
    return { ecosystem, name, version, ids, failure };
  }
}
