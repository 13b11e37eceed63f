/**
 * Tells a long-lived process when its work tree may have changed.
 *
 * Invariant: a snapshot is reused only where silence proves that nothing changed. That is so on Linux's local file
 * systems, which queue a notice before the write returns. Elsewhere notices come late or never, and are only a hint.
 */
import { type FSWatcher, statfsSync, statSync, watch } from "node:fs";
import { join, relative, sep } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { foldersAbove, type RepoPath } from "../base/paths.ts";
import { NO_SUCH_FILE, unreadable } from "./disk.ts";
import type { Snapshot } from "./snapshot.ts";
import { foldersToWatch, holdersOfRules } from "./watched-folders.ts";
import { scanWorkTree } from "./work-tree.ts";

/** As `statfs` numbers them. */
const LOCAL_FILE_SYSTEMS: ReadonlySet<number> = new Set(
  Object.values({
    ext: 0xef53,
    btrfs: 0x9123683e,
    xfs: 0x58465342,
    f2fs: 0xf2f52010,
    zfs: 0x2fc12fc1,
    tmpfs: 0x01021994,
    overlay: 0x794c7630,
  }),
);

/** An edit to one of these, in any watched folder, may change which folders matter. */
const RULE_FILE = /(^|[\\/])(\.git|\.gitignore|commondir|config|exclude|index|info|portolan\.json)$/;
/** Git touches the shared part of a split index whenever it reads it, so each scan would call for another. */
const SHARED_INDEX = /(^|[\\/])sharedindex\.[\da-f]{40,}$/;

/** A few changes bring no notice anywhere: to the user's global ignore file, or through a hard link. */
const TRUSTED_MS = 30_000;

export class WatchedWorkTree {
  readonly #root: string;
  readonly #onNotice: () => void;
  /** By folder and its identity on disk, since a folder that is made anew needs a new watcher. */
  #watchers = new Map<string, FSWatcher>();
  /** Folders stay here when their files go: a tracked file in an ignored folder may be written again. */
  readonly #used = new Set<RepoPath>();
  #unchanged: Snapshot | undefined;
  #scannedAt = 0;
  #notices = 0;
  #foldersMayDiffer = true;
  #hearsAll = false;

  constructor(root: string, onNotice: () => void) {
    this.#root = root;
    this.#onNotice = onNotice;
  }

  /** False where changes may bring no notice at all, as on a network drive or past the system's limit of watchers. */
  get hearsAll(): boolean {
    return this.#hearsAll;
  }

  async scan(): Promise<Snapshot> {
    // A whole turn of the event loop delivers the notices that were queued before this call.
    await nextTurn();
    await nextTurn();
    // The wall clock, since the steady one stops while the machine sleeps.
    if (this.#unchanged && Math.abs(Date.now() - this.#scannedAt) < TRUSTED_MS) return this.#unchanged;
    [this.#unchanged, this.#scannedAt] = [undefined, Date.now()];
    const noticesBefore = this.#notices;
    const snapshot = await scanWorkTree(this.#root);
    if (this.#foldersMayDiffer) this.#watchFolders(snapshot);
    if (process.platform === "linux" && this.#hearsAll && this.#notices === noticesBefore) this.#unchanged = snapshot;
    return snapshot;
  }

  close(): void {
    for (const watcher of this.#watchers.values()) watcher.close();
    this.#watchers.clear();
    this.#doubt();
  }

  /** Makes the next scan a real one. */
  #doubt(): void {
    this.#notices++;
    this.#unchanged = undefined;
  }

  #watchFolders(snapshot: Snapshot): void {
    // Other systems watch a whole tree natively, where Node on Linux would walk through `node_modules` too.
    const isLinux = process.platform === "linux";
    for (const { path } of snapshot.entries) for (const folder of foldersAbove(path)) this.#used.add(folder);
    const folders = isLinux ? foldersToWatch(this.#root, this.#used) : [this.#root, ...holdersOfRules(this.#root)];
    const [before, after] = [this.#watchers, new Map<string, FSWatcher>()];
    [this.#watchers, this.#foldersMayDiffer, this.#hearsAll] = [after, false, true];
    for (const folder of folders) {
      try {
        const { ino, birthtimeMs } = statSync(folder);
        const key = `${folder}\0${ino}:${birthtimeMs}`;
        if (isLinux && !LOCAL_FILE_SYSTEMS.has(statfsSync(folder).type)) this.#hearsAll = false;
        after.set(key, before.get(key) ?? this.#watch(folder, !isLinux && folder === this.#root));
      } catch (error) {
        if (unreadable(error).skipped !== NO_SUCH_FILE) this.#hearsAll = false;
      }
    }
    for (const [key, watcher] of before) if (!after.has(key)) watcher.close();
    // Whatever happened in a folder between the scan and its new watcher went unheard.
    if ([...after.keys()].some((key) => !before.has(key))) this.#hear(true);
  }

  #watch(folder: string, recursive: boolean): FSWatcher {
    // A folder above the root may be as busy as `/tmp`, and only its rules and the way down matter.
    const isAbove = this.#root.startsWith(join(folder, sep));
    const [wayDown] = relative(folder, this.#root).split(sep);
    return watch(folder, { recursive, persistent: false }, (kind, name) => {
      const isRule = name === null || RULE_FILE.test(name);
      if (isRule || (isAbove ? name === wayDown : !SHARED_INDEX.test(name))) this.#hear(isRule || kind === "rename");
    }).on("error", () => {
      this.#hearsAll = false;
      this.#hear(false);
    });
  }

  #hear(foldersMayDiffer: boolean): void {
    this.#foldersMayDiffer ||= foldersMayDiffer;
    this.#doubt();
    this.#onNotice();
  }
}
