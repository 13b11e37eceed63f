/**
 * Where tree-sitter keeps a tree and a grammar in the memory of WebAssembly.
 *
 * These layouts are private to the pinned version. No other file knows them, and a test compares what is read
 * through them with what the public cursor sees, for every grammar.
 */

/** The address of a slot that holds either a small leaf or the address of a node. */
export type Subtree = number;

/** What a rule of the grammar says of its children, by their place among those that are not extras. */
export interface Production {
  /** The symbol that a child goes by, or 0. */
  readonly aliases: readonly number[];
  readonly fields: readonly number[];
}

export const SUBTREE_BYTES = 8;

const LEAF = { isInline: 1, isVisible: 2, isExtra: 8, symbol: 1, padding: 6, size: 7 };
const NODE = { isVisible: 1, isExtra: 4, padding: 4, size: 16, childCount: 36, symbol: 40, flags: 44, production: 66 };
const GRAMMAR = {
  fieldCount: 32,
  aliasesPerProduction: 36,
  fieldSlices: 64,
  fieldEntries: 68,
  publicSymbols: 76,
  aliases: 84,
};

/** Holds what it read last. Lengths are in UTF-16 code units. */
export class SubtreeReader {
  symbol = 0;
  isVisible = false;
  /** A comment, or anything else that may stand anywhere. */
  isExtra = false;
  padding = 0;
  size = 0;
  production = 0;
  /** Its children are the subtrees from the first address up to the second. */
  childrenStart = 0;
  childrenEnd = 0;

  read(memory: DataView, subtree: Subtree): void {
    const word = memory.getInt32(subtree, true);
    if (word & LEAF.isInline) {
      this.symbol = memory.getUint8(subtree + LEAF.symbol);
      this.isVisible = (word & LEAF.isVisible) !== 0;
      this.isExtra = (word & LEAF.isExtra) !== 0;
      this.padding = memory.getUint8(subtree + LEAF.padding) >> 1;
      this.size = memory.getUint8(subtree + LEAF.size) >> 1;
      this.childrenStart = this.childrenEnd = 0;
      return;
    }
    const flags = memory.getUint8(word + NODE.flags);
    this.symbol = memory.getUint16(word + NODE.symbol, true);
    this.isVisible = (flags & NODE.isVisible) !== 0;
    this.isExtra = (flags & NODE.isExtra) !== 0;
    this.padding = memory.getInt32(word + NODE.padding, true) >> 1;
    this.size = memory.getInt32(word + NODE.size, true) >> 1;
    this.production = memory.getUint16(word + NODE.production, true);
    this.childrenStart = word - memory.getInt32(word + NODE.childCount, true) * SUBTREE_BYTES;
    this.childrenEnd = word;
  }
}

/** Symbols of one name are told apart inside the parser only. */
export function publicSymbolOf(memory: DataView, grammar: number, symbol: number): number {
  return memory.getUint16(memory.getInt32(grammar + GRAMMAR.publicSymbols, true) + symbol * 2, true);
}

export function productionOf(memory: DataView, grammar: number, id: number): Production {
  const long = (offset: number): number => memory.getInt32(grammar + offset, true);
  const short = (address: number): number => memory.getUint16(address, true);
  const length = id === 0 ? 0 : short(grammar + GRAMMAR.aliasesPerProduction);
  const aliases = Array.from({ length }, (_, place) => short(long(GRAMMAR.aliases) + (id * length + place) * 2));
  const fields = aliases.map(() => 0);
  const slice = long(GRAMMAR.fieldSlices) + id * 4;
  const [first, count] = long(GRAMMAR.fieldCount) === 0 ? [0, 0] : [short(slice), short(slice + 2)];
  for (let index = first; index < first + count; index++) {
    const entry = long(GRAMMAR.fieldEntries) + index * 4;
    const [place, isInherited] = [memory.getUint8(entry + 2), memory.getUint8(entry + 3) !== 0];
    if (!isInherited) fields[place] ||= short(entry);
  }
  return { aliases, fields };
}
