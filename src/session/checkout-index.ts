/** A checkout's index as one among others in the cache folder: where it starts from, and what it pushes out. */
import type { RefreshOptions } from "../indexing/progress.ts";
import { waitingOf } from "../indexing/refresh.ts";
import { MEGABYTE } from "../scan/disk.ts";
import type { Snapshot } from "../scan/snapshot.ts";
import { evictIndexes, removeAbandoned } from "../store/cache-folder.ts";
import { markUsed } from "../store/cached-indexes.ts";
import { copyIndex } from "../store/index-copy.ts";
import { indexLocation } from "../store/location.ts";
import { similarIndexes } from "../store/similar-indexes.ts";
import { Store } from "../store/store.ts";
import type { UserSettings } from "./user-settings.ts";

export class CheckoutIndex {
  readonly location: string;
  readonly #cacheFolder: string;
  #wasDamaged = false;
  /** The size of this index, and the limit, when the cache was last trimmed. */
  #trimmed: { readonly bytes: number; readonly cacheSize: number } | undefined;

  constructor(cacheFolder: string, root: string) {
    this.location = indexLocation(cacheFolder, root);
    this.#cacheFolder = cacheFolder;
  }

  async open(snapshot: Snapshot, options: RefreshOptions): Promise<Store> {
    const store = await Store.open(this.location);
    try {
      if (!(await store.read(() => store.isCurrent()))) await this.#start(store, snapshot, options);
      return store;
    } catch (error) {
      store.close();
      throw error;
    }
  }

  /** After each session, since any may have made the index grow. */
  async noteUse(store: Store, { cacheSize }: UserSettings): Promise<void> {
    markUsed(this.location);
    const bytes = await store.read(() => store.bytes());
    if (this.#trimmed?.bytes === bytes && this.#trimmed.cacheSize === cacheSize) return;
    this.#trimmed = { bytes, cacheSize };
    await evictIndexes(this.#cacheFolder, cacheSize * MEGABYTE);
  }

  discardDamaged(): void {
    this.#wasDamaged = true;
    Store.discard(this.location);
  }

  async #start(store: Store, snapshot: Snapshot, options: RefreshOptions): Promise<void> {
    // The damage may have come with a copy, and would come again.
    const similar = options.force || this.#wasDamaged ? [] : await similarIndexes(this.location, snapshot);
    await copyIndex(similar, store, snapshot.root ?? "", waitingOf(options));
    await removeAbandoned(this.location, similar);
  }
}
