/** Hands out extraction jobs by the length of their text, and reads no further ahead than it is asked to. */
import type { ExtractionJob } from "./extract.ts";

export class JobQueue {
  readonly #source: Iterator<ExtractionJob>;
  readonly #ready: ExtractionJob[] = [];
  #characters = 0;

  constructor(source: Iterator<ExtractionJob>) {
    this.#source = source;
  }

  /** How many characters are ready. Fewer than asked for only when no more will come. */
  lookAhead(characters: number): number {
    while (this.#characters < characters) {
      const next = this.#source.next();
      if (next.done) break;
      this.#ready.push(next.value);
      this.#characters += next.value.text.length;
    }
    return this.#characters;
  }

  /** Empty only when no job is left. */
  take(characters: number): ExtractionJob[] {
    const left = this.lookAhead(characters) - characters;
    let count = 0;
    for (const { text } of this.#ready) {
      if (this.#characters <= left) break;
      this.#characters -= text.length;
      count++;
    }
    return this.#ready.splice(0, count);
  }
}
