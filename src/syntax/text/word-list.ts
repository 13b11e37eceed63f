/** The stored form of a file's unbound words: pairs of 32-bit numbers, a word's hash and then its line and kind. */
import { type UnboundWord, WORD_KINDS, type WordKind } from "../../graph/model.ts";
import { hashText } from "./fnv.ts";
import { tokensOf } from "./words.ts";

const KIND_BITS = 3;

export class WordList {
  private readonly numbers: number[] = [];

  add(name: string, line: number, kind: WordKind): void {
    this.numbers.push(hashOfName(name), (line << KIND_BITS) | WORD_KINDS.indexOf(kind));
  }

  packed(): Uint8Array {
    return new Uint8Array(new Int32Array(this.numbers).buffer);
  }
}

/** A few may be of another name, such as `valid?` for `valid`. */
export function wordsNamed(words: Int32Array, name: string): UnboundWord[] {
  const hash = hashOfName(name);
  const found: UnboundWord[] = [];
  for (let at = words.indexOf(hash); at >= 0; at = words.indexOf(hash, at + 1)) {
    const place = words[at + 1] ?? 0;
    const kind = WORD_KINDS[place & (2 ** KIND_BITS - 1)];
    if (at % 2 === 0 && kind) found.push({ line: place >> KIND_BITS, kind });
  }
  return found;
}

/** Without the signs that some languages allow in a name, which a string's words are cut at. */
export function wordOfName(name: string): string {
  return /\W/.test(name) ? (tokensOf(name)[0] ?? name) : name;
}

function hashOfName(name: string): number {
  return hashText(wordOfName(name));
}
