/**
 * Tells what git would store for the files on disk, whose line endings, encoding, `$Id$` and mode it may have altered.
 *
 * Invariant: no filter runs, and the bytes of a file go nowhere but into a hash.
 */
import { createHash, type Hash } from "node:crypto";
import { type BigIntStats, lstatSync, readlinkSync } from "node:fs";
import { relative, sep } from "node:path";
import { unique } from "../base/collections.ts";
import { digestOfFile } from "./disk.ts";
import { bytesFromGit, enclosingWorkTree } from "./git.ts";
import { type IndexEntry, stampOf } from "./git-index.ts";
import { type GitObject, MODES } from "./git-objects.ts";
import { quoteGitPath } from "./git-quoting.ts";

/** A file on disk, and the blob that it is compared with. */
export interface Candidate {
  /** One character for each byte. */
  readonly name: string;
  readonly stats: BigIntStats;
  readonly staged: IndexEntry | undefined;
  readonly committed: GitObject;
}

/** `converted` differs too, and git alters its bytes on the way, so their form tells nothing. */
export type Verdict = "same" | "different" | "converted";

/** `-c` cannot name a driver with `=` in it, and an argument cannot carry every byte. */
const NAMEABLE_DRIVER = /^[ -<>-~]*$/;

export class Checkout {
  readonly #folder: string;
  readonly #settings: ReadonlyMap<string, string>;

  private constructor(folder: string, settings: ReadonlyMap<string, string>) {
    this.#folder = folder;
    this.#settings = settings;
  }

  static async open(folder: string): Promise<Checkout> {
    const records = (await bytesFromGit(folder, ["config", "-z", "--list"])).toString().split("\0");
    const pairs = records.map((record): [string, string] => {
      const [key = "", value = "true"] = record.split("\n", 2);
      return [key, value];
    });
    return new Checkout(folder, new Map(pairs));
  }

  /** Where the file system cannot show links or who may run a file, the index does. */
  modeOf({ stats, staged }: Pick<Candidate, "stats" | "staged">): string {
    if (stats.isSymbolicLink()) return MODES.link;
    if (staged?.mode === MODES.link && this.#isOff("core.symlinks")) return MODES.link;
    const hasNoBit = process.platform === "win32" || this.#isOff("core.filemode");
    const isExecutable = hasNoBit ? staged?.mode === MODES.executable : stats.mode & 0o100n;
    return isExecutable ? MODES.executable : MODES.file;
  }

  /** By name. */
  async compare(candidates: readonly Candidate[]): Promise<Map<string, Verdict>> {
    const verdicts = new Map<string, Verdict>();
    const doubtful = new Map<Candidate, string>();
    for (const candidate of candidates) {
      const { name, stats, staged, committed } = candidate;
      const id = isAsStaged(candidate) && !staged?.isRacy ? committed.id : this.#idOf(candidate);
      verdicts.set(name, id === committed.id ? "same" : "different");
      if (id && id !== committed.id && stats.isFile() && committed.mode !== MODES.link) doubtful.set(candidate, id);
    }
    if (doubtful.size === 0) return verdicts;

    // What a filter would give cannot be known without running it, but for that of LFS.
    const filtered = await this.#filteredAmong([...doubtful.keys()].map(({ name }) => name));
    for (const candidate of doubtful.keys()) {
      const isUntouched = filtered.has(candidate.name) && isAsStaged(candidate);
      if (!isUntouched && this.#pointerIdOf(candidate) !== candidate.committed.id) continue;
      verdicts.set(candidate.name, "same");
      doubtful.delete(candidate);
    }
    const storedIds = await this.#storedIdsOf([...doubtful.keys()].map(({ name }) => name));
    for (const [index, [{ name, committed }, id]] of [...doubtful].entries()) {
      const stored = storedIds[index] ?? id;
      if (stored !== id) verdicts.set(name, stored === committed.id ? "same" : "converted");
    }
    return verdicts;
  }

  /** Of the bytes as they are. Gives nothing for a file that cannot be read. */
  #idOf({ name, stats, committed }: Candidate): string | undefined {
    if (!stats.isSymbolicLink()) return digestOfFile(fileOf(this.#folder, name), blobHash(committed, stats.size));
    return idOf(readlinkSync(fileOf(this.#folder, name), "buffer"), committed);
  }

  /** Git LFS commits this in place of the content. */
  #pointerIdOf({ name, stats, committed }: Candidate): string {
    const hash = digestOfFile(fileOf(this.#folder, name), createHash("sha256"));
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${hash}\nsize ${stats.size}\n`;
    return idOf(Buffer.from(pointer), committed);
  }

  /** After git's own conversions, with every filter turned off. Gives none where one cannot be. */
  async #storedIdsOf(names: readonly string[]): Promise<string[]> {
    const drivers = unique([...this.#settings.keys()].flatMap((key) => /^filter\.(.*)\.\w+$/s.exec(key)?.[1] ?? []));
    if (!drivers.every((driver) => NAMEABLE_DRIVER.test(driver))) return [];
    const options = drivers.flatMap((driver) =>
      ["clean=", "process=", "required=false"].flatMap((setting) => ["-c", `filter.${driver}.${setting}`]),
    );
    // These paths start at the top, wherever git is run.
    const top = enclosingWorkTree(this.#folder) ?? this.#folder;
    const prefix = top === this.#folder ? "" : bytewise(`${relative(top, this.#folder).replaceAll(sep, "/")}/`);
    const lines = names.map((name) => `${quoteGitPath(prefix + name)}\n`);
    const input = Buffer.from(lines.join(""), "latin1");
    return (await bytesFromGit(top, [...options, "hash-object", "--stdin-paths"], input)).toString().split("\n");
  }

  async #filteredAmong(names: readonly string[]): Promise<Set<string>> {
    const input = Buffer.from(names.map((name) => `${name}\0`).join(""), "latin1");
    const output = await bytesFromGit(this.#folder, ["check-attr", "-z", "--stdin", "filter"], input);
    const fields = output.toString("latin1").split("\0");
    return new Set(names.filter((_, index) => !/^(unspecified|unset)$/.test(fields[3 * index + 2] ?? "unset")));
  }

  #isOff(key: string): boolean {
    return /^(false|no|off|0|)$/i.test(this.#settings.get(key) ?? "true");
  }
}

/** A path with one character for each byte, as names from git are kept. */
export function bytewise(path: string): string {
  return Buffer.from(path).toString("latin1");
}

export function statusOf(folder: string, name: string): BigIntStats | undefined {
  try {
    return lstatSync(fileOf(folder, name), { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function fileOf(folder: string, name: string): Buffer {
  return Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, "latin1")]);
}

/** Whether the file looks as it did when git found the committed blob in it. */
function isAsStaged({ stats, staged, committed }: Candidate): boolean {
  return staged?.id === committed.id && staged.stamp === stampOf(stats);
}

function idOf(bytes: Uint8Array, like: GitObject): string {
  return blobHash(like, bytes.length).update(bytes).digest("hex");
}

function blobHash(like: GitObject, size: number | bigint): Hash {
  return createHash(like.id.length === 40 ? "sha1" : "sha256").update(`blob ${size}\0`);
}
