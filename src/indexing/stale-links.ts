/**
 * Links stale files as a question comes to need them. A file that was never linked is stale just as one is after an edit.
 *
 * Invariant: when a method returns, the files that it was asked about are linked.
 */
import { getOrMake } from "../base/collections.ts";
import type { RepoPath } from "../base/paths.ts";
import { WorkNeeded } from "../graph/work-needed.ts";
import type { Linker } from "../link/index.ts";
import type { Database } from "../store/database.ts";
import { addLinkedRows } from "../store/link-rows.ts";
import { LinkWriter } from "../store/link-writer.ts";
import { MentionTable } from "../store/mention-table.ts";
import { StaleTable } from "../store/stale-table.ts";
import { ANY_NAME } from "../syntax/facts/mentions.ts";
import type { Controls } from "./progress.ts";

/** Past this many files for one question, it is quicker to link all the rest, on every core. */
const MOST_FILES_ON_DEMAND = 500;

/** It is for one transaction, which must be a writing one if it is given a linker. */
export class StaleLinks {
  private readonly db: Database;
  private readonly table: StaleTable;
  private readonly linker: Linker | undefined;
  private readonly controls: Controls;
  private readonly ids: Map<RepoPath, number>;
  private readonly names = new Map<string, readonly string[]>();
  private readonly mentions: MentionTable;
  private linked = 0;
  /** What linking last threw. No answer may follow it, even if the operation has caught it. */
  failure: unknown;

  constructor(db: Database, linker: Linker | undefined, controls: Controls) {
    this.db = db;
    this.table = new StaleTable(db);
    this.mentions = new MentionTable(db, "stale");
    this.linker = linker;
    this.controls = controls;
    this.ids = new Map(this.table.files().map(({ id, path }) => [path, id]));
  }

  get count(): number {
    return this.ids.size;
  }

  namesFor(name: string): readonly string[] {
    return getOrMake(this.names, name, () => this.table.namesFor(name));
  }

  linkAll(): void {
    this.link(this.ids.keys());
  }

  linkTiedTo(...tie: Parameters<StaleTable["tiedTo"]>): void {
    this.link(this.table.tiedTo(...tie));
  }

  /** Of the files `among`, or else of all. */
  linkMentioning(names: readonly string[], among?: Iterable<RepoPath>): void {
    this.link(names.includes(ANY_NAME) ? (among ?? this.ids.keys()) : this.mentions.filesWith(names, among));
  }

  link(paths: Iterable<RepoPath>): void {
    if (this.failure) throw this.failure;
    const stale = [...paths].filter((path) => this.ids.has(path));
    if (stale.length === 0) return;
    const total = this.linked + stale.length;
    try {
      if (total > MOST_FILES_ON_DEMAND) throw new WorkNeeded({ onDemand: false });
      this.linkWhile(stale, () => {
        this.controls.onProgress?.({ stage: "linking", done: this.linked, total });
        return true;
      });
    } catch (error) {
      this.failure = error;
      throw error;
    }
  }

  /** For a server, between requests. */
  linkFor(milliseconds: number): void {
    const end = performance.now() + milliseconds;
    this.linkWhile([...this.ids.keys()], () => performance.now() < end);
  }

  private linkWhile(paths: readonly RepoPath[], goesOn: () => boolean): void {
    const writer = new LinkWriter(this.db);
    for (const path of paths) {
      const id = this.ids.get(path);
      if (id === undefined) continue;
      if (!this.linker) throw new WorkNeeded();
      this.controls.signal?.throwIfAborted();
      const linked = this.linker.link(path);
      writer.add((rows) => addLinkedRows(rows, id, linked));
      this.ids.delete(path);
      this.linked++;
      if (!goesOn()) break;
    }
    writer.flush();
  }
}
