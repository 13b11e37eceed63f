/** Turns terms by file into files by term. There are millions, so they are kept in flat arrays and sorted by counting. */
export class PostingChanges {
  readonly #slots = new Map<number, number>();
  /** By slot: how many numbers its changes take. */
  readonly #sizes: number[] = [];
  readonly #files: { readonly id: number; readonly pairs: Int32Array }[] = [];

  /** `pairs` holds keys of terms and their counts in turn, where 0 takes the file out. It is overwritten. */
  add(id: number, pairs: Int32Array): void {
    for (let at = 0; at < pairs.length; at += 2) {
      const key = pairs[at] ?? 0;
      let slot = this.#slots.get(key);
      if (slot === undefined) {
        slot = this.#sizes.push(0) - 1;
        this.#slots.set(key, slot);
      }
      this.#sizes[slot] = (this.#sizes[slot] ?? 0) + 2;
      pairs[at] = slot;
    }
    this.#files.push({ id, pairs });
  }

  /** In the order of the keys: file ids and counts in turn, as they were added. */
  *byTerm(): Generator<[key: number, changes: Int32Array]> {
    const ends = new Int32Array(this.#sizes.length);
    let total = 0;
    for (const [slot, size] of this.#sizes.entries()) {
      ends[slot] = total;
      total += size;
    }
    const all = new Int32Array(total);
    for (const { id, pairs } of this.#files) {
      for (let at = 0; at < pairs.length; at += 2) {
        const slot = pairs[at] ?? 0;
        const end = ends[slot] ?? 0;
        all[end] = id;
        all[end + 1] = pairs[at + 1] ?? 0;
        ends[slot] = end + 2;
      }
    }
    for (const key of Int32Array.from(this.#slots.keys()).sort()) {
      const slot = this.#slots.get(key) ?? 0;
      const end = ends[slot] ?? 0;
      yield [key, all.subarray(end - (this.#sizes[slot] ?? 0), end)];
    }
  }
}
