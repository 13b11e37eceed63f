/** The cosine of two embeddings is the dot product of their unit vectors. */
import { sumOf } from "../base/collections.ts";

export function unitVector(vector: readonly number[]): number[] {
  const length = Math.sqrt(sumOf(vector, (value) => value ** 2)) || 1;
  return vector.map((value) => value / length);
}

export function dotProduct(left: readonly number[], right: readonly number[]): number {
  return left.reduce((sum, value, at) => sum + value * (right[at] ?? 0), 0);
}
