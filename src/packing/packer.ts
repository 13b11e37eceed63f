/**
 * Shares out a budget among pieces that each come in versions, from the fullest to the least.
 *
 * Pieces are placed best first, and one that does not fit is skipped. To keep an early piece from starving the rest,
 * place each in a short version or under a cap, and then place them all again: they grow into what is left.
 *
 * Invariant: the chosen versions and their headings never take more than the budget.
 */

export interface Sized {
  readonly tokens: number;
}

export class Packer<Piece, Version extends Sized> {
  readonly #chosen = new Map<Piece, Version>();
  #left: number;

  constructor(budget: number) {
    this.#left = budget;
  }

  /** In the order in which they were first placed. */
  get chosen(): ReadonlyMap<Piece, Version> {
    return this.#chosen;
  }

  /** What is left, with what the piece already takes. */
  roomFor(piece: Piece): number {
    return this.#left + (this.#chosen.get(piece)?.tokens ?? 0);
  }

  /**
   * Gives a piece the first of these versions that fits, in place of any that it has. A `heading` is paid for once and
   * for all, and does not count towards the `cap`.
   */
  place(piece: Piece, versions: Iterable<Version>, { heading = 0, cap = Infinity } = {}): Version | undefined {
    const room = this.roomFor(piece) - heading;
    for (const version of versions) {
      if (version.tokens > Math.min(room, cap)) continue;
      this.#chosen.set(piece, version);
      this.#left = room - version.tokens;
      return version;
    }
    return undefined;
  }
}
