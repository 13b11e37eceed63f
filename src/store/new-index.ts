/** What happens in the cache folder when a checkout gains an index. */
import { dirname } from "node:path";
import type { Snapshot } from "../scan/snapshot.ts";
import { removeAbandoned } from "./cache-folder.ts";
import { indexesIn, isEmpty } from "./cached-indexes.ts";
import { copyIndex } from "./index-copy.ts";
import { similarIndexes } from "./similar-indexes.ts";
import type { Store, Waiting } from "./store.ts";

/** Each takes about a millisecond to judge. */
const MAX_CANDIDATES = 100;

/** Fills an empty store from the most similar index that can be copied, if there is one. A refresh must follow. */
export async function startFromSimilar(store: Store, snapshot: Snapshot, waiting: Waiting): Promise<void> {
  const others = indexesIn(dirname(store.location)).filter(
    (index) => index.location !== store.location && !isEmpty(index),
  );
  const similar = await similarIndexes(others.slice(-MAX_CANDIDATES), snapshot);
  for (const { location } of similar) {
    await copyIndex(location, store, snapshot.root ?? "", waiting);
    if (await store.read(() => store.isCurrent())) break;
  }
  await removeAbandoned(store.location, similar);
}
