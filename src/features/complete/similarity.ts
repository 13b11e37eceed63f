/** How alike two texts are: by their tokens, by the parts of their names, or by a model's embeddings. */
import { LRUCache } from "lru-cache";
import { getOrMake, increase, sumOf, unique } from "../../base/collections.ts";
import { dotProduct, unitVector } from "../../retrieval/vectors.ts";
import { tokensOf, wordsOf } from "../../syntax/text/words.ts";

export type Cosine = (left: string, right: string) => number;

export interface Similarity {
  readonly name: string;
  /** The cosine of any two of these texts. */
  among(texts: readonly string[]): Promise<Cosine>;
}

/** Small embedding models refuse more than 512 tokens. The end of a slice is what lies nearest to the cursor. */
const MOST_EMBEDDED_CHARACTERS = 800;

const embeddings = new LRUCache<string, readonly number[]>({ max: 2000 });

/** TF-IDF over the lower-cased parts of names. */
export const LEXICAL: Similarity = {
  name: "lexical",
  async among(texts) {
    const parts = new Map<string, readonly string[]>();
    const documentFrequency = new Map<string, number>();
    const vectors = new Map(unique(texts).map((text) => [text, new Map<string, number>()]));
    for (const [text, vector] of vectors) {
      for (const token of tokensOf(text))
        for (const word of getOrMake(parts, token, () => wordsOf(token))) increase(vector, word);
      for (const word of vector.keys()) increase(documentFrequency, word);
    }
    for (const vector of vectors.values()) {
      for (const [word, count] of vector)
        vector.set(word, count * Math.log(1 + vectors.size / (documentFrequency.get(word) ?? 1)));
      const length = Math.sqrt(sumOf(vector.values(), (value) => value ** 2));
      for (const [word, value] of vector) vector.set(word, value / length);
    }
    return (left, right) => {
      const other = vectors.get(right);
      return sumOf(vectors.get(left) ?? [], ([word, value]) => value * (other?.get(word) ?? 0));
    };
  },
};

export function semantic(model: {
  readonly name: string;
  embed(texts: readonly string[]): Promise<number[][]>;
}): Similarity {
  const sent = (text: string): string => text.replace(/\s+/g, " ").trim().slice(-MOST_EMBEDDED_CHARACTERS);
  const keyOf = (text: string): string => `${model.name} ${text}`;
  return {
    name: model.name,
    async among(texts) {
      const wanted = unique(texts.map(sent)).filter((text) => text !== "");
      const vectors = new Map(wanted.map((text) => [text, embeddings.get(keyOf(text))]));
      const missing = wanted.filter((text) => !vectors.get(text));
      const made = missing.length > 0 ? await model.embed(missing) : [];
      for (const [at, text] of missing.entries()) {
        const vector = unitVector(made[at] ?? []);
        vectors.set(text, vector);
        embeddings.set(keyOf(text), vector);
      }
      const byText = new Map(texts.map((text) => [text, vectors.get(sent(text)) ?? []]));
      return (left, right) => dotProduct(byText.get(left) ?? [], byText.get(right) ?? []);
    },
  };
}

/** Two empty sets score 0. */
export function jaccard(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  const shared = sumOf(left, (token) => (right.has(token) ? 1 : 0));
  return shared / (left.size + right.size - shared || 1);
}
