/** All that ranking knows of embeddings. */
export interface Retriever {
  /** How close in meaning each text is to the question, as a cosine. It depends on the two texts alone. */
  similarities(question: string, texts: readonly string[]): Promise<Similarities>;
}

export type Similarities = { readonly cosines: readonly number[] } | { readonly failure: string };
