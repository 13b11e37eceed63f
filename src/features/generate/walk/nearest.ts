/** Orders texts by how near their embeddings are to that of another. */

import type { Embedder } from "../../../llm/model.ts";
import { dotProduct, unitVector } from "../../../retrieval/vectors.ts";

/** The keys of `texts`, nearest first. Ties keep their order. */
export async function nearestTo(
  text: string,
  texts: ReadonlyMap<string, string>,
  embedder: Embedder,
): Promise<string[]> {
  if (texts.size === 0) return [];
  const [own = [], ...others] = (await embedder.embed([text, ...texts.values()])).map(unitVector);
  const scored = [...texts.keys()].map((key, at) => ({ key, cosine: dotProduct(own, others[at] ?? []) }));
  return scored.sort((left, right) => right.cosine - left.cosine).map(({ key }) => key);
}
