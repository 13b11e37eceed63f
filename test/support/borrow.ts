import { copyIndex } from "../../src/store/index-copy.ts";
import { indexLocation } from "../../src/store/location.ts";
import { Store } from "../../src/store/store.ts";

/** Starts the index of `root` from that of `lender`, however unlike their files are. `root` must have none yet. */
export async function borrowIndex(cacheFolder, lender, root) {
  const store = await Store.open(indexLocation(cacheFolder, root));
  try {
    if (store.isCurrent()) throw new Error(`${root} has an index already`);
    await copyIndex([indexLocation(cacheFolder, lender)], store, root, {});
    if (!store.isCurrent()) throw new Error(`${lender} has no index to lend`);
  } finally {
    store.close();
  }
}
