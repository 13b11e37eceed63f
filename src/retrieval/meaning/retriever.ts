/** All that ranking knows of embeddings. */
export interface Retriever {
  /** How close in meaning each text is to the question, as a cosine. It depends on the two texts alone. */
  similarities(question: string, texts: readonly string[]): Promise<Similarities>;
}

export type Similarities = Cosines | { readonly failure: string };

export interface Cosines {
  /** One for each text. */
  readonly cosines: readonly number[];
  /** From this cosine on, a text is likely to be about the question. Absent where that has not been measured. */
  readonly close?: number;
}
